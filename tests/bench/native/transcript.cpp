#include "transcript.hpp"

#include <algorithm>

#include "wire.hpp"

namespace bench {

void Transcript::expect(std::size_t player, std::size_t row, Time due) {
  open_guesses_.push_back({player, row, due});
}

void Transcript::confirm(std::size_t player, std::size_t row, std::string_view colours) {
  report(player, row, colours, &Guess::confirmed);
}

Time Transcript::report(std::size_t player, std::size_t row, std::string_view colours, bool Guess::* kind) {
  const auto guess = std::ranges::find_if(open_guesses_, [&](const Guess& each) {
    return each.player == player && each.row == row && !(each.*kind);
  });
  if (guess == open_guesses_.end()) fail("a guess came twice, or was never made", colours);
  (*guess).*kind = true;
  const Time due = guess->due;
  if (!guess->confirmed || !guess->announced) {
    guess->colours = colours;
    return due;
  }
  if (colours.empty() || colours != guess->colours) fail("a guess's event and reply differ", colours);
  open_guesses_.erase(guess);
  return due;
}

std::size_t Transcript::place_after(std::size_t id) {
  if (!first_id_) first_id_ = id + 1;
  if (id + 1 < *first_id_) fail("a snapshot is older than an earlier one", std::to_string(id));
  return id + 1 - *first_id_;
}

void Transcript::enter(std::size_t place, std::string_view frame) {
  // Nchan's ids are `time:tag`, so there the guesses alone show that nothing is lost or repeated.
  const std::string_view id = after(frame, "id: ", "\n");
  if (id.find(':') == std::string_view::npos && number(id) != first_id_.value_or(1) + place) {
    fail("ids do not rise by one", frame);
  }
  if (place >= events_.size()) events_.resize(place + 1);
  events_[place].frame = frame;
  // A relay calls every event a guess.
  const bool is_guess =
      after(frame, "event: ", "\n") == "guess" && frame.find("data: {") != std::string_view::npos;
  if (guesses_ == Guesses::others || !is_guess) return;
  events_[place].due =
      report(number(after(frame, R"("player":)", ",")), number(after(frame, R"("row":)", ",")),
             after(frame, R"("colours":")", "\""), &Guess::announced);
}

std::size_t Transcript::owed(std::size_t place) const {
  const auto unannounced = std::ranges::count(open_guesses_, false, &Guess::announced);
  return static_cast<std::size_t>(unannounced) + std::max(events_.size(), place) - place;
}

}  // namespace bench
