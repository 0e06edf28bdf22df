#include "samples.hpp"

namespace wordrace::word_file::samples {
namespace {

using namespace std::string_literals;

template <class Unit>
std::string wide(std::basic_string_view<Unit> text, bool big_endian) {
  std::string bytes;
  for (const Unit unit : text) {
    for (std::size_t i = 0; i < sizeof(Unit); ++i) {
      bytes += static_cast<char>(unit >> (8 * (big_endian ? sizeof(Unit) - 1 - i : i)));
    }
  }
  return bytes;
}

TEST_CASE("a word list may be UTF-16 or UTF-32 in either byte order") {
  for (const bool big_endian : {false, true}) {
    CAPTURE(big_endian);
    CHECK(outcome(wide<char16_t>(u"\uFEFFotter\r\nёж\r\n𠮷野", big_endian)) == "otter ёж 𠮷野");
    CHECK(outcome(wide<char32_t>(U"\uFEFFotter\r\nёж\r\n𠮷野", big_endian)) == "otter ёж 𠮷野");
    CHECK(outcome(wide<char16_t>(u"otter\nheron", big_endian)) == "otter heron");
    CHECK(outcome(wide<char16_t>(u"выдра\r\nцапля\r\n", big_endian)) == "выдра цапля");
    CHECK(reading(wide<char16_t>(u"\uFEFFotter", big_endian)).encoding ==
          (big_endian ? "UTF-16BE" : "UTF-16LE"));
  }
}

TEST_CASE("a word list that is not UTF-8 is Windows-1252, and the host is told") {
  const Reading read = reading("\x95 c\x9Cur\n\x95 na\xEFve\n\x95 \xFE\xFD\xF0ing");
  CHECK(read.words == std::vector<std::string>{"cœur", "naïve", "þýðing"});
  CHECK(read.encoding == "Windows-1252");
  CHECK(note(read).find("accents") != std::string::npos);
}

TEST_CASE("other code pages are refused rather than read as the wrong letters") {
  CHECK(is_refused("\xE2\xFB\xE4\xF0\xE0\n\xF6\xE0\xEF\xEB\xFF\n", "CSV UTF-8"));  // Windows-1251
  CHECK(is_refused("\xCB\xAE\xCC\xA1\n\xB2\xD4\xF0\xD8\n", "CSV UTF-8"));          // GBK
  CHECK(is_refused("\x83\x4A\x83\x47\x83\x8B\n", "CSV UTF-8"));                    // Shift JIS
  CHECK(is_refused("otter\rpur\x8E\x65\r", "CSV UTF-8"));                          // Mac OS Roman
}

TEST_CASE("a damaged letter costs only its own word") {
  CHECK(outcome("naïve\ncœur\npur\xC3") == "naïve cœur [3 pur\uFFFD]");
  CHECK(outcome(wide<char16_t>(u"\uFEFFotter\nher", false) + "o") == "otter [2 her\uFFFD]");
  CHECK(outcome(wide<char16_t>(u"\uFEFFotter\nhe\xD800ron", false)) == "otter [2 he\uFFFDron]");
  CHECK(outcome("otter\nfÃªte") == "otter [2 fÃªte]");
}

TEST_CASE("every kind of line end counts as one line") {
  for (const std::string end : {"\n", "\r\n", "\r", "\r\r\n", "\v", "\u0085", "\u2028"}) {
    CHECK(outcome(fmt::format("otter{0}heron{0}x{0}", end)) == "otter heron [3 x]");
  }
}

TEST_CASE("invisible characters do not become part of a word") {
  CHECK(outcome("\uFEFF\uFEFFotter\n\uFEFFhe\u00ADron\u200B\n\u200Enewt\u200D\u00A0\n\x1A") ==
        "otter heron newt");
  CHECK(outcome("otter\nheron\n\0\0\0\0"s) == "otter heron");
  CHECK(outcome("otter\nheron\0"s) == "otter heron");
  CHECK(outcome("\u202Bکتاب\u200Cها\u202C\nآب\u200C") == "کتاب\u200Cها آب");
}

TEST_CASE("letters are taken as a player would type them") {
  CHECK(outcome("OTTER\nnai\u0308ve\nﬁsh\nｎｅｗｔ\nΟΔΟΣ\nOtter") == "otter naïve fish newt οδος");
}

TEST_CASE("documents and binary files are refused with what to do instead") {
  for (const std::string& bytes :
       {"PK\x03\x04otter"s, "%PDF-1.7\notter\n"s, "{\\rtf1 otter}"s, "\xD0\xCF\x11\xE0"s,
        "<html>\notter\n</html>"s, "\x7F\x45LF\x02\x01\x01\0\0\0\0\0\notter\n\0"s,
        "\x01\x02\x03\notter\n\x04"s, R"({"words": ["otter")"s}) {
    CAPTURE(bytes);
    CHECK(is_refused(bytes, "Save it as CSV"));
  }
}

}  // namespace
}  // namespace wordrace::word_file::samples
