#include "stalls.hpp"

#include <csignal>
#include <system_error>

#include <sys/timerfd.h>
#include <unistd.h>

namespace wordrace::app {
namespace {

constexpr std::uint64_t stall_seconds = 5;

sigset_t continuing() {
  sigset_t signals;
  ::sigemptyset(&signals);
  ::sigaddset(&signals, SIGCONT);
  return signals;
}

}  // namespace

StallWatch::StallWatch(net::IoLoop& loop)
    : ticker_(loop, ::timerfd_create(CLOCK_BOOTTIME, TFD_NONBLOCK | TFD_CLOEXEC)) {
  constexpr itimerspec each_second{{1, 0}, {1, 0}};
  if (::timerfd_settime(ticker_.native_handle(), 0, &each_second, nullptr) != 0)
    throw std::system_error(errno, std::generic_category(), "cannot make a timer");
  // Blocked, the signal still resumes the process, and then stays pending until it is asked for.
  const sigset_t signals = continuing();
  ::pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  wind();
}

void StallWatch::wind() {
  running_for();
  ticker_.async_wait(net::asio::posix::descriptor_base::wait_read, [this](const net::ErrorCode& error) {
    if (!error) wind();
  });
}

Millis StallWatch::running_for() {
  const std::lock_guard lock(mutex_);
  const sigset_t signals = continuing();
  constexpr timespec no_wait{};
  const bool was_stopped = ::sigtimedwait(&signals, nullptr, &no_wait) == SIGCONT;
  std::uint64_t seconds = 0;
  const bool was_frozen =
      ::read(ticker_.native_handle(), &seconds, sizeof seconds) > 0 && seconds >= stall_seconds;
  const auto now = std::chrono::steady_clock::now();
  if (was_stopped || was_frozen) running_since_ = now;
  return std::chrono::ceil<Millis>(now - running_since_);
}

}  // namespace wordrace::app
