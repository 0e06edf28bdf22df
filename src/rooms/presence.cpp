#include "presence.hpp"

#include <algorithm>
#include <utility>

namespace wordrace::rooms {
namespace {

using lobby::PlayerId;

constexpr Millis away_after = std::chrono::seconds(30);
/// A little longer than between two of a node's regular reports.
constexpr Millis news_after = std::chrono::seconds(11);

}  // namespace

Presence::Person* Presence::find(PlayerId player) {
  const auto found = std::ranges::lower_bound(people_, player, {}, &Person::id);
  return found != people_.end() && found->id == player ? &*found : nullptr;
}

void Presence::start_afresh(const lobby::Lobby& lobby, Time now) {
  std::vector<Person> people;
  for (const lobby::Player& player : lobby.players) {
    if (!player.is_person()) continue;
    const Person* known = find(player.id);
    const bool away = player.away_since.has_value();
    people.push_back({.id = player.id,
                      .streams = known ? known->streams : 0,
                      .present_until = away ? Time{} : now + away_after,
                      .away = away});
  }
  people_ = std::move(people);
}

void Presence::listening_since(Time time) {
  for (Person& person : people_) {
    if (!person.away) person.present_until = std::max(person.present_until, time + away_after);
  }
}

void Presence::follow(const lobby::Record& record, Time now) {
  if (const auto* joined = std::get_if<lobby::Joined>(&record); joined && joined->player.is_person()) {
    people_.push_back({.id = joined->player.id, .present_until = now + away_after});
  } else if (const auto* left = std::get_if<lobby::Left>(&record)) {
    std::erase_if(people_, [&](const Person& person) { return person.id == left->player; });
  } else if (const auto* change = std::get_if<lobby::PresenceChanged>(&record)) {
    // The log has the last word, or two nodes with different news would overrule each other for ever.
    if (Person* person = find(change->player)) {
      person->away = change->away_since.has_value();
      person->present_until = person->away ? Time{} : now + away_after;
    }
  }
}

Presence::Person* Presence::mark_present(PlayerId player, Time now) {
  Person* person = find(player);
  if (!person) return nullptr;
  person->present_until = now + away_after;
  attended_ = true;
  return person;
}

void Presence::heard_of(PlayerId player, Time now) {
  if (Person* person = mark_present(player, now)) person->told_at = now;
}

void Presence::heard_from(PlayerId player, Time now) {
  if (Person* person = mark_present(player, now)) {
    person->news = true;
    has_news_ = has_news_ || now - person->told_at > news_after;
  }
}

void Presence::stream_opened(PlayerId player, Time now) {
  if (Person* person = find(player)) ++person->streams;
  heard_from(player, now);
}

void Presence::stream_closed(PlayerId player, Time now) {
  if (Person* person = find(player)) --person->streams;
  heard_from(player, now);
}

std::vector<lobby::PresenceChanged> Presence::changes(Time now) const {
  std::vector<lobby::PresenceChanged> changed;
  for (const Person& person : people_) {
    const bool away = person.is_gone(now);
    if (away != person.away)
      changed.push_back({person.id, away ? std::optional(person.present_until) : std::nullopt});
  }
  return changed;
}

Time Presence::next_change(Time now) const {
  Time next = Time::max();
  for (const Person& person : people_) {
    if (person.is_gone(now) != person.away) return now;
    if (!person.away && person.streams == 0) next = std::min(next, person.present_until);
  }
  return next;
}

std::vector<PlayerId> Presence::take_news(Time now) {
  std::vector<PlayerId> present;
  for (Person& person : people_) {
    if (!std::exchange(person.news, false) && person.streams == 0) continue;
    person.told_at = now;
    present.push_back(person.id);
  }
  has_news_ = false;
  return present;
}

}  // namespace wordrace::rooms
