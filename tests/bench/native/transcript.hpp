#pragma once

#include <optional>
#include <string>
#include <vector>

#include "net.hpp"

namespace bench {

/// What one lobby's streams must all receive. The first to see an event enters it here, where it is checked
/// against the guess that was sent and its reply; the others must then match it byte for byte.
class Transcript {
 public:
  struct Event {
    std::string frame;
    std::optional<Time> due;  // Of a guess.
  };

  /// Whose guesses the streams carry. Those of another generator cannot be checked or timed.
  enum class Guesses : std::uint8_t { ours, others };

  explicit Transcript(Guesses guesses = Guesses::ours) : guesses_(guesses) {}

  void expect(std::size_t player, std::size_t row, Time due);
  void confirm(std::size_t player, std::size_t row, std::string_view colours);

  /// The place at which a stream goes on after a snapshot with this id.
  std::size_t place_after(std::size_t id);
  /// Null until some stream has seen it.
  const Event* at(std::size_t place) const {
    return place < events_.size() && !events_[place].frame.empty() ? &events_[place] : nullptr;
  }
  void enter(std::size_t place, std::string_view frame);

  /// How many events a stream at `place` has yet to see.
  std::size_t owed(std::size_t place) const;

 private:
  struct Guess {
    std::size_t player;
    std::size_t row;
    Time due;
    std::string colours;
    bool confirmed = false;
    bool announced = false;
  };

  /// Marks one of a guess's two reports, its reply or its event, and returns when the guess was due.
  Time report(std::size_t player, std::size_t row, std::string_view colours, bool Guess::* kind);

  Guesses guesses_;
  std::vector<Guess> open_guesses_;
  std::vector<Event> events_;
  std::optional<std::size_t> first_id_;
};

}  // namespace bench
