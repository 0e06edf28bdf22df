#include "whims.hpp"

#include <array>

#include "wordrace/languages/built_in.hpp"

namespace wordrace::simulation {
namespace {

using namespace lobby;

int between(Random& random, int low, int high) {
  return low + static_cast<int>(random.below(static_cast<std::size_t>(high - low) + 1));
}

SettingsPatch random_settings(Random& random) {
  const auto flag = [&](std::size_t one_in) { return random.below(one_in) == 0; };
  const auto either = [&](const char* usual, const char* rare) {
    return boost::json::string_view(flag(3) ? rare : usual);
  };
  if (flag(3)) return {{"locked", flag(5)}, {"max_players", between(random, 1, 8)}};
  return {{"rounds", between(random, 1, 4)},
          {"round_seconds", between(random, 10, 90)},
          {"pause_seconds", between(random, 0, 5)},
          {"word_length", between(random, 2, 4)},
          {"language", flag(2) ? "en" : either("es", "ru")},
          {"accents", flag(2) ? "usual" : either("ignored", "exact")},
          {"clues", flag(4) ? "off" : either("halfway", "at_start")},
          {"family_friendly", flag(2)},
          {"max_guesses", between(random, 3, 7)},
          {"hard_mode", flag(4)},
          {"any_guess", flag(3)},
          {"random_opener", flag(3)},
          {"generated_names", flag(5)},
          {"scoring", either("timed", "guesses")},
          {"mode", flag(4) ? "battle" : either("race", "knockout")},
          {"teams", flag(3) ? between(random, 1, 3) : 0},
          {"keep", flag(2)},
          {"peek", flag(2)},
          {"crowd", flag(4) ? "off" : either("own_word", "same_word")},
          {"late_join", either("next_round", "now")}};
}

/// Often the answer; sometimes a row sent again, or one with the wrong numbers.
Guess random_guess(const Lobby& lobby, const Player& player, Random& random) {
  const auto rows = static_cast<int>(player.board.rows.size());
  if (rows > 0 && random.below(8) == 0)
    return {player.board.rows.back().word, lobby.game().number, lobby.round.number, rows,
            player.board.number};
  const int length = player.board.number > 0 ? player.board.puzzle.length() : lobby.word_length();
  const auto answers = language_of(lobby.settings, false, languages::built_in())
                           .answers(scoring::Vocabulary::everyday, length);
  const std::string rude = std::string("tits").substr(0, static_cast<std::size_t>(length));
  const std::string other = answers.empty() || random.below(10) == 0 ? rude : random.pick(answers).text();
  const int row = random.below(10) == 0 ? between(random, 0, 4) : rows + 1;
  return {random.below(4) == 0 ? player.board.puzzle.answer : other, lobby.game().number, lobby.round.number,
          row, player.board.number};
}

ChangeSeat random_seat_change(const Player& player, Random& random) {
  ChangeSeat change{player.id};
  if (random.below(3) == 0) change.team = between(random, 1, 3);
  if (random.below(2) == 0) change.help = between(random, 0, max_help);
  if (random.below(3) == 0) change.hard_mode = random.below(2) == 0;
  if (random.below(5) == 0) change.face = random.pick(faces);
  if (random.below(5) == 0) change.ready = true;
  return change;
}

Command host_command(const Lobby& lobby, const Player& someone, Random& random) {
  if (lobby.clock.paused && random.below(2) == 0) return Resume{};
  static const auto list = std::make_shared<const HostList>(
      std::vector<std::string>{"año", "дом", "ox", "moon", "cat"},
      HostList::Clues{{"año", "Twelve months"}, {"moon", "Lights the night"}, {"cat", "It purrs"}});
  const Seen seen{lobby.game().number, lobby.round.number, lobby.phase};
  const std::array<Command, 13> commands{Start{},
                                         random_seat_change(someone, random),
                                         random_seat_change(someone, random),
                                         random.below(2) == 0 ? Command(HandOver{someone.id}) : DealTeams{},
                                         Start{},
                                         Pause{},
                                         Skip{seen, random.below(2) == 0},
                                         random.below(4) == 0 ? Command(Stop{}) : Resume{},
                                         ChangeSettings{random_settings(random)},
                                         ChangeSettings{random_settings(random)},
                                         ChangeWords{random.below(2) == 0 ? list : nullptr},
                                         AddBot{static_cast<BotLevel>(random.below(3))},
                                         Remove{someone.id}};
  return random.pick(commands);
}

}  // namespace

rooms::Visit random_visit(const Lobby& lobby, Random& random) {
  const std::string name = "Guest " + std::to_string(random.below(12));
  const std::size_t roll = random.below(100);
  const bool runs_itself = lobby.purpose == Purpose::quick_match;
  if (roll < 8 || (runs_itself ? lobby.players.empty() : !lobby.host)) {
    const Join join{.seat_key = random.below(30) + 1, .name = name, .bot = name == "Guest 0"};
    return {std::nullopt, runs_itself ? Command(JoinStrangers{lobby.code, lobby.watch, "en", join}) : join};
  }

  const Player& someone = random.pick(lobby.players);
  const rooms::Seat seat{someone.id, someone.seat_key};
  if (roll < 70) return {seat, random_guess(lobby, someone, random)};
  if (roll < 72) return {seat, ChangeSeat{someone.id, name}};
  if (roll < 73) return {seat, Remove{someone.id}};
  if (roll < 75) return {seat, host_command(lobby, someone, random)};
  if (roll < 82 || runs_itself) return {seat, std::nullopt};
  return {rooms::Seat{*lobby.host, lobby.find(*lobby.host)->seat_key}, host_command(lobby, someone, random)};
}

}  // namespace wordrace::simulation
