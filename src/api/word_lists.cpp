// The host's own word list.
#include "wordrace/base/json.hpp"
#include "wordrace/lobby/word_file.hpp"

#include "room_request.hpp"

namespace wordrace::word_file {
BOOST_DESCRIBE_STRUCT(Skipped, (), (line, text, reason))
}

namespace wordrace::api {
namespace {

struct Upload {
  std::shared_ptr<const lobby::HostList> list;
  std::string report;
};

Result<Upload> read_upload(std::string_view bytes, const scoring::Language& language) {
  const auto reading = word_file::read(bytes);
  if (!reading) return reading.error();
  const auto list = std::make_shared<const lobby::HostList>(reading->words);
  const json::object read_as{{"encoding", reading->encoding},
                             {"layout", reading->is_table ? "table" : "list"},
                             {"column", json::value_from(reading->column)},
                             {"note", reading->note}};
  return Upload{list, json_object({{"words", reading->words},
                                   {"skipped", reading->skipped},
                                   {"skipped_count", reading->skipped_count},
                                   {"read_as", read_as},
                                   {"suggest_any_guess", list->needs_any_guess(language)}})};
}

Result<Done> may_handle_list(Backend& backend, const Request& request, const Admitted& caller) {
  if (caller.viewer.player != caller.lobby.host)
    return caller.seat ? lobby::needs_host() : lobby::needs_token();
  return backend.limiter.allow(limits::all_word_lists, request.client);
}

}  // namespace

Answer put_words(Backend& backend, const Request& request) {
  // Asked first, so that only a host can make us read a file.
  lobby::Settings settings;
  RoomRequest permission{.seat_rate = &limits::word_lists};
  permission.respond = [&](const Admitted& caller) -> Result<Response> {
    settings = caller.lobby.settings;
    const auto allowed = may_handle_list(backend, request, caller);
    return allowed ? Result<Response>(Response(204)) : allowed.error();
  };
  if (auto allowed = co_await ask_room(backend, request, std::move(permission)); !allowed) co_return allowed;

  const auto read = [&] {
    return read_upload(request.body(), language_of(settings, true, backend.languages));
  };
  auto upload = co_await in_background<Upload>(backend, request, rooms::FairQueue::Kind::word_list,
                                               request.body().size(), read);
  if (!upload) co_return upload.error();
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
