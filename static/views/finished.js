// After the game: the podium, the rematch, and every round to look back on.
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { labelledButton } from "../lib/icons.js";
import { share } from "../lib/share.js";
import { resultText } from "../lobby/scorecard.js";
import { isHosting, ownPlayer, playerCount } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { capitals } from "../word/letters.js";
import { meaning } from "./clue.js";
import { fold } from "./fields.js";
import { invite } from "./invite.js";
import { playerList } from "./players.js";
import { podium } from "./podium.js";
import { reactionBar } from "./reactions.js";
import { answer, awards, recapBoards, roundNotice } from "./recap.js";
import { hardWordsButtons, openReport } from "./report.js";
import { settingsForm } from "./settings.js";
import { standings } from "./standings.js";
import { startButton } from "./waiting.js";

/** @import { Seated } from "../lobby/seated.js" */

/** @param {Seated} seated */
function lookBack({ session, lobby }) {
  const { recaps } = session;
  const rounds = Array.from({ length: lobby.last_round?.round ?? 0 }, (_, index) => index + 1);
  const button = (/** @type {number} */ round) =>
    h(
      "button.button.small",
      { type: "button", "aria-pressed": String(round === recaps.round), onclick: () => recaps.show(round) },
      t.recap.round(round),
    );
  if (rounds.length === 0) return null;
  return h(
    "section.card.stack.wide.look-back",
    rounds.length > 1 &&
      h("div.buttons", { role: "group", "aria-label": t.podium.rounds }, rounds.map(button)),
    answer(session, lobby),
    meaning(session, lobby),
    roundNotice(session, lobby),
    awards(session),
    recapBoards(session, lobby),
  );
}

/** @param {Seated} seated */
export function finishedScreen(seated) {
  const { lobby, commands } = seated;
  const played = lobby.standings?.some(({ player }) => player === lobby.you?.id);
  const changeRules = () => openDialog(t.settings.title, () => h("div", settingsForm(seated)));
  return h(
    "main.results",
    h(
      "section.card.stack.headline",
      podium(lobby),
      lobby.last_round && h("p.muted", t.podium.lastWord(capitals(lobby.last_round.word))),
      !played && lobby.last_round && ownPlayer(lobby)?.playing && h("p.notice", t.arena.nextGame),
      startButton(seated, t.podium.rematch),
      h(
        "div.buttons",
        played && labelledButton("share", t.podium.share, () => share(resultText(lobby))),
        isHosting(lobby) && labelledButton("edit", t.podium.changeRules, changeRules),
        labelledButton("download", t.podium.csv, () => commands.saveCsv("results", t.podium.fileName)),
        lobby.last_round && labelledButton("list", t.report.title, () => openReport(seated)),
        hardWordsButtons(seated),
      ),
    ),
    h(
      "div.card.stack.final",
      standings(lobby, seated.session.recaps.expanded ? Number.POSITIVE_INFINITY : 10),
      h(
        "div",
        fold(t.players.count(playerCount(lobby), lobby.settings.max_players), playerList(seated)),
        fold(t.invite.title, invite(seated)),
      ),
    ),
    lookBack(seated),
    h("div.dock", reactionBar(commands)),
  );
}
