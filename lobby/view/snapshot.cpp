#include "wordrace/lobby/view.hpp"

#include "public.hpp"

namespace wordrace::view {
namespace {

struct PublicLobby {
  std::string_view watch;
  std::int64_t seq;
  lobby::Phase phase;
  bool paused;
  int game;
  int round;
  int word_length;
  std::optional<Opener> opener;
  std::optional<std::string> clue;
  std::optional<Time> ends_at;
  std::optional<Millis> remaining_ms;
  std::optional<PlayerId> host;
  lobby::Settings settings;
  std::size_t custom_words;
  Texts letters;
  std::vector<PublicPlayer> players;
  std::optional<RevealedRound> last_round;
  std::optional<json::array> standings;
};
BOOST_DESCRIBE_STRUCT(PublicLobby, (),
                      (watch, seq, phase, paused, game, round, word_length, opener, clue, ends_at,
                       remaining_ms, host, settings, custom_words, letters, players, last_round, standings))

RevealedBoard revealed(const lobby::Lobby& lobby, const lobby::EndedBoard& ended) {
  const lobby::Board& board = ended.board;
  RevealedBoard shown{.player = ended.player,
                      .name = lobby.name_of(ended.player),
                      .points = board.points.total(),
                      .score = ended.score,
                      .rank = board.rank,
                      .elapsed_ms = board.solved_after()};
  for (const lobby::Row& row : board.rows) {
    shown.words.push_back(row.shown());
    shown.colours.push_back(row.colours);
  }
  if (board.solved()) {
    const scoring::Points& points = board.points;
    shown.breakdown = {points.guesses, points.guess_percent / 100.0, points.time_permille / 1000.0,
                       points.base, points.bonus};
  }
  return shown;
}

}  // namespace

PublicPlayer public_player(const lobby::Player& player) {
  PublicPlayer shown{.id = player.id,
                     .name = player.name,
                     .playing = player.playing,
                     .first_round = player.first_round,
                     .away = player.away_since.has_value(),
                     .bot = player.bot.has_value(),
                     .level = player.bot,
                     .out = player.out_after.has_value(),
                     .knows_words = player.knows_words,
                     .creator = player.id == lobby::creator,
                     .name_locked = player.name_locked,
                     .score = player.tally.score,
                     .solved = player.board.solved(),
                     .points = player.board.points.total(),
                     .rank = player.board.rank,
                     .elapsed_ms = player.board.solved_after()};
  for (const lobby::Row& row : player.board.rows) shown.rows.push_back(row.colours);
  return shown;
}

std::optional<Opener> public_opener(const lobby::Lobby& lobby) {
  if (!lobby.round.opener) return std::nullopt;
  return Opener{lobby.round.opener->word, lobby.round.opener->colours};
}

std::optional<std::string> shown_clue(const lobby::Lobby& lobby) {
  return lobby.round.is_clue_shown ? lobby.round.clue : std::nullopt;
}

RevealedRound last_round(const lobby::Lobby& lobby) {
  const lobby::EndedRound& round = *lobby.game().rounds.back();
  RevealedRound shown{.round = round.round,
                      .word = round.answer,
                      .ends_at = round.next_at,
                      .out = round.out,
                      .cut_short = round.cut_short,
                      .was_paused = round.was_paused,
                      .standings = named(lobby, lobby.game().after_last_round),
                      .clue = round.clue,
                      .definition = round.definition};
  for (const lobby::EndedBoard& board : round.boards)
    shown.boards.push_back(marked(revealed(lobby, board), board.left));
  return shown;
}

json::array named(const lobby::Lobby& lobby, const lobby::Standings& standings) {
  json::array shown;
  for (const auto& [side, score, place, solved, total_ms, out_after] : standings) {
    json::object entry{{"player", side},   {"name", lobby.name_of(side)}, {"score", score}, {"place", place},
                       {"solved", solved}, {"total_ms", total_ms.count()}};
    if (out_after) entry["out_after"] = *out_after;
    shown.push_back(std::move(entry));
  }
  return shown;
}

std::size_t custom_word_count(const lobby::Lobby& lobby) {
  return lobby.host_list ? lobby.host_list->size() : 0;
}

Texts keyboard_letters(const lobby::Lobby& lobby) {
  if (!lobby.host_list) return {};
  // Not every language's keyboard has all of a to z.
  static constexpr std::string_view a_to_z = "abcdefghijklmnopqrstuvwxyz";
  const auto is_a_to_z = [](char byte) { return byte >= 'a' && byte <= 'z'; };
  Texts letters;
  if (lobby.settings.language != "en" && std::ranges::any_of(lobby.host_list->text(), is_a_to_z)) {
    for (const char& letter : a_to_z) letters.emplace_back(&letter, 1);
  }
  std::ranges::copy(lobby.host_list->extra_letters(), std::back_inserter(letters));
  constexpr std::size_t most_keys = 200;
  letters.resize(std::min(letters.size(), most_keys));
  return letters;
}

std::string snapshot_head(const lobby::Lobby& lobby, Viewer viewer, Time now) {
  json::object own;
  if (viewer.knows_code) own["code"] = lobby.code;
  if (const lobby::Player* player = lobby.find(viewer.player)) {
    json::array words;
    for (const lobby::Row& row : player->board.rows) words.emplace_back(row.word);
    own["you"] = {{"id", player->id}, {"words", std::move(words)}};
  }
  own["now"] = unix_ms(now);
  std::string head = json::serialize(own);
  head.back() = ',';  // The body goes on with the same object.
  return head;
}

std::string snapshot_body(const lobby::Lobby& lobby) {
  PublicLobby shown{.watch = lobby.watch,
                    .seq = lobby.seq,
                    .phase = lobby.phase,
                    .paused = lobby.clock.paused,
                    .game = lobby.game().number,
                    .round = lobby.round.number,
                    .word_length = lobby.word_length(),
                    .opener = public_opener(lobby),
                    .clue = shown_clue(lobby),
                    .ends_at = lobby.clock.ends_at,
                    .remaining_ms = lobby.clock.remaining_ms,
                    .host = lobby.host,
                    .settings = lobby.settings,
                    .custom_words = custom_word_count(lobby),
                    .letters = keyboard_letters(lobby)};
  if (const auto& standings = lobby.game().final_standings) shown.standings = named(lobby, *standings);
  for (const lobby::Player& player : lobby.players) shown.players.push_back(public_player(player));
  if (!lobby.game().rounds.empty()) shown.last_round = last_round(lobby);
  return to_json(shown).substr(1);  // The head has opened the object.
}

std::string player(const lobby::Player& player) { return to_json(public_player(player)); }

std::string settings(const lobby::Settings& settings) { return to_json(settings); }

}  // namespace wordrace::view
