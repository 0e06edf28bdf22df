#include "wordrace/rooms/rooms.hpp"

#include <atomic>

#include <libcuckoo/cuckoohash_map.hh>

#include "room.hpp"

namespace wordrace::rooms {

struct Rooms::State {
  static constexpr std::size_t initial_rooms = 1024;

  RoomTools tools;
  libcuckoo::cuckoohash_map<std::string, std::shared_ptr<Room>> by_code{initial_rooms};
  std::atomic<bool> shutting_down = false;
};

Rooms::Rooms(RoomTools tools) : state_(new State{std::move(tools)}) {}
Rooms::~Rooms() = default;

void Rooms::visit(store::Store& here, const std::string& code, Visit visit) {
  if (state_->shutting_down) return visit.on_refused({Fault::busy, "server_restarting"});

  std::shared_ptr<Room> room;
  while (!state_->by_code.find(code, room)) {
    state_->by_code.insert(code, std::make_shared<Room>(code, here, state_->tools, *this,
                                                        [this, code] { state_->by_code.erase(code); }));
  }
  store::Store& home = room->store();
  if (&home == &here) return room->visit(std::move(visit));
  // Looked up again on arrival, as the room may close meanwhile.
  home.loop().post(
      [this, &home, code, visit = std::move(visit)]() mutable { this->visit(home, code, std::move(visit)); });
}

void Rooms::shut_down(store::Store& here) {
  state_->shutting_down = true;
  std::vector<std::shared_ptr<Room>> local;
  for (const auto& [code, room] : state_->by_code.lock_table()) {
    if (&room->store() == &here) local.push_back(room);
  }
  for (const auto& room : local) room->close(Room::Closing::unloading);
}

}  // namespace wordrace::rooms
