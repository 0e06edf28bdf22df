#include "wordrace/lobby/view.hpp"

#include "public.hpp"

namespace wordrace::view {
namespace {

using lobby::Lobby;

template <class T>
struct Field {
  std::string_view name;
  const T& value;
};

template <class T>
Field(std::string_view, const T&) -> Field<T>;

/// A JSON object of public values. `Lobby`, `Player` and `Row` have no mapping here, so cannot be among them.
template <class... T>
std::string object(const Field<T>&... fields) {
  json::Writer to;
  to.open('{');
  ((to.key(fields.name), json::write(to, fields.value)), ...);
  to.close('}');
  return std::move(to).finish();
}

Event player_changed(const Lobby& lobby, PlayerId id) { return {"player_changed", player(*lobby.find(id))}; }

Event settings_changed(const Lobby& lobby) {
  return {"settings_changed",
          object(Field{"settings", lobby.settings}, Field{"custom_words", custom_word_count(lobby)},
                 Field{"letters", keyboard_letters(lobby)}, Field{"word_length", lobby.word_length()})};
}

Event tell(const Lobby& lobby, const lobby::Opened& /*fact*/) { return settings_changed(lobby); }
Event tell(const Lobby& lobby, const lobby::SettingsChanged& /*fact*/) { return settings_changed(lobby); }
Event tell(const Lobby& lobby, const lobby::WordsChanged& /*fact*/) { return settings_changed(lobby); }

Event tell(const Lobby& /*lobby*/, const lobby::Joined& fact) {
  return {"player_joined", player(fact.player)};
}
Event tell(const Lobby& lobby, const lobby::Renamed& fact) { return player_changed(lobby, fact.player); }
Event tell(const Lobby& lobby, const lobby::PresenceChanged& fact) {
  return player_changed(lobby, fact.player);
}
Event tell(const Lobby& lobby, const lobby::KnowledgeChanged& fact) {
  return player_changed(lobby, fact.player);
}
Event tell(const Lobby& lobby, const lobby::KnockedOut& fact) { return player_changed(lobby, fact.player); }

Event tell(const Lobby& /*lobby*/, const lobby::Left& fact) {
  return {"player_left", object(Field{"player", fact.player}, Field{"reason", fact.reason})};
}

Event tell(const Lobby& /*lobby*/, const lobby::HostChanged& fact) {
  return {"host_changed", object(Field{"player", fact.player})};
}

Event tell(const Lobby& lobby, const lobby::GameStarted& fact) {
  return {"game_started", object(Field{"game", lobby.game}, Field{"ends_at", fact.ends_at},
                                 Field{"word_length", lobby.word_length()})};
}

Event tell(const Lobby& lobby, const lobby::RoundStarted& fact) {
  return {"round_started", object(Field{"round", lobby.round}, Field{"word_length", lobby.word_length()},
                                  Field{"ends_at", fact.ends_at}, Field{"opener", public_opener(lobby)})};
}

template <class Who>
std::string guess_outcome(const Field<Who>& first, const lobby::Guessed& fact) {
  return object(first, Field{"row", fact.number}, Field{"colours", fact.row.colours},
                Field{"solved", fact.rank.has_value()}, Field{"points", fact.points.total()},
                Field{"rank", fact.rank}, Field{"elapsed_ms", fact.row.elapsed});
}

Event tell(const Lobby& /*lobby*/, const lobby::Guessed& fact) {
  return {"guess", guess_outcome(Field{"player", fact.player}, fact)};
}

Event tell(const Lobby& /*lobby*/, const lobby::ClockChanged& fact) {
  return {"clock_changed", json::to_text(fact.clock)};
}

Event tell(const Lobby& lobby, const lobby::RoundEnded& /*fact*/) {
  return {"round_ended", json::to_text(last_round(lobby))};
}

Event tell(const Lobby& lobby, const lobby::GameEnded& fact) {
  return {"game_ended", object(Field{"standings", named(lobby, fact.standings)})};
}

}  // namespace

Event event(const Lobby& lobby, const lobby::Record& record) {
  return std::visit([&](const auto& fact) { return tell(lobby, fact); }, record);
}

Event ping(Time now) { return {"ping", object(Field{"now", now})}; }

Event typing(PlayerId player, int filled) {
  return {"typing", object(Field{"player", player}, Field{"filled", filled})};
}

Event reaction(PlayerId player, std::string_view emoji) {
  return {"reaction", object(Field{"player", player}, Field{"emoji", emoji})};
}

Event closed(std::string_view reason) { return {"closed", object(Field{"reason", reason})}; }

std::string own_guess(const lobby::Guessed& guessed) {
  return guess_outcome(Field{"word", guessed.row.word}, guessed);
}

std::string own_list(const Lobby& lobby) {
  return object(Field{"words", lobby.host_list ? lobby.host_list->words() : Texts{}});
}

}  // namespace wordrace::view
