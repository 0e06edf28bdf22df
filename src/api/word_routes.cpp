// The host's own word list.
#include "wordrace/base/json.hpp"
#include "wordrace/lobby/word_file.hpp"

#include "gate.hpp"

namespace wordrace::word_file {
BOOST_DESCRIBE_STRUCT(Skipped, (), (line, text, reason))
}

namespace wordrace::api {
namespace {

struct ReadAs {
  std::string encoding;
  std::string_view layout;
  std::optional<std::string> column;
  std::string note;
};
BOOST_DESCRIBE_STRUCT(ReadAs, (), (encoding, layout, column, note))

struct Report {
  std::vector<std::string> words;
  std::vector<word_file::Skipped> skipped;
  int skipped_count;
  ReadAs read_as;
  bool suggest_any_guess;
};
BOOST_DESCRIBE_STRUCT(Report, (), (words, skipped, skipped_count, read_as, suggest_any_guess))

bool refuse_unless_host(const CallPtr& call, const Entry& entry) {
  if (entry.viewer.player == entry.lobby().host) return false;
  return refuse(call, entry.seat ? lobby::needs_host() : lobby::needs_token());
}

/// On the background loop: a long list takes tens of milliseconds.
void read_list(Services& services, const CallPtr& call) {
  auto reading = word_file::read(call->request.body);
  if (!reading) return call->respond(http::problem(reading.error()));
  const auto list = std::make_shared<const lobby::HostList>(reading->words);
  std::string report = json::to_text(
      Report{std::move(reading->words), std::move(reading->skipped), reading->skipped_count,
             ReadAs{reading->encoding, reading->is_table ? "table" : "list", reading->column, reading->note},
             list->needs_any_guess(services.dictionary)});

  store_of(services, call).loop().post([&services, call, list, report = std::move(report)] {
    enter(services, call, {.command = lobby::ChangeWords{list}, .payer = payer_of(services, call)},
          [report](const CallPtr& call, const Entry&) { call->respond(http::json(200, report)); });
  });
}

void put_words(Services& services, const CallPtr& call) {
  // A first visit, so that only a host can make us read a file.
  enter(services, call, {.seat_rate = &limits::word_lists},
        [&services](const CallPtr& call, const Entry& entry) {
          if (refuse_unless_host(call, entry)) return;
          if (refuse_if_limited(services, call, limits::all_word_lists, call->request.client)) return;
          refuse(call, services.background.offer({call->request.client, rooms::FairQueue::Kind::word_list,
                                                  call->request.body.size(),
                                                  [&services, call] { read_list(services, call); }}));
        });
}

void get_words(Services& services, const CallPtr& call) {
  enter(services, call, {}, [&services](const CallPtr& call, const Entry& entry) {
    if (refuse_unless_host(call, entry)) return;
    if (refuse_if_limited(services, call, limits::all_word_lists, call->request.client)) return;
    if (entry.lobby().host_list && !entry.lobby().find(entry.viewer.player)->knows_words) {
      return call->respond(
          http::problem({Fault::not_host, "Only the host who supplied the list can read it."}));
    }
    call->respond(http::json(200, view::own_list(entry.lobby())));
  });
}

void delete_words(Services& services, const CallPtr& call) {
  enter(services, call, {lobby::ChangeWords{}}, respond_no_content);
}

}  // namespace

void add_word_routes(http::Router& router, Services& services) {
  router.add("PUT", "/api/v1/lobbies/{code}/words", with(services, put_words));
  router.add("GET", "/api/v1/lobbies/{code}/words", with(services, get_words));
  router.add("DELETE", "/api/v1/lobbies/{code}/words", with(services, delete_words));
}

}  // namespace wordrace::api
