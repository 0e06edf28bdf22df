#pragma once

#include <functional>
#include <memory>
#include <utility>

#include "wordrace/base/time.hpp"

namespace wordrace {

using Task = std::function<void()>;

/// A one-shot alarm on a loop. Destroying it cancels it.
class Timer {
 public:
  virtual ~Timer() = default;
  /// Rings once after `delay`, in place of any earlier setting.
  virtual void set(Millis delay) = 0;
};

/// One thread's queue of work. What belongs to a loop is touched only from it, and so needs no lock.
class Loop {
 public:
  virtual ~Loop() = default;
  /// Runs `task` on this loop, later. The one call that other threads may make.
  virtual void post(Task task) = 0;
  /// Like `post`, for short tasks that get cheaper by waiting: a busy loop gives them only part of its time.
  virtual void defer(Task task) { post(std::move(task)); }
  /// Like `post`, for work that can go on for long. The loop runs one such task at a time, and serves all
  /// else that is ready before the next.
  virtual void post_patiently(Task task) { post(std::move(task)); }
  virtual std::unique_ptr<Timer> make_timer(Task ring) = 0;
};

}  // namespace wordrace
