#pragma once

#include <optional>

#include "game.hpp"

namespace bench {

/// The viewers on the watch link of a lobby that another generator plays.
class Crowd {
 public:
  Crowd(Venue& venue, std::string_view watch, std::size_t viewers);

  void open_stream();
  /// Has the next viewer guess. Whoever has finished a board begins another.
  void guess(Time due);
  /// Gives the viewers connections of their own, in place of the venue's few.
  void connect(std::size_t connections);
  void ask_for_recap(std::size_t round, Time due);

  std::size_t size() const { return boards_.size(); }
  bool all_answered() const { return !own_requests_ || own_requests_->all_answered(); }
  std::size_t owed_deliveries() const;

 private:
  Requests& requests() { return own_requests_ ? *own_requests_ : venue_.requests; }

  Venue& venue_;
  std::string path_;
  std::vector<std::string> boards_;  // Sealed; empty before a first guess.
  std::size_t turn_ = 0;
  std::optional<Requests> own_requests_;
  Transcript transcript_{Transcript::Guesses::others};
  std::deque<Stream> streams_;
};

}  // namespace bench
