#include "requests.hpp"

#include <utility>

#include "wire.hpp"

namespace bench {

std::string get(std::string_view target) {
  return std::string("GET ").append(target).append(" HTTP/1.1\r\nHost: localhost\r\n\r\n");
}

std::string post(std::string_view target, std::string_view token, std::string_view body) {
  std::string request = "POST ";
  request.append(target).append(" HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n");
  if (!token.empty()) request.append("Authorization: Bearer ").append(token).append("\r\n");
  request.append("Content-Length: ").append(std::to_string(body.size())).append("\r\n\r\n").append(body);
  return request;
}

Requests::Requests(const Poller& poller, const Ports& ports, std::size_t connections) {
  while (connections_.size() < connections) {
    Connection& connection =
        connections_.emplace_back(*this, Socket::connect(ports[connections_.size() % ports.size()]));
    connection.reply = [](std::string_view) {};
    // On loopback, with room in the backlog, the handshake takes microseconds.
    while (!connection.socket.send(health_request)) {
    }
    poller.watch(connection.socket, connection);
  }
}

void Requests::send(std::string request, Reply reply) {
  waiting_.emplace_back(std::move(request), std::move(reply));
  send_waiting();
}

void Requests::send_waiting() {
  for (; !waiting_.empty() && !idle_.empty(); waiting_.pop_front(), idle_.pop_front()) {
    auto& [request, reply] = waiting_.front();
    idle_.front()->reply = std::move(reply);
    if (!idle_.front()->socket.send(request)) fail("a request could not be sent", request);
  }
}

void Requests::Connection::on_ready() {
  const auto bytes = socket.receive();
  if (!bytes) fail("the server closed a keep-alive connection", input);
  input += *bytes;
  const auto response = whole_message(input);
  if (!response) return;
  if (!response->head.starts_with("HTTP/1.1 2")) fail("a request was refused", input);
  std::exchange(reply, {})(response->body);
  input.clear();
  owner.idle_.push_back(this);
  owner.send_waiting();
}

}  // namespace bench
