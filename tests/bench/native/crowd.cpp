#include "crowd.hpp"

#include "wire.hpp"

namespace bench {

Crowd::Crowd(Venue& venue, std::string_view watch, std::size_t viewers)
    : venue_(venue), path_(std::string("/api/v1/watch/").append(watch)), boards_(viewers) {}

void Crowd::open_stream() {
  streams_.emplace_back(venue_.poller, venue_.ports.front(), path_ + "/events", false, transcript_,
                        venue_.tally);
}

void Crowd::guess(Time due) {
  std::string& board = boards_[turn_++ % size()];
  const std::string body =
      R"({"word":")" + venue_.any_word() + (board.empty() ? "" : R"(","board":")" + board) + R"("})";
  requests().send(post(path_ + "/guesses", "", body), [this, &board, due](std::string_view reply) {
    venue_.tally.replies.add(Clock::now() - due);
    const bool is_finished =
        after(reply, R"("solved":)", ",") == "true" || number(after(reply, R"("row":)", ",")) == Game::rows;
    board = is_finished ? "" : after(reply, R"("board":")", "\"");
  });
}

void Crowd::connect(std::size_t connections) {
  own_requests_.emplace(venue_.poller, venue_.ports, connections);
}

void Crowd::ask_for_recap(std::size_t round, Time due) {
  const std::string request = get(path_ + "/rounds/" + std::to_string(round));
  for (std::size_t asked = 0; asked < size(); ++asked) {
    requests().send(request, [this, due](std::string_view reply) {
      if (!reply.ends_with('}')) fail("a recap was cut short", reply);
      venue_.tally.replies.add(Clock::now() - due);
    });
  }
}

std::size_t Crowd::owed_deliveries() const {
  std::size_t owed = 0;
  for (const Stream& stream : streams_) owed += stream.owed();
  return owed;
}

}  // namespace bench
