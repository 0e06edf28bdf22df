#include "wordrace/scoring/decency.hpp"

#include <doctest/doctest.h>

#include "wordrace/languages/built_in.hpp"

namespace wordrace::scoring {
namespace {

using Texts = std::initializer_list<std::string>;

const Language& in(std::string_view tag) { return languages::built_in().get(tag, Accents::usual); }

TEST_CASE("no disguise gets a rude name through") {
  for (const std::string& name :
       Texts{"SHIT",     "Big Shit", "BigShit",    "s h i t",  "s.h.i.t",  "sh_it",     "sh1t",     "5h1t",
             "$h!t",     "shit69",   "shiiiit",    "sh*t",     "s1h2i3t",  "ѕhіt",      "ｓｈｉｔ", "𝐬𝐡𝐢𝐭",
             "ⓢⓗⓘⓣ",     "shït",     "sh\u200Bit", "xXshitXx", "xxshitxx", "sIut",      "fvck",     "Fuckyou",
             "f uckers", "Fuc K",    "bigfuck",    "A55",      "ЅНІТ",     "Ana 💩shit"}) {
    CHECK_MESSAGE(is_rude_name(name, in("en")), name);
  }
  for (const auto& [tag, name] :
       std::initializer_list<std::pair<const char*, std::string>>{{"es", "Cabrón"},
                                                                  {"es", "hijo de puta"},
                                                                  {"fr", "m3rde"},
                                                                  {"de", "Scheiße"},
                                                                  {"pl", "kurw@"},
                                                                  {"ru", "xyй"},
                                                                  {"ru", "cyka"},
                                                                  {"tr", "SİKTİR"},
                                                                  {"el", "ΜΑΛΑΚΑΣ"}}) {
    CHECK_MESSAGE(is_rude_name(name, in(tag)), name);
  }
}

TEST_CASE("an ordinary name that holds a rude string passes") {
  for (const std::string& name : Texts{
           "Scunthorpe", "Cassandra", "Dickens", "Hancock", "Hitchcock", "Matsushita", "Shital", "Titus",
           "Essex",      "Nazir",     "Analia",  "Ana L.",  "Ana 1",     "Ana Lopez",  "Hassan", "Saltwater",
           "Player 717", "455",       "***",     "Bass",    "Butterfly", "Sexton",     "Max",    "🔥"}) {
    CHECK_MESSAGE(!is_rude_name(name, in("en")), name);
  }
  for (const auto& [tag, name] :
       std::initializer_list<std::pair<const char*, std::string>>{{"es", "Mari Conde"},
                                                                  {"es", "Computadora"},
                                                                  {"tr", "Işık"},
                                                                  {"tr", "Sıkıntı"},
                                                                  {"ru", "Глеб"},
                                                                  {"de", "Marschall"},
                                                                  {"ar", "مريم"}}) {
    CHECK_MESSAGE(!is_rude_name(name, in(tag)), name);
  }
}

TEST_CASE("a real word is rude only as a whole, and made-up letters if they hold one") {
  for (const std::string& word : Texts{"class", "annal", "title", "canal"})
    CHECK_MESSAGE(!is_rude_guess(Word(word), true, in("en")), word);
  for (const std::string& word : Texts{"tits", "fucks"})
    CHECK_MESSAGE(is_rude_guess(Word(word), true, in("en")), word);
  for (const std::string& word : Texts{"ashit", "assxx", "fuuck", "fvckk", "fück", "ѕhіtа"})
    CHECK_MESSAGE(is_rude_guess(Word(word), false, in("en")), word);
  for (const std::string& word : Texts{"aeiou", "qqqqq"})
    CHECK_MESSAGE(!is_rude_guess(Word(word), false, in("en")), word);
}

TEST_CASE("every built-in language passes the checks for a supplied one, and has no rude answer") {
  for (const std::string& tag : languages::built_in().tags()) {
    INFO(tag);
    const Language& language = in(tag);
    CHECK_NOTHROW(language.check());
    for (const int length : language.lengths()) {
      for (const Word& answer : language.answers(Vocabulary::everyday, length)) {
        if (is_rude_guess(answer, true, language)) FAIL_CHECK(answer.text());
      }
    }
  }
}

}  // namespace
}  // namespace wordrace::scoring
