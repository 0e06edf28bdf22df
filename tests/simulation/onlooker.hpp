#pragma once

#include <boost/json/object.hpp>

#include "fakes/fake_socket.hpp"
#include "history.hpp"

namespace wordrace::simulation {

/// A client that knows only the documented events, and keeps its own picture of the lobby from them.
class Onlooker {
 public:
  explicit Onlooker(lobby::PlayerId player) : player_(player) {}

  const std::shared_ptr<testing::FakeSocket> socket = std::make_shared<testing::FakeSocket>();

  /// Takes the whole frames that have come, checking each against the history. Returns how many.
  int read(const History& history);
  std::int64_t seq() const { return seq_; }

 private:
  void take(std::string_view frame, const History& history);
  void reduce(std::string_view name, const boost::json::object& data);
  void drop_player(const boost::json::object& data);
  void change_player(const boost::json::object& player);
  void start_game(const boost::json::object& data);
  void start_round(const boost::json::object& data);
  void copy(const boost::json::object& data, std::initializer_list<std::string_view> fields);
  boost::json::array& players() { return state_.at("players").as_array(); }
  boost::json::value* find_player(const boost::json::value& id);

  lobby::PlayerId player_;
  std::int64_t seq_ = -1;
  boost::json::object state_;
};

}  // namespace wordrace::simulation
