#include "wordrace/scoring/alphabet.hpp"

#include <stdexcept>

#include <boost/json.hpp>

#include "wordrace/scoring/tiles.hpp"
#include "wordrace/scoring/unicode.hpp"

namespace wordrace::scoring {
namespace {

namespace json = boost::json;

template <class T>
T member(const json::value& description, const std::string& name, const std::string& kind) try {
  return json::value_to<T>(description.at(name));
} catch (const std::exception&) {
  throw std::invalid_argument("language.json needs \"" + name + "\", " + kind);
}

}  // namespace

Alphabet Alphabet::parse(std::string_view json) {
  boost::system::error_code error;
  const json::value description = json::parse(json, error);
  if (error) throw std::invalid_argument("language.json is not valid JSON: " + error.message());
  const auto text = [&](const char* name) { return member<std::string>(description, name, "a string"); };
  const auto table = [&](const char* name) {
    return description.get_object().contains(name) ? member<Table>(description, name, "an object of strings")
                                                   : Table{};
  };
  const std::string tag = text("tag");
  const std::string letters = text("alphabet");
  const auto tiles = tiles_of(letters);
  Alphabet alphabet{tag,
                    text("name"),
                    text("direction"),
                    {tiles.begin(), tiles.end()},
                    member<std::vector<std::string>>(description, "keyboard", "an array of rows"),
                    table("folds"),
                    table("expansions")};
  for (const std::string& letter : alphabet.letters) {
    for (const std::string& form : {letter, text::upper(letter)})
      alphabet.letters_by_shape.emplace(text::shape(form), letter);
  }
  return alphabet;
}

std::string Alphabet::folded(std::string_view spelling, Accents accents) const {
  std::string plain = plain_letters(spelling);
  if (accents == Accents::exact || text::is_ascii(plain)) return plain;
  std::string tiles;
  for (const std::string_view letter : tiles_of(plain)) {
    const auto fold = folds.find(letter);
    // A list that was read in another language can still hold a variant that this one would have replaced.
    const auto variant = expansions.find(letter);
    const bool is_variant = variant != expansions.end() && tiles_of(variant->second).size() == 1;
    tiles += fold != folds.end() ? fold->second : is_variant ? variant->second : letter;
  }
  return accents == Accents::ignored ? bare_letters(tiles) : tiles;
}

}  // namespace wordrace::scoring
