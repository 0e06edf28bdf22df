// What a damaged store could hand back. It may be refused, but must do no harm.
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
    for (const lobby::Record& record : lobby::read_records(bytes, lobby)) {
      lobby::apply(lobby, record);
      view::event(lobby, record);
    }
    if (!lobby.is_sound()) return;
    view::snapshot_body(lobby);
    view::results_csv(lobby);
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
