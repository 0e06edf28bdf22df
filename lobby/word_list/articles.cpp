#include "articles.hpp"

#include <array>
#include <string>
#include <utility>

#include "wordrace/scoring/unicode.hpp"

#include "rows.hpp"

namespace wordrace::word_file {
namespace {

constexpr std::size_t max_article_bytes = 10;

// Each list has a space on both sides of every article.
constexpr std::string_view in_any_lobby =
    " the a an to el la los las un una unos unas le les une der die das ein eine il lo gli uno het een"
    " um uma ett ο η το οι τα ένας μια μία ένα ";

/// Elsewhere these start phrases that have no article: `as well`, `at home`, `de facto`, `I am`.
constexpr auto in_their_own_lobby = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"da", " en et at "},
    {"fr", " des du "},
    {"it", " i "},
    {"nl", " de "},
    {"pt", " o os as uns umas "},
    {"ro", " o "},
    {"sv", " en att "},
});

bool is_article(std::string_view word, std::string_view language_tag) {
  const std::string key = ' ' + text::lower(word) + ' ';
  for (const auto& [tag, articles] : in_their_own_lobby) {
    if (tag == language_tag && articles.find(key) != std::string_view::npos) return true;
  }
  return in_any_lobby.find(key) != std::string_view::npos;
}

}  // namespace

std::string_view without_article(std::string_view item, std::string_view language_tag) {
  for (const std::string_view elided : {"l'", "l’", "L'", "L’", "un'", "un’", "Un'", "Un’"}) {
    if (item.starts_with(elided)) return trim(item.substr(elided.size()));
  }
  const std::size_t space = item.substr(0, max_article_bytes).find(' ');
  if (space == std::string_view::npos || !is_article(item.substr(0, space), language_tag)) return item;
  return trim(item.substr(space));
}

}  // namespace wordrace::word_file
