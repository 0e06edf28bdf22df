#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include <boost/describe/enum.hpp>

#include "wordrace/base/time.hpp"

namespace wordrace {

/// The kinds of refusal, by the `code` that clients see. The http module gives each its status.
BOOST_DEFINE_FIXED_ENUM_CLASS(Fault, std::uint8_t, bad_request, bad_token, not_host, not_playing,
                              lobby_locked, lobby_not_found, not_found, method_not_allowed, request_timeout,
                              wrong_phase, stale_guess, already_finished, name_taken, lobby_full,
                              not_enough_words, not_enough_players, too_large, bad_name, bad_setting,
                              wrong_length, not_a_word, hard_mode, no_words, rate_limited, headers_too_large,
                              internal_error, not_implemented, busy, store_unavailable, crowd_off,
                              password_needed)

/// A value that a refusal's sentence mentions.
struct Parameter {
  using Texts = std::vector<std::string>;
  using Numbers = std::vector<int>;

  Parameter(std::string_view name, std::integral auto number)
      : name(name), value(static_cast<std::int64_t>(number)) {}
  Parameter(std::string_view name, std::string_view text) : name(name), value(std::string(text)) {}
  Parameter(std::string_view name, Texts choices) : name(name), value(std::move(choices)) {}
  Parameter(std::string_view name, Numbers numbers) : name(name), value(std::move(numbers)) {}

  std::string_view name;
  std::variant<std::int64_t, std::string, Texts, Numbers> value;
};

/// An expected failure, in no language. `reason` names its sentence in src/http/sentences.json.
struct Refusal {
  Fault fault;
  std::string_view reason;
  std::vector<Parameter> parameters;
  Millis retry_after = std::chrono::seconds(1);  ///< Told to the client if waiting can help.
};

/// A value or the reason for its absence. Exceptions are kept for bugs.
template <class T, class Error = Refusal>
class [[nodiscard]] Result {
 public:
  Result(T value) : outcome_(std::move(value)) {}
  Result(Error error) : outcome_(std::move(error)) {}

  explicit operator bool() const { return outcome_.index() == 0; }
  T& operator*() { return std::get<0>(outcome_); }
  const T& operator*() const { return std::get<0>(outcome_); }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }
  const Error& error() const { return std::get<1>(outcome_); }

 private:
  std::variant<T, Error> outcome_;
};

/// The value of a `Result` that has nothing to report but success.
struct Done {};

}  // namespace wordrace
