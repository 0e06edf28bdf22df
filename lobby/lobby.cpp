#include "wordrace/lobby/lobby.hpp"

#include <algorithm>
#include <functional>

namespace wordrace::lobby {

std::optional<Millis> Board::solved_after() const {
  return solved() && !rows.empty() ? std::optional(rows.back().elapsed) : std::nullopt;
}

std::vector<scoring::Clue> Board::clues(const scoring::Language& language) const {
  std::vector<scoring::Clue> clues;
  clues.reserve(rows.size());
  for (const Row& row : rows) clues.push_back({language.word(row.word), row.colours});
  return clues;
}

const Board* EndedRound::board_of(PlayerId player) const {
  const auto found = std::ranges::find(boards, player, &EndedBoard::player);
  return found == boards.end() ? nullptr : &found->board;
}

const EndedRound* GameRecord::round(int which) const {
  return which < 1 || which > std::ssize(rounds) ? nullptr
                                                 : rounds[static_cast<std::size_t>(which - 1)].get();
}

Board Round::fresh_board() const { return {puzzle, opener ? std::vector{*opener} : std::vector<Row>{}}; }

std::shared_ptr<const HostList> Lobby::game_list() const {
  if (!game().from_host_list) return nullptr;
  return replaced_list ? replaced_list : host_list;
}

const Player* Lobby::find(PlayerId id) const {
  const auto found = std::ranges::lower_bound(players, id, {}, &Player::id);
  return found != players.end() && found->id == id ? &*found : nullptr;
}

const std::string& Lobby::name_of(PlayerId id) const {
  const Player* seated = find(id);
  return seated ? seated->name : former_names.at(id);
}

int Lobby::playing_seats() const {
  return static_cast<int>(std::ranges::count_if(players, &Player::playing));
}

bool Lobby::is_sound() const {
  const bool seats_hold =
      std::ranges::adjacent_find(players, std::greater_equal{}, &Player::id) == players.end() &&
      (!host || find(*host));
  const bool runs = clock.ends_at && !clock.paused;
  const bool stands_still = clock.remaining_ms && (clock.paused || phase == Phase::countdown);
  const bool clock_holds = !in_game() || runs || stands_still;
  const auto has_words = [](const auto& list) { return !list || list->size() > 0; };
  const bool has_answer = phase != Phase::playing || round.puzzle.length() >= scoring::min_word_length;
  return seats_hold && clock_holds && has_answer && has_words(host_list) && has_words(replaced_list) &&
         std::ranges::count(game().rounds, nullptr) == 0 && is_in_range(settings);
}

}  // namespace wordrace::lobby
