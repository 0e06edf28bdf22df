#pragma once

#include <deque>
#include <functional>
#include <string>
#include <vector>

#include "net.hpp"

namespace bench {

/// Of one server, or of the nodes of a cluster, which are used in turn.
using Ports = std::vector<std::uint16_t>;

std::string get(std::string_view target);
std::string post(std::string_view target, std::string_view token, std::string_view body);

/// Keep-alive connections, used in turn. A request that finds them all busy waits for one.
class Requests {
 public:
  using Reply = std::function<void(std::string_view body)>;

  /// Connects, and has each connection answered once.
  Requests(const Poller& poller, const Ports& ports, std::size_t connections);

  /// Any status but 2xx ends the program.
  void send(std::string request, Reply reply);
  bool all_answered() const { return idle_.size() == connections_.size(); }

 private:
  struct Connection final : Watcher {
    Connection(Requests& owner, Socket socket) : owner(owner), socket(std::move(socket)) {}
    void on_ready() override;

    Requests& owner;
    Socket socket;
    std::string input;
    Reply reply;
  };

  void send_waiting();

  std::deque<Connection> connections_;
  std::deque<Connection*> idle_;
  std::deque<std::pair<std::string, Reply>> waiting_;
};

}  // namespace bench
