#include "battle.hpp"
#include "knockout.hpp"
#include "race.hpp"

namespace wordrace::lobby {
namespace {

template <class Rules>
const Rules rules{};

/// The first is the default.
constexpr auto modes = std::to_array<const Mode*>({
    &rules<Race>,
    &rules<Knockout>,
    &rules<Battle>,
});

}  // namespace

const Mode& mode_of(const Lobby& lobby) { return *modes.at(lobby.settings.mode.index); }

const std::vector<std::string>& mode_names() {
  static const auto names = [] {
    std::vector<std::string> all(modes.size());
    std::ranges::transform(modes, all.begin(), &Mode::name);
    return all;
  }();
  return names;
}

}  // namespace wordrace::lobby
