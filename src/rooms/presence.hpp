#pragma once

#include <vector>

#include "wordrace/lobby/records.hpp"

namespace wordrace::rooms {

/// Who has a stream open or has been heard from lately. None of it is stored: only its conclusion,
/// that someone is away or back, goes into the log.
class Presence {
 public:
  /// Gives everyone who is not away their full time again, after a stretch in which we could not listen.
  void start_afresh(const lobby::Lobby& lobby, Time now);
  /// Counts nobody's silence from before `time`.
  void listening_since(Time time);
  void follow(const lobby::Record& record, Time now);

  void heard_from(lobby::PlayerId player, Time now);
  void heard_of(lobby::PlayerId player, Time now);  ///< By way of another node.
  void stream_opened(lobby::PlayerId player, Time now);
  void stream_closed(lobby::PlayerId player, Time now);

  /// Whether any player has shown up since the room was loaded.
  bool attended() const { return attended_; }

  /// Those whom the lobby wrongly has as away, or as present.
  std::vector<lobby::PresenceChanged> changes(Time now) const;
  /// When `changes` will next name someone, if nobody comes or goes.
  Time next_change(Time now) const;

  /// Whom other nodes should be told of; asking clears the news.
  std::vector<lobby::PlayerId> take_news(Time now);
  /// Whether they should be told soon, having heard nothing of someone for a while.
  bool has_news() const { return has_news_; }

 private:
  struct Person {
    lobby::PlayerId id;
    int streams = 0;
    Time present_until{};
    Time told_at{};     // When any node last told the others of them.
    bool away = false;  // As the lobby has it.
    bool news = false;

    bool is_gone(Time now) const { return streams == 0 && now >= present_until; }
  };

  Person* find(lobby::PlayerId player);
  Person* mark_present(lobby::PlayerId player, Time now);

  std::vector<Person> people_;  // The lobby's humans, by id.
  bool attended_ = false;
  bool has_news_ = false;
};

}  // namespace wordrace::rooms
