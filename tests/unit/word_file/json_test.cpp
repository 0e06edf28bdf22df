#include "samples.hpp"

namespace wordrace::word_file::samples {
namespace {

TEST_CASE("JSON may hold words, in one array or in named ones") {
  CHECK(outcome(R"(["word", "Total", "x", "caf\u00e9"])") == "word total café [3 x]");
  CHECK(outcome(R"({"title": "Ponds", "tags": ["wet"], "birds": ["coot"], "fish": ["carp"]})") ==
        "coot carp");
  CHECK(outcome(R"({"authors": ["ada"], "words": ["coot", "carp"]})") == "coot carp");
  CHECK(outcome(R"([{"category": "birds", "items": ["coot", "swan"]}])") == "coot swan");
  CHECK(outcome("```json\n// ponds\n{\"birds\": [\"coot\", \"swan\",]}\n```") == "coot swan");
}

TEST_CASE("JSON may hold words with their clues") {
  for (
      const char* file : {
          R"([{"word": "coot", "clue": "a bird"}, {"word": "carp"}])",
          R"([{"id": 1, "hint": "a bird", "term": "coot", "synonyms": ["mudhen"]}, {"term": "carp"}])",
          R"([{"title": "Ponds", "words": [{"en": "coot", "gloss": "a bird"}, {"en": "carp", "gloss": null}]}])",
          R"([["coot", "a bird"], ["carp", ""]])",
          R"([["Word", "Hint"], ["coot", "a bird"], ["carp"]])",
          R"({"coot": "a bird", "carp": ""})",
          R"({"coot": {"definition": "a bird"}, "carp": {"level": 2}})",
      }) {
    CAPTURE(file);
    CHECK(clues(file) == "coot=a bird carp=");
  }
}

TEST_CASE("what JSON calls a word is one, whatever it looks like") {
  CHECK(clues(R"([{"word": "word", "clue": "clue"}, {"word": "coot", "clue": "\"bald\"\tone"}])") ==
        "word=clue coot=\"bald\" one");
  CHECK(clues(R"([{"word": "sheep", "clue": "oveja"}, {"word": "horse", "clue": "caballo"}])", "es") ==
        "sheep=oveja horse=caballo");
  CHECK(outcome(R"({"word": "a unit of speech", "coot": "a bird"})") == "word coot");
  CHECK(outcome(R"([{"word": "coot"}, {"word": "sea lion"}])") == "coot [2 sea lion]");
}

TEST_CASE("JSON that cannot be read is refused with the cause") {
  CHECK(is_refused(R"([{"word": "coot"})", "incomplete JSON"));
  CHECK(is_refused("{\"word\": \"coot\"}\n{\"word\": \"carp\"}", "extra data"));
  CHECK(is_refused(std::string(5000, '['), "too deep"));
  CHECK(is_refused("{}", "empty"));
  CHECK(is_refused("[1, 2]", "empty"));
  CHECK(outcome("[x] coot\n[ ] carp") == "coot carp");
}

TEST_CASE("JSON that cannot be read is refused with the line of its fault") {
  CHECK(is_refused(R"({"coot" "a bird"})", "line 1:"));
  CHECK(is_refused("{\n\"žába\": \"ποντίκι\"\n\"carp\": \"a fish\"\n}", "line 3:"));
  CHECK(is_refused("```json\r\n// ponds\r\n{\r\n\"coot\": a bird,\r\n\"carp\": \"\"}\r\n```", "line 4:"));
  CHECK(is_refused("[\r{\"word\": \"coot\"},\r{\"word\"\r\r", "line 3:"));
  CHECK(is_refused("{\"word\": \"coot\"}\n{\"word\": \"carp\"}", "line 2:"));
}

}  // namespace
}  // namespace wordrace::word_file::samples
