// Where a challenge ends: one table with everyone who has played, and each round's recap.
import { publicLink } from "../../challenge/links.js";
import { asLobby } from "../../challenge/shapes.js";
import { t } from "../../later-strings.js";
import { h } from "../../lib/dom.js";
import { labelledButton } from "../../lib/icons.js";
import { urlOf } from "../../lib/navigation.js";
import { toast } from "../../lib/notices.js";
import { share } from "../../lib/share.js";
import { placings } from "../../lobby/placings.js";
import { topWithOwn } from "../../lobby/selectors.js";
import { abuseButton } from "../abuse-button.js";
import { homeLink, preferencesButton, showTitle, topBar } from "../frame.js";
import { lanes } from "../standings.js";

/** @import { Reading } from "../../challenge/reading.js" */
/** @import { Results } from "../../challenge/results.js" */
/** @typedef {typeof import("../extras.js")} Views */

const LANES_AT_FIRST = 10;

/** @param {Reading} reading */
export const closing = ({ challenge }) => t.challenge.closing(challenge.expires_at);

/** @param {Reading} reading */
export const outcome = ({ own, challenge: { table } }) =>
  own && table.length > 1 ? t.challenge.place(own.place, table.length) : t.challenge.played(table.length);

/** @param {Reading} reading @param {number} limit */
export function tableLanes(reading, limit) {
  const { table, settings } = reading.challenge;
  const lobby = asLobby(reading);
  const all = placings(lobby, table);
  const played = new Map(table.map(({ player, rounds_played }) => [player, rounds_played]));
  return lanes(lobby, all, {
    shown: topWithOwn(all, limit, ({ racer }) => racer.id === lobby.you?.id),
    note: ({ racer }) => {
      const rounds = played.get(racer.id) ?? 0;
      return rounds < settings.rounds && h("small.lane-note", t.challenge.partly(rounds, settings.rounds));
    },
  });
}

/** @param {Reading} reading */
export const reportButton = ({ id, challenge }) =>
  abuseButton({
    path: `api/v1/challenges/${id}/abuse-reports`,
    people: challenge.table.map(({ player, name }) => ({ id: player, name })),
  });

/** @param {Results} results */
export const refreshButton = (results) =>
  labelledButton("replay", t.challenge.refresh, () => results.refreshAndSay(toast));

/** @param {Results} results @param {Views} views */
export function tablePage(results, { podium, lookBack }) {
  const { reading, session, showsAll } = results;
  const { table, expires_at } = reading.challenge;
  const lobby = asLobby(reading);
  const passOn = () => share(publicLink(reading.id));
  const showAll = () => results.arrange({ showsAll: true });
  showTitle(t.challenge.title);
  return [
    topBar(homeLink(), preferencesButton()),
    h(
      "main.results.challenge",
      h(
        "section.card.stack.headline",
        podium(session, lobby, outcome(reading)),
        h("p.muted", closing(reading)),
        expires_at > Date.now() &&
          h("button.button.primary.large", { type: "button", onclick: passOn }, t.challenges.friend),
        h("div.buttons", h("a.button", { href: urlOf("") }, t.challenge.ownGame), refreshButton(results)),
        h("p.problem", { role: "alert" }, results.problem),
      ),
      h(
        "section.card.stack.challenge-table",
        h("h2", t.standings),
        tableLanes(reading, showsAll ? Infinity : LANES_AT_FIRST),
        !showsAll &&
          table.length > LANES_AT_FIRST &&
          h("button.button", { type: "button", onclick: showAll }, t.recap.showAll(table.length)),
        reading.challenge.settings.scoring !== "guesses" && h("p.muted", h("small", t.challenge.bonusMoves)),
        reportButton(reading),
      ),
      lookBack({ session, lobby }, reading.roundsToShow),
    ),
  ];
}
