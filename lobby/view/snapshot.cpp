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
  json::array team_standings;
  std::vector<lobby::Highlight> highlights;
  json::object series;
  PlayerId rightful_host;
  Texts changed_rules;
  lobby::Purpose purpose;
};
BOOST_DESCRIBE_STRUCT(PublicLobby, (),
                      (watch, seq, phase, paused, game, round, word_length, opener, clue, ends_at,
                       remaining_ms, host, settings, custom_words, letters, players, last_round, standings,
                       team_standings, highlights, series, rightful_host, changed_rules, purpose))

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

/// The one place where a running round's letters leave the lobby, each for the player who may see them.
json::object own_part(const lobby::Lobby& lobby, const lobby::Player& player) {
  json::array words;
  for (const lobby::Row& row : player.board.rows) words.emplace_back(row.word);
  json::object you{{"id", player.id}, {"words", std::move(words)}};
  if (const lobby::Puzzle& puzzle = player.board.puzzle; !puzzle.given.empty()) {
    const scoring::Word answer(puzzle.answer);
    json::array& given = you["given"].emplace_array();
    for (const std::size_t tile : std::set(puzzle.given.begin(), puzzle.given.end()))
      given.push_back(json::object{{"position", tile + 1}, {"letter", answer.letter_text(tile)}});
  }
  if (!lobby.may_peek(player)) return you;
  json::object& others = you["others"].emplace_object();
  for (const lobby::Player& other : lobby.players) {
    if (other.id == player.id || !lobby.has_board(other)) continue;
    json::array& theirs = others[std::to_string(other.id)].emplace_array();
    for (const lobby::Row& row : other.board.rows) theirs.emplace_back(row.shown());
  }
  return you;
}

}  // namespace

void tag_invoke(json::value_from_tag, json::value& to, const PublicPlayer& from) {
  to = json::value_from(from.seat, to.storage());
  if (!from.run) return;
  json::object& player = to.get_object();
  const auto& [puzzle, word_length, words_solved, health, out_ms] = *from.run;
  player.insert({{"puzzle", puzzle}, {"word_length", word_length}, {"words_solved", words_solved}});
  if (health) player["health"] = *health;
  if (out_ms) player["out_ms"] = out_ms->count();
}

PublicPlayer public_player(const lobby::Player& player) {
  PublicSeat shown{.id = player.id,
                   .name = player.name,
                   .playing = player.playing,
                   .first_round = player.first_round,
                   .away = player.away_since.has_value(),
                   .bot = player.is_shown_as_bot(),
                   .level = player.bot,
                   .out = player.out_after.has_value(),
                   .knows_words = player.knows_words,
                   .creator = player.id == lobby::creator,
                   .name_locked = player.name_locked,
                   .score = player.tally.score,
                   .solved = player.board.solved(),
                   .points = player.board.points.total(),
                   .rank = player.board.rank,
                   .elapsed_ms = player.board.solved_after(),
                   .team = player.options.team,
                   .help = player.options.help,
                   .hard_mode = player.options.hard_mode,
                   .face = player.options.face,
                   .ready = player.options.ready,
                   .ghost = player.ghost.has_value()};
  for (const lobby::Row& row : player.board.rows) shown.rows.push_back(row.colours);
  if (player.board.number == 0) return {std::move(shown)};
  return {std::move(shown), PublicRun{player.board.number, player.board.puzzle.length(),
                                      player.tally.rounds_solved, player.health, player.out_at}};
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
                      .definition = round.definition,
                      .team_standings = team_table(lobby.game().team_standings),
                      .crowd_word = round.crowd_answer};
  for (const lobby::EndedBoard& board : round.boards)
    shown.boards.push_back(marked(revealed(lobby, board), board.board, board.left));
  return shown;
}

Texts changed_rules(const lobby::Lobby& lobby) {
  if (lobby.game().number == 0) return {};
  lobby::Settings played = with_door_of(lobby.game().settings, lobby.settings);
  played.keep = lobby.settings.keep;
  Texts changed;
  boost::mp11::mp_for_each<boost::describe::describe_members<lobby::Settings, boost::describe::mod_public>>(
      [&](auto setting) {
        if (played.*setting.pointer != lobby.settings.*setting.pointer) changed.emplace_back(setting.name);
      });
  const auto list = lobby.game_list();
  const bool is_same_list =
      list == lobby.host_list || (list && lobby.host_list && list->text() == lobby.host_list->text());
  if (!is_same_list) changed.emplace_back("words");
  return changed;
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
  if (viewer.player != lobby::nobody && lobby.challenge) own["challenge"] = lobby.challenge->id;
  if (const lobby::Player* player = lobby.find(viewer.player)) own["you"] = own_part(lobby, *player);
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
                    .letters = keyboard_letters(lobby),
                    .team_standings = team_table(lobby.game().team_standings),
                    .highlights = lobby.game().highlights,
                    .series = series_tables(lobby),
                    .rightful_host = lobby.rightful_host,
                    .changed_rules = changed_rules(lobby),
                    .purpose = lobby.purpose};
  if (const auto& standings = lobby.game().final_standings) shown.standings = named(lobby, *standings);
  for (const lobby::Player& player : lobby.players) shown.players.push_back(public_player(player));
  if (!lobby.game().rounds.empty()) shown.last_round = last_round(lobby);
  return to_json(shown).substr(1);  // The head has opened the object.
}

std::string player(const lobby::Player& player) { return to_json(public_player(player)); }

std::string settings(const lobby::Settings& settings) { return to_json(settings); }

}  // namespace wordrace::view
