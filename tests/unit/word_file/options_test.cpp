#include "samples.hpp"

namespace wordrace::word_file::samples {
namespace {

constexpr std::string_view animals = "Nr,Word,Home,Hint\n1,otter,holt,furry\n2,heron,nest,tall";

std::string_view reason(std::string_view bytes, const Options& options) {
  const auto result = read_in(bytes, "en", options);
  return result ? "taken" : result.error().reason;
}

TEST_CASE("the host's columns overrule every suggestion") {
  CHECK(clues(animals, "en", {.column = 3}) == "holt=furry nest=tall");
  CHECK(clues(animals, "en", {.column = 3, .clue_column = 2}) == "holt=otter nest=heron");
  CHECK(clues(animals, "en", {.clue_column = 0}) == "otter= heron=");
  CHECK(clues("otter,furry\nheron,tall", "en", {.clue_column = 1}) == "furry=otter tall=heron");
  CHECK(outcome("oveja,sheep\nvaca,cow", "es", {.column = 2}) == "sheep cow");
  CHECK(outcome("otter,heron,newt\ntoad,frog,carp", "en", {.column = 2}) == "heron frog");
  CHECK(outcome("otter,heron\nnewt,toad", "en", {.column = 0}) == "otter heron newt toad");
  CHECK(outcome("Word,Hint\notter,furry", "en", {.column = 0}) == "otter furry");
}

TEST_CASE("the host says whether the first row is a header") {
  CHECK(outcome("word\notter\nheron", "en", {.header = false}) == "word otter heron");
  CHECK(outcome("Spelling\notter\nheron", "en", {.header = false}) == "spelling otter heron");
  CHECK(outcome("Word,Hint\notter,furry", "en", {.header = false}) == "word otter");
  CHECK(outcome("animals\notter\nheron", "en", {.header = true}) == "otter heron");
  CHECK(outcome("Pond life\nbeast,home\notter,holt\nheron,nest", "en", {.header = true}) ==
        "otter heron [1 Pond life]");
}

TEST_CASE("options that cannot be met are refused") {
  CHECK(reason(animals, {.column = 5}) == "no_such_column");
  CHECK(reason(animals, {.clue_column = 5}) == "no_such_column");
  CHECK(reason(animals, {.column = 2, .clue_column = 2}) == "same_column");
  CHECK(reason(animals, {.column = 0, .clue_column = 2}) == "clues_need_column");
  CHECK(reason(animals, {.column = 1}) == "no_words_in_column");
  for (const char* charset : {"", "klingon", "../cp1250", "utf-8,swaplfnl"})
    CHECK(reason(animals, {.charset = charset}) == "no_such_charset");
}

TEST_CASE("a named charset is used, and a byte that it lacks costs its word") {
  CHECK(outcome("\xE2\xFB\xE4\xF0\xE0\n", "en", {.charset = "cp1251"}) == "выдра");
  CHECK(outcome("\x83\x4A\x83\x47\x83\x8B\not\xFFter", "en", {.charset = "Shift_JIS"}) ==
        "カエル [2 ot\uFFFDter]");
  CHECK(outcome("otter\ncaf\xE9s", "en", {.charset = "UTF-8"}) == "otter [2 caf\uFFFDs]");
}

TEST_CASE("clues come from the column named for them, or else the first that can hold them") {
  CHECK(clues(animals) == "otter=furry heron=tall");
  CHECK(clues("otter,noun,furry\nheron,noun,tall\nnewt,noun,") == "otter=furry heron=tall newt=");
  CHECK(clues("Word,Example\notter,An otter swam by.") == "otter=");
  CHECK(clues("otter - furry, wet\nheron - tall") == "otter=furry, wet heron=tall");
  CHECK(clues("otter (a furry swimmer)\nheron (n.) tall") == "otter=a furry swimmer heron=(n.) tall");
  CHECK(clues("Word,otter,heron\nHint,furry,tall") == "otter=furry heron=tall");
  CHECK(clues("Word 1,Hint,Word 2,Hint\notter,furry,heron,tall") == "otter=furry heron=tall");
  CHECK(clues("otter\nheron") == "otter= heron=");
}

TEST_CASE("a clue is one line of at most 200 characters") {
  CHECK(clues("Word,Hint\notter,\"furry\nwet\x1B\"\nnurse,👩‍⚕️") ==
        "otter=furry wet nurse=👩‍⚕️");
  const Reading read = reading(fmt::format("Word,Hint\notter,{:é<200}\nheron,{:é<201}", "", ""));
  CHECK(read.clues.at("otter") == fmt::format("{:é<200}", ""));
  CHECK(read.clues.at("heron") == fmt::format("{:é<199}…", ""));
  CHECK(note(read).find("1 clue had to be cut") != std::string::npos);
}

TEST_CASE("a row of group names is not the header") {
  CHECK(outcome("Details,,Plan\nPalabra,Pista,Semana\nperro,ladra,1\ngato,maúlla,2", "es") ==
        "perro gato [1 Details,,Plan]");
}

}  // namespace
}  // namespace wordrace::word_file::samples
