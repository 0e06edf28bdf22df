// A seat's team, help, hard mode, face and readiness.
#include <algorithm>

#include "rules.hpp"

namespace wordrace::lobby {
namespace {

Refusal no_teams() { return {Fault::bad_request, "no_teams"}; }
Refusal only_between_games() { return {Fault::wrong_phase, "seat_in_game"}; }

Refusal not_within(std::string_view name, int least, int most) {
  return {Fault::bad_request, "field_out_of_range", {{"name", name}, {"min", least}, {"max", most}}};
}

Result<Done> check_rights(const Context& context, const ChangeSeat& change) {
  const bool is_own = change.player == context.actor;
  const bool is_host = context.actor == context.lobby.host;
  if (!is_own && !is_host) return Refusal{Fault::not_host, "others_seat"};
  if (!context.lobby.find(change.player)) return Refusal{Fault::not_found, "no_such_player"};
  if (change.help && !is_host) return needs_host();
  if (!is_own && (change.face || change.ready)) return Refusal{Fault::not_host, "own_seat_only"};
  return Done{};
}

Result<SeatOptions> changed_options(const Lobby& lobby, const Player& player, const ChangeSeat& change) {
  if (change.team && lobby.settings.teams == 0) return no_teams();
  if (change.team && (*change.team < 1 || *change.team > lobby.settings.teams))
    return not_within("team", 1, lobby.settings.teams);
  if (change.help && (*change.help < 0 || *change.help > max_help)) return not_within("help", 0, max_help);
  if (change.help > 0 && !player.is_person()) return Refusal{Fault::bad_request, "bot_takes_no_help"};
  if ((change.team || change.help || change.hard_mode) && !player.playing) return has_no_board();
  if (const auto fine = check_face(change.face); !fine) return fine.error();
  const SeatOptions& old = player.options;
  return SeatOptions{change.team ? change.team : old.team, change.help.value_or(old.help),
                     change.hard_mode.value_or(old.hard_mode), change.face ? change.face : old.face,
                     change.ready.value_or(old.ready)};
}

}  // namespace

Result<Decision> rule(const Context& context, const ChangeSeat& change) {
  if (const auto allowed = check_rights(context, change); !allowed) return allowed.error();
  Decision decision;
  if (change.name) {
    const auto renamed = rename(context, change.player, *change.name);
    if (!renamed) return renamed.error();
    decision.records.emplace_back(*renamed);
  }
  if (!change.has_options()) return decision;
  if (context.lobby.in_game()) return only_between_games();
  const Player& player = *context.lobby.find(change.player);
  const auto options = changed_options(context.lobby, player, change);
  if (!options) return options.error();
  if (*options != player.options) decision.records.emplace_back(OptionsChanged{player.id, *options});
  return decision;
}

Result<Decision> rule(const Context& context, DealTeams /*deal*/) {
  if (context.lobby.in_game()) return only_between_games();
  if (context.lobby.settings.teams == 0) return no_teams();
  return Decision{deal_teams(context, context.lobby.settings.teams)};
}

Result<Done> check_face(const std::optional<std::string>& face) {
  if (!face || std::ranges::count(faces, *face) > 0) return Done{};
  return Refusal{Fault::bad_request,
                 "field_not_choice",
                 {{"name", "face"}, {"choices", Parameter::Texts(faces.begin(), faces.end())}}};
}

Result<SeatOptions> options_of_newcomer(const Lobby& lobby, const std::optional<std::string>& face,
                                        bool playing) {
  if (const auto fine = check_face(face); !fine) return fine.error();
  SeatOptions options{.face = face};
  if (lobby.settings.teams == 0 || !playing) return options;
  // By those who are here, and then by all.
  std::map<int, std::pair<int, int>> sizes;
  for (int team = 1; team <= lobby.settings.teams; ++team) sizes[team];
  for (const Player& player : lobby.players) {
    if (!player.options.team) continue;
    auto& [here, all] = sizes[*player.options.team];
    here += lobby.settings.keep && player.away_since ? 0 : 1;
    ++all;
  }
  options.team = std::ranges::min_element(sizes, {}, &decltype(sizes)::value_type::second)->first;
  return options;
}

Records deal_teams(const Context& context, int teams) {
  std::vector<const Player*> shuffled;
  for (const Player& player : context.lobby.players) {
    if (player.playing) shuffled.push_back(&player);
  }
  context.random.shuffle(shuffled);
  // Each kind is spread evenly: the people who are here, the bots, and the absent.
  std::multimap<std::pair<bool, bool>, const Player*> by_kind;
  for (const Player* player : shuffled)
    by_kind.emplace(std::pair(player->away_since.has_value(), !player->is_person()), player);

  Records records;
  int dealt = 0;
  for (const auto& [kind, player] : by_kind) {
    SeatOptions options = player->options;
    options.team = teams == 0 ? std::nullopt : std::optional(dealt++ % teams + 1);
    if (options != player->options) records.emplace_back(OptionsChanged{player->id, options});
  }
  return records;
}

}  // namespace wordrace::lobby
