#pragma once

#include <algorithm>

#include "dealer.hpp"
#include "mode.hpp"

namespace wordrace::lobby {

/// One round, in which everyone plays their own run of words for as long as their health lasts.
/// `./dev bots` shows what a change to these numbers does to a battle's length and to who wins it.
class Battle final : public Mode {
  static constexpr Millis longest = std::chrono::minutes(5);
  static constexpr int longest_run = 20;

  static constexpr int full_health = 100;
  static constexpr int new_green_heals = 4;
  static constexpr int miss_costs = 2;
  static constexpr int solve_deals = 8;  ///< Shared among those whom it hits.
  static constexpr std::size_t most_hit = 4;
  static constexpr Millis drain_interval = std::chrono::seconds(4);
  static constexpr std::array drain_by_minute{1, 2, 3, 5, 9};

 public:
  std::string_view name() const override { return "battle"; }
  int fewest_sides() const override { return 2; }
  int rounds(const Settings& /*settings*/) const override { return 1; }

  Entrance entrance(const Lobby& lobby) const override {
    return lobby.round.number == 0 ? Entrance::next_round : Entrance::next_game;
  }

  /// An opener or a clue is shown to everyone, and so has no place here.
  Records deal(const Context& context) const override {
    const Lobby& lobby = context.lobby;
    Dealer dealer(context, lobby.players.size());
    const std::string first = dealer.any();
    Records records{RoundStarted{.puzzle = puzzle_of(context, first, 0),
                                 .ends_at = context.now + longest,
                                 .rival_seed = context.random.next(),
                                 .length = longest}};
    HealthChanged full;
    for (const Player& player : lobby.players) {
      if (!player.is_still_in()) continue;
      records.emplace_back(
          PuzzleDealt{player.id, puzzle_of(context, dealer.like(first, player), player.options.help)});
      full.players.push_back({player.id, full_health});
    }
    records.emplace_back(std::move(full));
    return records;
  }

  /// Each word is timed from when it was dealt, and ranked among the same place in the others' runs.
  scoring::Solve solve_by(const Lobby& lobby, const Player& player, Millis elapsed) const override {
    const auto was_quicker = [&](const Player& other) {
      const Board* board = other.board_numbered(player.board.number);
      return board && board->solved();
    };
    return {.guesses = static_cast<int>(player.board.rows.size()) + 1,
            .rank = static_cast<int>(std::ranges::count_if(lobby.players, was_quicker)) + 1,
            .elapsed = elapsed - player.board.dealt_at,
            .round_length = lobby.settings.round_length()};
  }

  Records after_guess(const Context& context, const Player& player, const Guessed& guessed) const override {
    const int gain =
        new_green_heals * new_greens(player.board, guessed.row) - (guessed.rank ? 0 : miss_costs);
    const int health = std::min(player.health.value() + gain, full_health);
    HealthChanged change{{{player.id, health}}, player.id, guessed.row.elapsed};
    if (guessed.rank) std::ranges::copy(hits_by(context, player), std::back_inserter(change.players));
    Records records = with_losses(std::move(change));

    const bool has_finished = guessed.rank || guessed.number == player.board.puzzle.rows;
    if (has_finished && health > 0 && player.board.number < longest_run)
      records.emplace_back(PuzzleDealt{player.id,
                                       puzzle_of(context, next_word(context, player), player.options.help),
                                       guessed.row.elapsed});
    return records;
  }

  std::optional<Turn> next_turn(const Lobby& lobby) const override {
    const Millis at = lobby.round.drained_until + drain_interval;
    if (at >= longest) return std::nullopt;
    return Turn{at, [&lobby, at] { return drain(lobby, at); }};
  }

  Progress progress(const Lobby& lobby) const override {
    if (count_sides(lobby, &Player::is_still_in) < fewest_sides()) return Progress::over;
    const auto is_waited_for = [](const Player& player) {
      return player.is_still_in() && player.is_present_person();
    };
    const auto is_waiting = [](const Player& player) { return player.out_at && player.is_person(); };
    return std::ranges::none_of(lobby.players, is_waited_for) &&
                   std::ranges::any_of(lobby.players, is_waiting)
               ? Progress::unattended
               : Progress::running;
  }

  std::vector<SideId> going_out(const std::vector<Side>& /*sides*/) const override { return {}; }

  /// Those still standing by their health, then the others by how long they lasted.
  int precedence(const Side& side) const override {
    return static_cast<int>(side.out_at.value_or(longest).count()) + side.health;
  }

 private:
  static int new_greens(const Board& board, const Row& row) {
    int greens = 0;
    for (std::size_t tile = 0; tile < row.colours.size(); ++tile) {
      const auto is_green = [&](const Row& each) { return each.colours[tile] == scoring::Colour::exact; };
      greens += is_green(row) && std::ranges::none_of(board.rows, is_green) ? 1 : 0;
    }
    return greens;
  }

  /// By chance: aiming at the leader would punish playing well, and at the weakest would be unkind.
  static std::vector<Health> hits_by(const Context& context, const Player& solver) {
    std::vector<Health> hit;
    for (const Player& player : context.lobby.players) {
      if (player.is_still_in() && side_of(player) != side_of(solver))
        hit.push_back({player.id, player.health.value()});
    }
    context.random.shuffle(hit);
    hit.resize(std::min(hit.size(), most_hit));
    for (Health& rival : hit) rival.health -= solve_deals / static_cast<int>(hit.size());
    return hit;
  }

  static std::string next_word(const Context& context, const Player& player) {
    Dealer dealer(context, 1);
    for (const Player& other : context.lobby.players) {
      if (const Board* ahead = other.board_numbered(player.board.number + 1))
        return dealer.like(ahead->puzzle.answer, player);
    }
    return dealer.like(dealer.any(), player);
  }

  static Records drain(const Lobby& lobby, Millis at) {
    const int loss = drain_by_minute.at(static_cast<std::size_t>(at / std::chrono::minutes(1)));
    HealthChanged change{.at = at};
    for (const Player& player : lobby.players) {
      if (player.is_still_in()) change.players.push_back({player.id, player.health.value() - loss});
    }
    // Time leaves the healthiest standing, unless all are level.
    const auto [least, most] = std::ranges::minmax(change.players, {}, &Health::health);
    for (Health& each : change.players) {
      if (most.health <= 0 && each.health == most.health && least.health < most.health) each.health = 1;
    }
    return with_losses(std::move(change));
  }

  static Records with_losses(HealthChanged change) {
    Records records;
    for (auto& [player, health] : change.players) {
      health = std::max(health, 0);
      if (health == 0) records.emplace_back(WentOut{player, change.at});
    }
    records.insert(records.begin(), std::move(change));
    return records;
  }
};

}  // namespace wordrace::lobby
