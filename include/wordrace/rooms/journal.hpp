#pragma once

#include "wordrace/base/random.hpp"
#include "wordrace/lobby/records.hpp"
#include "wordrace/store/store.hpp"

namespace wordrace::rooms {

/// A lobby together with its place in the stored log: the lobby is always exactly the log up to there.
class Journal {
 public:
  /// Told of each record once the lobby has taken it.
  using Listener = std::function<void(const lobby::Record&)>;

  Journal() = default;
  /// From a tail that does not continue anything. Throws if it cannot be read.
  explicit Journal(const store::Tail& whole_log);

  const lobby::Lobby& lobby() const { return lobby_; }
  store::Position position() const { return position_; }

  /// What to ask of the store in order to commit `records`.
  store::Append propose(const std::string& log, const lobby::Records& records, Random& random) const;
  /// Whether the next append should carry a checkpoint.
  bool wants_checkpoint() const;
  std::size_t stored_bytes() const { return checkpoint_bytes_ + bytes_since_checkpoint_; }

  /// The part of an append that `accept` needs once the store has the rest.
  struct Receipt {
    explicit Receipt(const store::Append& append);
    store::Position position;
    std::size_t entry_bytes;
    std::size_t checkpoint_bytes;
  };

  void accept(const Receipt& receipt, const lobby::Records& records, const Listener& listener);
  /// Takes entries that another node wrote.
  void follow(const std::vector<store::Entry>& entries, const Listener& listener);

 private:
  void take(const lobby::Records& records, const Listener& listener);

  lobby::Lobby lobby_;
  store::Position position_;
  std::size_t checkpoint_bytes_ = 0;
  std::size_t bytes_since_checkpoint_ = 0;
};

}  // namespace wordrace::rooms
