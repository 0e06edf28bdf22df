// The host's own word list.
#include "wordrace/base/json.hpp"
#include "wordrace/base/number.hpp"
#include "wordrace/http/sentences.hpp"
#include "wordrace/lobby/word_file.hpp"

#include "room_request.hpp"

namespace wordrace::word_file {
BOOST_DESCRIBE_STRUCT(ShownColumn, (), (name, sample))
}  // namespace wordrace::word_file

namespace wordrace::api {
namespace {

struct Upload {
  std::shared_ptr<const lobby::HostList> list;
  std::string report;
};

struct Query {
  word_file::Options options;
  std::optional<bool> dry_run;
};

Result<Query> read_query(const Request& request) {
  Query query;
  word_file::Options& options = query.options;
  for (const auto& [name, column] :
       {std::pair{"column", &options.column}, {"clue_column", &options.clue_column}}) {
    const auto text = request.parameter(name);
    if (!text) continue;
    const auto number = read_number(name, *text, 0, static_cast<int>(word_file::max_columns));
    if (!number) return number.error();
    *column = static_cast<std::size_t>(*number);
  }
  for (const auto& [name, flag] : {std::pair{"header", &options.header}, {"dry_run", &query.dry_run}}) {
    const auto text = request.parameter(name);
    if (!text) continue;
    if (text != "true" && text != "false") return Refusal{Fault::bad_request, "not_a_flag", {{"name", name}}};
    *flag = text == "true";
  }
  options.charset = request.parameter("charset");
  return query;
}

json::value other_reading(const word_file::Reading& reading) {
  if (!reading.other_reading) return nullptr;
  json::object options;
  if (const auto column = reading.other_reading->column) options["column"] = *column;
  if (const auto header = reading.other_reading->header) options["header"] = *header;
  return options;
}

json::array skipped_entries(const word_file::Reading& reading) {
  json::array entries;
  for (const auto& [line, text, reason] : reading.skipped)
    entries.push_back({{"line", line}, {"text", text}, {"reason", http::english(reason)}, {"code", reason}});
  return entries;
}

Upload upload_of(const word_file::Reading& reading, const scoring::Language& language) {
  const auto list = std::make_shared<const lobby::HostList>(reading.words, reading.clues);
  std::string note;
  json::array remarks;
  for (const auto& [reason, parameters] : reading.remarks) {
    note += (note.empty() ? "" : " ") + http::english(reason, parameters);
    remarks.push_back({{"reason", reason}, {"parameters", http::parameters_of(parameters)}});
  }
  const json::object read_as{{"encoding", reading.encoding},
                             {"layout", reading.is_table ? "table" : "list"},
                             {"column", json::value_from(reading.column)},
                             {"column_number", reading.column_number},
                             {"clue_column", reading.clue_column},
                             {"header", reading.has_header},
                             {"note", note},
                             {"remarks", remarks}};
  return Upload{list, json_object({{"words", reading.words},
                                   {"clues", reading.clues.size()},
                                   {"skipped", skipped_entries(reading)},
                                   {"skipped_count", reading.skipped_count},
                                   {"articles_dropped", reading.articles_dropped},
                                   {"foreign_letters", reading.foreign_letters},
                                   {"columns", reading.columns},
                                   {"read_as", read_as},
                                   {"other_reading", other_reading(reading)},
                                   {"suggest_any_guess", list->needs_any_guess(language)}})};
}

Result<Done> may_handle_list(Backend& backend, const Request& request, const Admitted& caller) {
  if (caller.viewer.player != caller.lobby.host)
    return caller.seat ? lobby::needs_host() : lobby::needs_token();
  if (caller.lobby.challenge) return Refusal{Fault::not_host, "challenge_is_fixed"};
  return backend.limiter.allow(limits::all_word_lists, request.client);
}

}  // namespace

Answer put_words(Backend& backend, const Request& request) {
  const auto query = read_query(request);
  if (!query) co_return query.error();
  const bool is_dry_run = query->dry_run.value_or(false);

  // Asked first, so that only a host can make us read a file.
  lobby::Settings settings;
  // Each pick in the dialog is a dry run. The address's rate still bounds them.
  RoomRequest permission{.seat_rate = is_dry_run ? &limits::moves : &limits::word_lists};
  permission.respond = [&](const Admitted& caller) -> Result<Response> {
    settings = caller.lobby.settings;
    const auto allowed = may_handle_list(backend, request, caller);
    return allowed ? Result<Response>(Response(204)) : allowed.error();
  };
  if (auto allowed = co_await ask_room(backend, request, std::move(permission)); !allowed) co_return allowed;

  // Two jobs, so that others get a turn between them.
  constexpr auto kind = rooms::FairQueue::Kind::word_list;
  const std::size_t cost = request.body().size();
  const auto language = [&]() -> const auto& { return language_of(settings, true, backend.languages); };
  const auto read = [&] { return word_file::read(request.body(), language(), query->options); };
  const auto reading = co_await in_background<word_file::Reading>(backend, request, kind, cost, read);
  if (!reading) co_return reading.error();
  const auto arrange = [&] { return upload_of(*reading, language()); };
  auto upload = co_await in_background<Upload>(backend, request, kind, cost, arrange);
  if (!upload) co_return upload.error();
  if (is_dry_run) co_return json_response(200, std::move(upload->report));
  RoomRequest change{
      .command = lobby::ChangeWords{upload->list},
      .respond = [&](const Admitted&) { return json_response(200, std::move(upload->report)); },
      .payer = payer_of(backend, request)};
  co_return co_await ask_room(backend, request, std::move(change));
}

Answer get_words(Backend& backend, const Request& request) {
  const auto respond = [&](const Admitted& caller) -> Result<Response> {
    if (const auto allowed = may_handle_list(backend, request, caller); !allowed) return allowed.error();
    if (caller.lobby.host_list && !caller.lobby.find(caller.viewer.player)->knows_words)
      return Refusal{Fault::not_host, "others_list"};
    return json_response(200, view::own_list(caller.lobby));
  };
  return ask_room(backend, request, {.respond = respond});
}

Answer delete_words(Backend& backend, const Request& request) {
  return tell_room(backend, request, lobby::ChangeWords{});
}

}  // namespace wordrace::api
