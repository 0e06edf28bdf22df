// How a round begins and ends.
#include <algorithm>
#include <unordered_set>

#include "rules.hpp"

namespace wordrace::lobby {
namespace {

using scoring::Word;
using Answers = std::vector<std::string_view>;

Answers without(Answers words, const std::unordered_set<std::string_view>& unwanted) {
  std::erase_if(words, [&](std::string_view word) { return unwanted.contains(word); });
  return words;
}

/// Only the latest answers are held back. Were it all of them, players who kept count would know the last
/// few.
Answers built_in_answers(const Turn& turn) {
  const Lobby& lobby = turn.lobby;
  const auto list = turn.dictionary.answers(lobby.game_words.vocabulary, lobby.settings.word_length);
  const auto held_back =
      std::span(lobby.used_answers).last(std::min(lobby.used_answers.size(), list.size() / 4));
  return without({list.begin(), list.end()}, {held_back.begin(), held_back.end()});
}

void draw_answer(const Turn& turn, RoundStarted& round) {
  const Lobby& lobby = turn.lobby;
  const auto list = lobby.game_list();
  // A host wants every word of a list played.
  Answers unused = list ? without(list->words(), {lobby.used_answers.begin(), lobby.used_answers.end()})
                        : built_in_answers(turn);
  if (list && unused.empty()) {
    unused = list->words();
    round.list_starts_over = true;
  }
  // A list can start over in mid-game. Even then a word comes twice in one game only if there is no other.
  std::unordered_set<std::string_view> in_this_game;
  for (const auto& ended : lobby.ended_rounds) in_this_game.insert(ended->answer);
  const Answers fresh = without(unused, in_this_game);
  round.answer = turn.random.pick(fresh.empty() ? unused : fresh);
}

Row draw_opener(const Turn& turn, const Word& answer) {
  const auto list = turn.dictionary.answers(turn.lobby.settings.vocabulary, answer.length());
  const Word opener(turn.random.pick(without({list.begin(), list.end()}, {answer.text()})));
  return {opener.text(), scoring::colour(answer, opener)};
}

std::vector<PlayerId> knock_out(const Lobby& lobby) {
  if (lobby.settings.mode != Mode::knockout) return {};
  std::vector<PlayerId> ids;
  std::vector<scoring::Entrant> alive;
  for (const Player& player : lobby.players) {
    if (!lobby.takes_part(player)) continue;
    ids.push_back(player.id);
    alive.push_back({player.board.points.total(), scoring::as_ranked(player.tally, lobby.settings.scoring)});
  }
  std::vector<PlayerId> out;
  for (const std::size_t entrant : scoring::knocked_out(alive)) out.push_back(ids[entrant]);
  return out;
}

bool is_over(const Lobby& lobby, const std::vector<PlayerId>& newly_out) {
  const auto contenders = std::ranges::count_if(lobby.players, &Player::is_contender) - std::ssize(newly_out);
  return lobby.round >= lobby.settings.rounds || contenders < (lobby.settings.mode == Mode::knockout ? 2 : 1);
}

}  // namespace

Millis lead_in(const Settings& settings) {
  return std::min<Millis>(std::chrono::seconds(3), settings.pause_length());
}

Records after_countdown(const Turn& turn) {
  const Lobby& lobby = turn.lobby;
  if (is_over(lobby, {})) return {GameEnded{lobby.rank_players()}};
  RoundStarted round{.ends_at = turn.now + lobby.settings.round_length(), .bot_seed = turn.random.next()};
  draw_answer(turn, round);
  if (lobby.settings.random_opener) round.opener = draw_opener(turn, Word(round.answer));
  return {std::move(round)};
}

Records end_round(const Turn& turn, Ending ending) {
  const Lobby& lobby = turn.lobby;
  const std::vector<PlayerId> out = knock_out(lobby);
  const bool last = is_over(lobby, out);
  Records records{RoundEnded{last ? std::nullopt : std::optional(turn.now + lobby.settings.pause_length()),
                             out, ending == Ending::cut_short}};
  for (const PlayerId player : out) records.emplace_back(KnockedOut{player});
  if (last) records.emplace_back(GameEnded{lobby.rank_players(out)});
  return records;
}

}  // namespace wordrace::lobby
