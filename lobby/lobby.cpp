#include "wordrace/lobby/lobby.hpp"

#include <algorithm>
#include <functional>
#include <limits>

namespace wordrace::lobby {

std::optional<Millis> Board::solved_after() const {
  return solved() && !rows.empty() ? std::optional(rows.back().elapsed) : std::nullopt;
}

std::vector<scoring::Clue> Board::clues() const {
  std::vector<scoring::Clue> clues;
  clues.reserve(rows.size());
  for (const Row& row : rows) clues.push_back({scoring::Word(row.word), row.colours});
  return clues;
}

const Board* EndedRound::board_of(PlayerId player) const {
  const auto found = std::ranges::find(boards, player, &EndedBoard::player);
  return found == boards.end() ? nullptr : &found->board;
}

const Player* Lobby::find(PlayerId id) const {
  const auto found = std::ranges::lower_bound(players, id, {}, &Player::id);
  return found != players.end() && found->id == id ? &*found : nullptr;
}

const std::string& Lobby::name_of(PlayerId id) const {
  const Player* seated = find(id);
  return seated ? seated->name : former_names.at(id);
}

const EndedRound* Lobby::ended_round(int number) const {
  if (number < 1 || number > std::ssize(ended_rounds)) return nullptr;
  return ended_rounds[static_cast<std::size_t>(number - 1)].get();
}

std::shared_ptr<const HostList> Lobby::game_list() const {
  if (!game_words.is_hosts) return nullptr;
  return game_words.replaced_list ? game_words.replaced_list : host_list;
}

bool Lobby::has_finished(const Player& player) const {
  return player.board.solved() || std::ssize(player.board.rows) >= settings.max_guesses;
}

int Lobby::playing_seats() const {
  return static_cast<int>(std::ranges::count_if(players, &Player::playing));
}

int Lobby::word_length() const { return round == 0 ? settings.word_length : scoring::Word(answer).length(); }

bool Lobby::is_sound() const {
  const bool seats_hold =
      std::ranges::adjacent_find(players, std::greater_equal{}, &Player::id) == players.end() &&
      (!host || find(*host));
  const bool runs = clock.ends_at && !clock.paused;
  const bool stands_still = clock.remaining_ms && (clock.paused || phase == Phase::countdown);
  const bool clock_holds = !in_game() || runs || stands_still;
  const auto has_words = [](const auto& list) { return !list || list->size() > 0; };
  const bool has_answer =
      phase != Phase::playing || scoring::Word(answer).length() >= scoring::min_word_length;
  return seats_hold && clock_holds && has_answer && has_words(host_list) &&
         has_words(game_words.replaced_list) && is_in_range(settings);
}

std::vector<Standing> Lobby::rank_players(const std::vector<PlayerId>& newly_out) const {
  std::vector<Standing> unranked;
  std::vector<scoring::Entrant> entrants;
  for (const Player& player : players) {
    if (!has_played(player)) continue;
    const auto out_after = std::ranges::count(newly_out, player.id) > 0 ? round : player.out_after;
    unranked.push_back({.player = player.id,
                        .score = player.tally.score,
                        .solved = player.tally.rounds_solved,
                        .total_ms = player.tally.total_time,
                        .out_after = out_after});
    entrants.push_back({out_after.value_or(std::numeric_limits<int>::max()),
                        scoring::as_ranked(player.tally, settings.scoring)});
  }
  std::vector<Standing> table;
  for (const auto& [entrant, place] : scoring::rank(entrants))
    table.emplace_back(unranked[entrant]).place = place;
  return table;
}

}  // namespace wordrace::lobby
