// The big screen after a round and after a game.
import { h } from "../lib/dom.js";
import { revealedCards } from "../lobby/cards.js";
import { pausedOrCutShort } from "../lobby/explanations.js";
import { wasBattle } from "../lobby/runs.js";
import { playerCount } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { arena, whoIsOut } from "./arena.js";
import { clue, meaning } from "./clue.js";
import { podium } from "./podium.js";
import { whoIsReady } from "./readiness.js";
import { awards, roundNotice } from "./recap.js";
import { changedRules } from "./rules.js";
import { runsOnTv } from "./runs.js";
import { seriesTables } from "./series.js";
import { standings } from "./standings.js";
import { smallInvite } from "./tv-waiting.js";

/** @import { Card } from "../lobby/cards.js" */
/** @import { Invitation } from "../lobby/invitation.js" */
/** @import { Session } from "../lobby/session.js" */
/** @import { Lobby } from "../lobby/types.js" */

/** Up to `one` boards share a page. More than `paged` would take too long to turn, and are summed up. */
const BOARDS = { one: 10, paged: 60 };
const LONG_WORD = 7;
const PAGE_MS = { least: 2500, most: 7000 };
const SERIES_LINES = 20;

/**
 * Pages few enough boards for their letters to be read, and quickly enough to show all before the next round.
 * @param {Lobby} lobby @param {Card[]} cards
 */
function pacing({ settings }, cards) {
  if (cards.length <= BOARDS.one || cards.length > BOARDS.paged) return {};
  const onPage = cards[0].length < LONG_WORD ? 8 : 6;
  const share = (1000 * settings.pause_seconds) / Math.ceil(cards.length / onPage);
  return { onPage, pageMs: Math.max(PAGE_MS.least, Math.min(PAGE_MS.most, share)) };
}

/** @param {Session} session @param {Lobby} lobby */
export function revealScreen(session, lobby) {
  const { revealing } = session.ceremony;
  const notice = roundNotice(session, lobby);
  const cards = revealedCards(session, lobby);
  // Among a few, the standings show who is out. In a class those lanes are pages away.
  const out = lobby.phase === "countdown" && !revealing && playerCount(lobby) > BOARDS.one && whoIsOut(lobby);
  return h(
    "main.race",
    { "data-reveal": true, "data-revealing": revealing },
    h("h1.unseen", { tabindex: -1 }, t.recap.title(lobby.round)),
    h(
      "div.floor",
      !wasBattle(lobby) && (meaning(session, lobby) || clue(lobby)),
      arena(session, lobby, { cards, ...pacing(lobby, cards) }),
      session.crowd?.result(lobby),
      awards(session),
    ),
    h(
      "div.side",
      revealing ? h("p.suspense", t.podium.comingUp) : standings(lobby, out ? 6 : notice ? 8 : 10),
      out,
      notice,
    ),
  );
}

/** @param {Session} session @param {Lobby} lobby @param {Invitation | null} invitation */
export function podiumScreen(session, lobby, invitation) {
  const { revealing, inSpotlight } = session.ceremony;
  const isWhole = !revealing && !inSpotlight;
  const isBattle = wasBattle(lobby);
  // A battle has no reveal to show it in.
  const crowdResult = (isBattle || session.crowd?.hasPlayed) && session.crowd?.result(lobby);
  const notice = pausedOrCutShort(lobby.last_round);
  return h(
    "main.race.finale",
    { "data-spotlight": !isWhole },
    h(
      "div.stage",
      podium(session, lobby),
      isWhole && [
        changedRules(lobby) ?? (crowdResult || (isBattle ? runsOnTv(session, lobby) : awards(session))),
        notice && h("p.notice", notice),
        whoIsReady(lobby),
      ],
    ),
    isWhole && [
      h("div.side", standings(lobby, isBattle && lobby.team_standings.length > 0 ? 6 : 8)),
      h("div.side.evening", seriesTables(lobby, SERIES_LINES), smallInvite(lobby, invitation)),
    ],
  );
}
