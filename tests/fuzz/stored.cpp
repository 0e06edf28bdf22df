// What a damaged store could hand back: records, perhaps after a line with a checkpoint. It may be refused,
// but must do no harm.
#include "wordrace/base/take_until.hpp"
#include "wordrace/languages/built_in.hpp"
#include "wordrace/lobby/decide.hpp"
#include "wordrace/lobby/format.hpp"
#include "wordrace/lobby/view.hpp"

#include "fuzz.hpp"

void fuzz(std::string_view bytes) {
  using namespace wordrace;
  std::string checkpoint;
  try {
    lobby::Lobby lobby;
    if (bytes.starts_with('{')) {
      lobby = lobby::read_checkpoint(take_until(bytes, '\n'));
      if (!lobby.is_sound()) return;
    }
    if (bytes.empty()) bytes = "[]";
    for (const lobby::Record& record : lobby::read_records(bytes, lobby)) {
      lobby::apply(lobby, record);
      view::event(lobby, record);
    }
    if (!lobby.is_sound()) return;
    view::snapshot_body(lobby);
    view::results_csv(lobby);
    view::past_games(lobby);
    view::for_operator(lobby);
    if (!lobby.game().rounds.empty()) {
      const lobby::RecapSource source = lobby::recap_source(lobby, 1);
      view::recap(source, lobby::recap_of(source, languages::built_in()),
                  view::names_in(lobby, *source.round));
    }
    SeededRandom random(1);
    const Time now = lobby::next_deadline(lobby, {}).value_or(Time{});
    for (const lobby::Command& command :
         std::initializer_list<lobby::Command>{lobby::Tick{}, lobby::Start{}, lobby::Pause{}, lobby::Resume{},
                                               lobby::Skip{}, lobby::Guess{"crane"}}) {
      (void)lobby::decide({lobby, lobby.host.value_or(lobby::nobody), now, random, languages::built_in()},
                          command);
    }
    checkpoint = lobby::write_checkpoint(lobby);
  } catch (const std::exception&) {
    return;
  }
  expect(lobby::write_checkpoint(lobby::read_checkpoint(checkpoint)) == checkpoint);
}
