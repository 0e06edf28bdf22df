// The big screen after a round and after a game.
import { h } from "../lib/dom.js";
import { revealedCards, withEqualHeights } from "../lobby/cards.js";
import { wasBattle } from "../lobby/runs.js";
import { t } from "../strings.js";
import { arena } from "./arena.js";
import { clue, meaning } from "./clue.js";
import { Pager } from "./paging.js";
import { podium } from "./podium.js";
import { racerCard, tag } from "./racer.js";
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

const BOARDS_ON_A_PAGE = 10;
const LETTERS_ACROSS = 26;
const PAGE_MS = { least: 3000, most: 6000 };
const SERIES_LINES = 20;
const pager = new Pager();

/**
 * A class's boards, a page at a time, turned quickly enough to show them all before the next round.
 * @param {Lobby} lobby @param {Card[]} cards
 */
function pagedBoards({ game, round, settings }, cards) {
  const length = Math.max(...cards.map((card) => card.length));
  const across = Math.min(BOARDS_ON_A_PAGE / 2, Math.ceil(LETTERS_ACROSS / length));
  const share = (1000 * settings.pause_seconds) / Math.ceil(cards.length / (2 * across));
  const pageMs = Math.max(PAGE_MS.least, Math.min(PAGE_MS.most, share));
  const { shown, size, pageNumber } = pager.page(cards, 2 * across, `${game}/${round}`, pageMs);
  return h(
    "div.arena.paged",
    h(
      "ul.wall",
      { vars: { across: Math.ceil(size / 2), down: 2, length, tall: settings.max_guesses / length } },
      withEqualHeights(shown).map((card) =>
        racerCard(card, { footer: card.racer.out && h("p.is-out", tag(t.tags.out)) }),
      ),
    ),
    pageNumber,
  );
}

/** @param {Session} session @param {Lobby} lobby */
export function revealScreen(session, lobby) {
  const { revealing } = session.ceremony;
  const notice = roundNotice(session, lobby);
  const cards = revealedCards(session, lobby);
  return h(
    "main.race",
    { "data-reveal": true, "data-revealing": revealing },
    h("h1.unseen", { tabindex: -1 }, t.recap.title(lobby.round)),
    h(
      "div.floor",
      !wasBattle(lobby) && (meaning(session, lobby) || clue(lobby)),
      cards.length > BOARDS_ON_A_PAGE ? pagedBoards(lobby, cards) : arena(session, lobby),
      awards(session),
    ),
    h("div.side", revealing ? h("p.suspense", t.podium.comingUp) : standings(lobby, notice ? 8 : 10), notice),
  );
}

/** @param {Session} session @param {Lobby} lobby @param {Invitation | null} invitation */
export function podiumScreen(session, lobby, invitation) {
  const { revealing, inSpotlight } = session.ceremony;
  const isWhole = !revealing && !inSpotlight;
  const isBattle = wasBattle(lobby);
  return h(
    "main.race.finale",
    { "data-spotlight": !isWhole },
    h(
      "div.stage",
      podium(session, lobby),
      isWhole && [
        changedRules(lobby) ?? (isBattle ? runsOnTv(session, lobby) : awards(session)),
        roundNotice(session, lobby),
        whoIsReady(lobby),
      ],
    ),
    isWhole && [
      h("div.side", standings(lobby, isBattle && lobby.team_standings.length > 0 ? 6 : 8)),
      h("div.side.evening", seriesTables(lobby, SERIES_LINES), smallInvite(lobby, invitation)),
    ],
  );
}
