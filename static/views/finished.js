// After the game: the podium, the rematch, and every round to look back on.
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { labelledButton } from "../lib/icons.js";
import { share } from "../lib/share.js";
import { highlightOf } from "../lobby/own-lines.js";
import { wasBattle } from "../lobby/runs.js";
import { resultText } from "../lobby/scorecard.js";
import { isHosting, isQuickMatch, ownPlayer, playerCount } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { capitals } from "../word/letters.js";
import { revealScreen } from "./between.js";
import { challengeButton } from "./challenge-button.js";
import { meaning } from "./clue.js";
import { fold } from "./fields.js";
import { invite } from "./invite.js";
import { keepSwitch } from "./keeping.js";
import { pastGamesButton } from "./past-games.js";
import { playerList } from "./players.js";
import { podium } from "./podium.js";
import { reactionBar } from "./reactions.js";
import { readyButton, whoIsReady } from "./readiness.js";
import { answer, awards, recapBoards, roundNotice } from "./recap.js";
import { hardWordsButtons, openReport } from "./report.js";
import { changedRules } from "./rules.js";
import { runs } from "./runs.js";
import { seriesTables } from "./series.js";
import { settingsForm } from "./settings.js";
import { standings } from "./standings.js";
import { startButton } from "./waiting.js";

/** @import { Seated } from "../lobby/seated.js" */

/** @param {Pick<Seated, "session" | "lobby">} seated @param {number} [played] How many rounds there are to see. */
export function lookBack({ session, lobby }, played = lobby.last_round?.round ?? 0) {
  const { recaps } = session;
  const rounds = Array.from({ length: played }, (_, index) => index + 1);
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
    wasBattle(lobby)
      ? runs(session, lobby)
      : [answer(session, lobby), meaning(session, lobby), recapBoards(session, lobby)],
    session.crowd?.result(lobby),
    roundNotice(session, lobby),
    awards(session),
  );
}

/** @param {Seated} seated @param {boolean | undefined} played */
function resultButtons(seated, played) {
  const { session, lobby, commands } = seated;
  return [
    played &&
      labelledButton("share", t.podium.share, () => share(resultText(seated.lobby, session.recaps.recap))),
    lobby.last_round &&
      (played || !wasBattle(lobby)) &&
      challengeButton(({ passOnGame }) => passOnGame(seated)),
    // Strangers have a few seconds here, and no class to keep records of.
    !isQuickMatch(lobby) && [
      labelledButton("download", t.podium.csv, () => commands.saveCsv("results", t.podium.fileName)),
      lobby.last_round && labelledButton("list", t.report.title, () => openReport(seated)),
    ],
  ];
}

/** What outlasts this game. @param {Seated} seated */
function roomCard(seated) {
  const { lobby } = seated;
  return h(
    "div.card.stack.room-card",
    seriesTables(lobby),
    pastGamesButton(seated),
    h(
      "div",
      keepSwitch(seated),
      fold(t.players.count(playerCount(lobby), lobby.settings.max_players), playerList(seated)),
      !isQuickMatch(lobby) && fold(t.invite.title, invite(seated)),
    ),
  );
}

/** @param {Seated} seated */
export function finishedScreen(seated) {
  const { session, lobby, commands } = seated;
  const { lingering, revealing } = session.ceremony;
  const { last_round, you } = lobby;
  const rematch = startButton(seated, t.podium.rematch);
  if (lingering) return revealScreen(seated, isHosting(lobby) && rematch);
  const played = lobby.standings?.some(({ player }) => player === you?.id);
  const ownLine = !revealing && highlightOf(lobby, you?.id);
  const changeRules = () => openDialog(t.settings.title, () => h("div", settingsForm(seated)));
  return h(
    "main.results.after-game",
    h(
      "section.card.stack.headline",
      podium(session, lobby),
      ownLine && h("p.own-line", h("small", t.podium.yourGame), ownLine),
      last_round && !wasBattle(lobby) && h("p.muted", t.podium.lastWord(capitals(last_round.word))),
      !played && last_round && ownPlayer(lobby)?.playing && h("p.notice", t.arena.nextGame),
      changedRules(lobby),
      !isHosting(lobby) && readyButton(seated),
      rematch,
      whoIsReady(lobby),
      h(
        "div.buttons",
        isHosting(lobby) && labelledButton("edit", t.podium.changeRules, changeRules),
        hardWordsButtons(seated),
        !revealing && resultButtons(seated, played),
      ),
    ),
    !revealing && [
      h("div.card.final", standings(lobby, session.recaps.expanded ? Number.POSITIVE_INFINITY : 10)),
      roomCard(seated),
      lookBack(seated),
    ],
    h("div.dock", reactionBar(commands)),
  );
}
