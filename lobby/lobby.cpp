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

std::vector<const Board*> EndedBoard::all() const {
  std::vector<const Board*> boards;
  boards.reserve(earlier.size() + 1);
  for (const Board& each : earlier) boards.push_back(&each);
  boards.push_back(&board);
  return boards;
}

const EndedBoard* EndedRound::of(PlayerId player) const {
  const auto found = std::ranges::lower_bound(boards, player, {}, &EndedBoard::player);
  return found != boards.end() && found->player == player ? &*found : nullptr;
}

const EndedRound* GameRecord::round(int which) const {
  return which < 1 || which > std::ssize(rounds) ? nullptr
                                                 : rounds[static_cast<std::size_t>(which - 1)].get();
}

int Player::round_points() const {
  int points = board.points.total();
  for (const Board& earlier : earlier_boards) points += earlier.points.total();
  return points;
}

const Board* Player::board_numbered(int number) const {
  if (number == board.number) return &board;
  const auto found = std::ranges::find(earlier_boards, number, &Board::number);
  return found == earlier_boards.end() ? nullptr : &*found;
}

Puzzle Puzzle::for_seat(const SeatOptions& seat) const {
  const auto letters = std::min<std::ptrdiff_t>(seat.help, std::ssize(given));
  return {answer,
          std::min(rows + seat.help, max_rows),
          hard_mode || seat.hard_mode,
          {given.begin(), given.begin() + letters}};
}

Board Round::fresh_board(const SeatOptions& seat) const {
  return {puzzle.for_seat(seat), opener ? std::vector{*opener} : std::vector<Row>{}};
}

std::shared_ptr<const HostList> Lobby::game_list() const {
  if (!game().from_host_list) return nullptr;
  return replaced_list ? replaced_list : host_list;
}

const Player* Lobby::find(PlayerId id) const {
  // Until someone leaves, an id says where its seat is. That spares a search through memory gone cold.
  if (const auto at = static_cast<std::size_t>(id - 1); at < players.size() && players[at].id == id)
    return &players[at];
  const auto found = std::ranges::lower_bound(players, id, {}, &Player::id);
  return found != players.end() && found->id == id ? &*found : nullptr;
}

const std::string& Lobby::name_of(PlayerId id) const {
  const Player* seated = find(id);
  return seated ? seated->name : former_names.at(id);
}

bool Lobby::may_peek(const Player& player) const {
  const bool is_done = takes_part(player) ? player.board.finished() : player.out_after > 0;
  return settings.peek && phase == Phase::playing && is_done;
}

int Lobby::people() const { return static_cast<int>(std::ranges::count_if(players, &Player::is_person)); }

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
  const auto gives_own_letters = [](const Player& player) {
    const Puzzle& puzzle = player.board.puzzle;
    return std::ranges::all_of(puzzle.given,
                               [&](std::size_t tile) { return std::cmp_less(tile, puzzle.length()); });
  };
  const auto has_words = [](const auto& list) { return !list || list->size() > 0; };
  const bool has_answer = phase != Phase::playing || round.puzzle.length() >= scoring::min_word_length;
  const bool has_words_to_play =
      (purpose == Purpose::attempt || purpose == Purpose::challenge) == challenge.has_value();
  return has_words_to_play && seats_hold && std::ranges::all_of(players, gives_own_letters) && clock_holds &&
         has_answer && has_words(host_list) && has_words(replaced_list) &&
         std::ranges::count(game().rounds, nullptr) == 0 && std::ranges::count(series.games, nullptr) == 0 &&
         is_in_range(settings);
}

}  // namespace wordrace::lobby
