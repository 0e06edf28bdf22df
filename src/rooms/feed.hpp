#pragma once

#include <cstdint>
#include <functional>
#include <list>
#include <memory>
#include <string>

#include "wordrace/base/loop.hpp"
#include "wordrace/system/metrics.hpp"
#include "wordrace/system/socket.hpp"

namespace wordrace::stream {

/// A server-sent event. `data` is one line.
std::string frame(std::string_view name, std::string_view data,
                  std::optional<std::int64_t> id = std::nullopt);

/// What a stream gets before the feed: a part of its own, then a part that many share.
struct Greeting {
  std::string own;
  std::shared_ptr<const std::string> shared;
};

/// Who reads a stream. The feed only keeps it for its owner.
struct Reader {
  int player = 0;
  bool knows_code = false;
};

/// Sends the same bytes to many sockets.
///
/// There is one buffer, and a stream is little more than a cursor into it: no queue per stream, and one
/// `send` however many frames a stream is behind. A stream that falls too far behind is closed.
class Feed : public std::enable_shared_from_this<Feed> {
 public:
  /// `on_left` hears of each stream that ends by itself.
  Feed(Loop& loop, metrics::Metrics& metrics, std::function<void(Reader)> on_left);
  ~Feed();

  bool empty() const { return streams_.empty(); }

  void add(std::shared_ptr<Socket> socket, Reader reader, Greeting greeting);
  void publish(std::string_view frame);
  /// The frame goes out with the next one that is published, which may be empty.
  void hold(std::string_view frame);

  /// Greets every stream anew. One that is in mid-frame is closed instead, and will reconnect.
  void greet_again(const std::function<Greeting(Reader)>& greeting_for);

  /// Closes the chosen streams, after as much of the feed and then of `farewell` as they take at once.
  void dismiss(const std::function<bool(Reader)>& chosen, std::string_view farewell);

 private:
  struct Stream final : Socket::Listener {
    Stream(Feed& feed, std::shared_ptr<Socket> socket, Reader reader);
    void on_writable() override;
    void on_peer_gone() override;

    Feed& feed;
    std::list<Stream>::iterator self;
    std::shared_ptr<Socket> socket;
    std::unique_ptr<Greeting> greeting;
    std::size_t greeting_sent = 0;
    std::uint64_t cursor = 0;
    Reader reader;
    bool blocked = false;
  };

  std::uint64_t end() const { return start_ + buffer_.size(); }
  bool is_behind(const Stream& stream) const { return stream.greeting || stream.cursor < end(); }

  void schedule_pass();
  void continue_pass();
  void finish_pass();
  bool flush(Stream& stream, std::string_view farewell = {});
  void remove(Stream& stream);
  void lose(Stream& stream);

  Loop& loop_;
  metrics::Metrics& metrics_;
  std::function<void(Reader)> on_left_;

  std::string buffer_;
  std::uint64_t start_ = 0;  // Of `buffer_`, in bytes ever published.
  std::list<Stream> streams_;

  // A pass visits every stream, over as many turns of the loop as that takes.
  std::list<Stream>::iterator next_ = streams_.end();
  bool passing_ = false;
  bool pass_wanted_ = false;
};

}  // namespace wordrace::stream
