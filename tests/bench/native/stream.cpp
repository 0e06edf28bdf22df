#include "stream.hpp"

#include "wire.hpp"

namespace bench {

Stream::Stream(const Poller& poller, std::uint16_t port, std::string_view target, bool is_relay,
               Transcript& transcript, Tally& tally)
    : poller_(poller),
      transcript_(transcript),
      tally_(tally),
      socket_(Socket::connect(port)),
      is_relay_(is_relay),
      request_("GET ") {
  request_.append(target).append(" HTTP/1.1\r\nHost: localhost\r\nAccept: text/event-stream\r\n\r\n");
  send_request();
}

void Stream::send_request() {
  // nginx sets TCP_NODELAY only once it has answered a request, and all must run with the same options.
  const bool is_first = is_relay_ && awaiting_ == Awaiting::connection;
  const bool sent = socket_.send(is_first ? health_request : request_);
  if (sent) awaiting_ = is_first ? Awaiting::first_reply : Awaiting::head;
  poller_.watch(socket_, *this, sent ? Poller::Until::readable : Poller::Until::writable);
}

void Stream::on_ready() {
  if (awaiting_ == Awaiting::connection) return send_request();
  const auto received = socket_.receive();
  if (!received && awaiting_ != Awaiting::events) fail("a stream was closed before it began", unread_);
  if (!received) return socket_.close();  // What it misses from here on stays owed.

  const Time now = Clock::now();
  tally_.stream_bytes += received->size();
  std::string_view bytes = unread_.empty() ? *received : std::string_view(unread_.append(*received));
  while (!bytes.empty()) {
    const std::size_t used = take(bytes, now);
    if (used == 0) break;
    bytes.remove_prefix(used);
  }
  std::string(bytes).swap(unread_);
}

std::size_t Stream::take(std::string_view bytes, Time now) {
  if (awaiting_ == Awaiting::first_reply || awaiting_ == Awaiting::head) return take_head(bytes);
  const Transcript::Event* event = awaiting_ == Awaiting::events ? transcript_.at(place_) : nullptr;
  if (!event || !bytes.starts_with(event->frame)) return take_unknown_frame(bytes, now);
  if (event->due) {
    tally_.deliveries.add(now - *event->due);
  } else {
    ++tally_.other_deliveries;
  }
  ++place_;
  return event->frame.size();
}

std::size_t Stream::take_head(std::string_view bytes) {
  const auto response = whole_message(bytes);
  if (!response) return 0;
  if (!bytes.starts_with("HTTP/1.1 2")) fail("a stream was refused", bytes);
  if (awaiting_ == Awaiting::first_reply) {
    send_request();
  } else if (is_relay_) {
    open();
  } else {
    awaiting_ = Awaiting::snapshot;
  }
  return bytes.size() - response->body.size();
}

std::size_t Stream::take_unknown_frame(std::string_view bytes, Time now) {
  const std::size_t end = bytes.find("\n\n");
  if (end == std::string_view::npos) return 0;
  const std::string_view frame = bytes.substr(0, end + 2);
  const std::string_view id = after(frame.substr(0, frame.find("data: ")), "id: ", "\n");

  if (awaiting_ == Awaiting::snapshot) {
    if (!frame.starts_with("event: snapshot\n") || !frame.ends_with("}\n\n")) fail("no snapshot", frame);
    place_ = transcript_.place_after(number(id));
    open();
  } else if (frame.find(R"("filled":)") != std::string_view::npos) {
    ++tally_.typing_deliveries;
  } else if (!id.empty()) {
    if (transcript_.at(place_)) fail("two streams of one lobby differ", frame);
    transcript_.enter(place_, frame);
    take(frame, now);
  }
  return frame.size();
}

void Stream::open() {
  awaiting_ = Awaiting::events;
  ++tally_.streams_opened;
}

}  // namespace bench
