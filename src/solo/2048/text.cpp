#include "2048/text.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

namespace wordrace::solo::twenty48 {
namespace {

constexpr auto sayings = std::to_array<std::string_view>({
    "Every large tile was once two small ones.",
    "An empty cell is worth more than it shows.",
    "Choose a corner, and be loyal to it.",
    "The board is in no hurry.",
    "Make room first. The points will follow.",
    "A stray 2 is only a 4 that has not met its match.",
    "There are four ways to go, and three are usually enough.",
    "What cannot merge today can still step aside.",
    "Tidy rows make their own luck.",
    "Look twice, slide once.",
    "A full board is an invitation to begin again.",
});

std::string draw(const Grid& grid) {
  std::vector<std::size_t> widths(grid.size());
  for (const auto& row : grid) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], std::to_string(row[column]).size());
    }
  }
  std::string rule;
  for (const std::size_t width : widths) rule.append(width + 2, '-').append("+");

  std::string text;
  for (const auto& row : grid) {
    text += fmt::format("{}{}\n", text.empty() ? '+' : '|', rule);
    for (std::size_t column = 0; column < row.size(); ++column) {
      text += fmt::format("{} {:<{}} ", column == 0 ? "|" : "\u2502", row[column], widths[column]);
    }
    text += "|\n";
  }
  return fmt::format("{}+{}\n", text, rule);
}

}  // namespace

std::optional<std::string_view> verdict(const Game& game) {
  if (game.won) return "You Won!";
  if (is_lost(game)) return "Game Over! You Lost!";
  return std::nullopt;
}

std::string_view saying(const Game& game) {
  return sayings[static_cast<std::size_t>(game.score) % sayings.size()];
}

std::string to_text(const Game& game, std::string_view id) {
  std::string text = fmt::format("Session ID: {}\nOverall Score: {}\n\nGrid:\n{}\nZen:\n{}\n", id, game.score,
                                 draw(game.grid), saying(game));
  if (const auto message = verdict(game)) text += fmt::format("\nMessage: {}\n\n", *message);
  return text;
}

}  // namespace wordrace::solo::twenty48
