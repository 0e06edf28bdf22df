#include "feed.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "wordrace/base/limits.hpp"

namespace wordrace::stream {
namespace {

/// Few, so that a huge lobby does not keep requests waiting.
constexpr int sends_per_task = 16;
/// A buffer that has grown past this is given back once it is empty.
constexpr std::size_t idle_buffer_bytes = 512;

}  // namespace

std::string frame(std::string_view name, std::string_view data, std::optional<std::int64_t> id) {
  std::string text;
  text.reserve(name.size() + data.size() + 48);
  text.append("event: ").append(name);
  if (id) text.append("\nid: ").append(std::to_string(*id));
  text.append("\ndata: ").append(data).append("\n\n");
  return text;
}

Feed::Stream::Stream(Feed& feed, std::shared_ptr<Socket> socket, Reader reader)
    : feed(feed), socket(std::move(socket)), cursor(feed.end()), reader(reader) {}

void Feed::Stream::on_writable() {
  blocked = false;
  if (!feed.flush(*this)) feed.lose(*this);
}

void Feed::Stream::on_peer_gone() { feed.lose(*this); }

Feed::Feed(Loop& loop, metrics::Metrics& metrics, std::function<void(Reader)> on_left)
    : loop_(loop), metrics_(metrics), on_left_(std::move(on_left)) {}

Feed::~Feed() {
  while (!streams_.empty()) remove(streams_.front());
}

void Feed::add(std::shared_ptr<Socket> socket, Reader reader, Greeting greeting) {
  Stream& stream = streams_.emplace_back(*this, std::move(socket), reader);
  stream.self = std::prev(streams_.end());
  stream.greeting = std::make_unique<Greeting>(std::move(greeting));
  stream.socket->listen(stream);
  metrics_.add(metrics::Gauge::streams, 1);
  if (!flush(stream)) lose(stream);
}

void Feed::publish(std::string_view frame) {
  if (streams_.empty()) return;
  buffer_ += frame;
  schedule_pass();
}

void Feed::hold(std::string_view frame) {
  if (!streams_.empty()) buffer_ += frame;
}

void Feed::greet_again(const std::function<Greeting(Reader)>& greeting_for) {
  for (auto next = streams_.begin(); next != streams_.end();) {
    Stream& stream = *next++;
    if (stream.blocked) {
      lose(stream);
    } else {
      stream.greeting = std::make_unique<Greeting>(greeting_for(stream.reader));
      stream.cursor = end();
    }
  }
  schedule_pass();
}

void Feed::dismiss(const std::function<bool(Reader)>& chosen, std::string_view farewell) {
  for (auto next = streams_.begin(); next != streams_.end();) {
    Stream& stream = *next++;
    if (!chosen(stream.reader)) continue;
    if (!stream.blocked) flush(stream, farewell);
    remove(stream);
  }
}

void Feed::schedule_pass() {
  pass_wanted_ = std::exchange(passing_, true);
  if (pass_wanted_) return;
  next_ = streams_.begin();
  if (!streams_.empty()) __builtin_prefetch(&streams_.front());
  loop_.defer([self = shared_from_this()] { self->continue_pass(); });
}

void Feed::continue_pass() {
  for (int sends = 0; next_ != streams_.end() && sends < sends_per_task;) {
    Stream& stream = *next_++;
    // The streams have gone cold since the last event; fetch the next ones while the kernel sends to this
    // one.
    if (next_ != streams_.end()) {
      __builtin_prefetch(next_->socket.get());
      if (const auto after_next = std::next(next_); after_next != streams_.end()) {
        __builtin_prefetch(&*after_next);
        __builtin_prefetch(&after_next->blocked);
      }
    }
    if (!stream.blocked && is_behind(stream)) {
      ++sends;
      if (!flush(stream)) lose(stream);
    } else if (end() - stream.cursor > limits::stream_backlog_bytes) {
      metrics_.count(metrics::Counter::dropped_streams);
      lose(stream);
    }
  }
  if (next_ == streams_.end()) {
    finish_pass();
  } else {
    loop_.defer([self = shared_from_this()] { self->continue_pass(); });
  }
}

/// Forgets what every stream has had. Frames that came meanwhile go out together in the next pass.
void Feed::finish_pass() {
  std::uint64_t oldest = end();
  for (const Stream& stream : streams_) oldest = std::min(oldest, stream.cursor);
  buffer_.erase(0, oldest - start_);
  start_ = oldest;
  if (buffer_.empty() && buffer_.capacity() > idle_buffer_bytes) buffer_.shrink_to_fit();
  passing_ = false;
  if (pass_wanted_) schedule_pass();
}

bool Feed::flush(Stream& stream, std::string_view farewell) {
  std::array<std::string_view, 4> pieces{"", "", std::string_view(buffer_).substr(stream.cursor - start_),
                                         farewell};
  if (const Greeting* greeting = stream.greeting.get()) {
    const std::size_t own_sent = std::min(stream.greeting_sent, greeting->own.size());
    pieces[0] = std::string_view(greeting->own).substr(own_sent);
    pieces[1] = std::string_view(*greeting->shared).substr(stream.greeting_sent - own_sent);
  }
  const auto sent = stream.socket->send(pieces);
  if (!sent) return false;

  const std::size_t greeting_left = pieces[0].size() + pieces[1].size();
  if (*sent < greeting_left) {
    stream.greeting_sent += *sent;
  } else {
    stream.greeting.reset();
    stream.greeting_sent = 0;
    stream.cursor += std::min(*sent - greeting_left, pieces[2].size());
  }
  stream.blocked = is_behind(stream);
  return true;
}

void Feed::remove(Stream& stream) {
  if (next_ == stream.self) ++next_;
  stream.socket->close();
  metrics_.add(metrics::Gauge::streams, -1);
  streams_.erase(stream.self);
}

void Feed::lose(Stream& stream) {
  const Reader reader = stream.reader;
  remove(stream);
  on_left_(reader);
}

}  // namespace wordrace::stream
