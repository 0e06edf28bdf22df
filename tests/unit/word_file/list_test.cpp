#include "samples.hpp"

namespace wordrace::word_file::samples {
namespace {

TEST_CASE("numbers and bullets before words are dropped") {
  for (const std::string marker :
       {"1. ", "12) ", "(3) ",     "4.",  "5 ",     "6 - ",   "7: ", "8.\t", "#9 ", "a) ",  "iv. ", "- ", "-",
        "* ",  "•",    "\uF0B7\t", "o\t", "- [ ] ", "- [x] ", "① ",  "١. ",  "🐸 ", "１、", "\t",   "> "}) {
    CAPTURE(marker);
    const std::string list = fmt::format("{0}otter\n{0}heron\n{0}newt", marker);
    CHECK(outcome(list) == "otter heron newt");
    CHECK_FALSE(reading(list).is_table);
  }
}

TEST_CASE("quotes, emphasis and closing punctuation are dropped") {
  CHECK(outcome("**otter**\n“heron”\n`newt`\ntoad.\nfrog*\n¿qué?\ncarp (n.)") ==
        "otter heron newt toad frog qué carp");
  CHECK(outcome(R"(["otter", "heron", "newt"])") == "otter heron newt");
  CHECK(outcome("[\n  'otter',\n  'heron'\n]\n") == "otter heron");
  CHECK(outcome("```\notter\nheron\n```") == "otter heron");
}

TEST_CASE("nothing is cut down to make a word of it") {
  CHECK(outcome("otter\n3rd\n'tis\nb2b\nyo-yo\nit's\nfrog/toad") ==
        "otter [2 3rd] [3 'tis] [4 b2b] [5 yo-yo] [6 it's] [7 frog/toad]");
}

TEST_CASE("each skipped item has its own reason") {
  const Reading read = reading("otter\nwater vole\nit's\nx\nmetamorphosis\n42");
  REQUIRE(read.skipped_count == 5);
  CHECK(http::english(read.skipped[0].reason) == "It is more than one word.");
  CHECK(http::english(read.skipped[1].reason) == "It has a character that is not a letter.");
  CHECK(http::english(read.skipped[2].reason) == "It has fewer than 2 letters.");
  CHECK(http::english(read.skipped[3].reason) == "It has more than 12 letters.");
  CHECK(http::english(read.skipped[4].reason) == "It has no letters.");
}

TEST_CASE("one line is a list, whatever parts its words") {
  for (const std::string gap :
       {",", ", ", ";", "\t", " ", "   ", " | ", " - ", " • ", "，", "、", "، ", "\u3000"}) {
    CAPTURE(gap);
    CHECK(outcome(fmt::format("otter{0}heron{0}newt\n", gap)) == "otter heron newt");
  }
  CHECK(outcome("otter, water vole; newt, 42, toad.") == "otter newt toad [1 water vole] [1 42]");
  CHECK(outcome("otter heron newt toad frog, carp") == "otter heron newt toad frog carp");
  CHECK(outcome("otter, fish out of water, newt") == "otter newt [1 fish out of water]");
  CHECK(outcome("word, otter, heron") == "word otter heron");
  CHECK(outcome("1. otter 2. heron 3. newt") == "otter heron newt");
  CHECK(outcome("Pond life: otter, heron") == "otter heron [1 Pond life:]");
  CHECK(outcome("Pond life: otter heron") == "otter heron [1 Pond life:]");
  CHECK(outcome("\"otter, heron, newt\"") == "otter heron newt");
}

TEST_CASE("several lines of words are one list") {
  CHECK(outcome("otter, heron, newt,\ntoad, frog") == "otter heron newt toad frog");
  CHECK(outcome("otter, heron\nnewt, toad") == "otter heron newt toad");
  CHECK(outcome("otter,heron\nnewt,toad\nfrog") == "otter heron newt toad frog");
  CHECK(outcome("otter\theron\tnewt\ntoad\tfrog\tcarp") == "otter heron newt toad frog carp");
  CHECK(outcome("otter heron newt\ntoad frog carp\npike") == "otter heron newt toad frog carp pike");
  CHECK(outcome("otter   heron   newt\ntoad    frog    carp") == "otter heron newt toad frog carp");
  CHECK(outcome("otter\nheron, newt\ntoad\nfrog") == "otter heron newt toad frog");
  CHECK(outcome("otter, water vole, newt\ntoad, frog, carp") == "otter newt toad frog carp [1 water vole]");
  CHECK(outcome("Week 1,Week 2\notter,newt\nheron,toad") == "otter newt heron toad [1 Week 1] [1 Week 2]");
  CHECK(outcome("1. otter\t3. newt\n2. heron\t4. toad") == "otter newt heron toad");
  CHECK(outcome("Birds: heron, coot, swan\nFish: carp, pike, eel") ==
        "heron coot swan carp pike eel [1 Birds:] [2 Fish:]");
}

TEST_CASE("titles and headings are reported, even when they are single words") {
  CHECK(outcome("Pond life\notter\nheron") == "otter heron [1 Pond life]");
  CHECK(outcome("Animals\n\notter\nheron") == "otter heron [1 Animals]");
  CHECK(outcome("Animals\n=======\notter\nheron") == "otter heron [1 Animals]");
  CHECK(outcome("Animals\n1. otter\n2. heron") == "otter heron [1 Animals]");
  CHECK(outcome("Animals\notter, heron, newt") == "otter heron newt [1 Animals]");
  CHECK(outcome("Spelling\notter\nheron") == "otter heron [1 Spelling]");
  CHECK(outcome("# Pond\n## Birds\n- heron\n\n## Fish\n- carp") ==
        "heron carp [1 # Pond] [2 ## Birds] [5 ## Fish]");
  CHECK(outcome("Birds:\nheron\nFish:\ncarp") == "heron carp [1 Birds:] [3 Fish:]");
  CHECK(outcome("Ponds, week 3\notter\nheron\nnewt") == "otter heron newt [1 Ponds, week 3]");
  CHECK(outcome("Birds\nheron\ncoot\n\nFish\ncarp") == "heron coot carp [1 Birds] [5 Fish]");
  CHECK(outcome("Pond words, year 4\notter, heron, newt\ntoad, frog, carp") ==
        "otter heron newt toad frog carp [1 Pond words, year 4]");
  CHECK(outcome("Ponds\nSet 1,Set 2\notter,newt\nheron,toad") ==
        "otter newt heron toad [1 Ponds] [2 Set 1] [2 Set 2]");
  CHECK(outcome("Words\notter heron newt") == "otter heron newt [1 Words]");
  CHECK(outcome("Name: Sam\notter\nheron\nnewt") == "otter heron newt [1 Name: Sam]");
  CHECK(outcome("My pond words\notter heron newt") == "otter heron newt [1 My pond words]");
}

TEST_CASE("a first word is not mistaken for a title") {
  CHECK(outcome("Otter\nheron\nnewt") == "otter heron newt");
  CHECK(outcome("Otter\n\nHeron\n\nNewt") == "otter heron newt");
  CHECK(outcome("term\notter\nword") == "term otter word");
  CHECK(outcome("1. word\n2. otter\n3. heron") == "word otter heron");
  CHECK(outcome("Otter, Heron, Newt\nToad, Number, Frog") == "otter heron newt toad number frog");
  CHECK(outcome("Otter, Level, Newt\nToad, Heron, Frog") == "otter level newt toad heron frog");
  CHECK(outcome("otter, heron, newt\nword, number, frog") == "otter heron newt word number frog");
}

TEST_CASE("a list without a word is refused with the cause") {
  CHECK(is_refused("", "empty"));
  CHECK(is_refused("\uFEFF \r\n,,\r\n", "empty"));
  CHECK(is_refused("Word,Definition\r\n", "no words under it"));
  CHECK(is_refused("water vole\npond skater\n", "more than one word"));
  CHECK(is_refused("Nr,Word,Hint,Added\n", "no words under it"));
  CHECK(is_refused("Nr\n1\n2\n", "no letters"));
  CHECK(is_refused("1\n2\n3\n", "no letters"));
}

}  // namespace
}  // namespace wordrace::word_file::samples
