// The player's own colours, round by round, for sharing. A snapshot has only the latest round, so
// the browser keeps the rest.

import { site } from "../lib/site.js";
import { browserStore } from "../lib/storage.js";
import { t } from "../strings.js";
import { directionOf, emojiGrid } from "../word/letters.js";
import { winnersOf } from "./ranking.js";
import { battleFacts, runOf, wasBattle } from "./runs.js";
import { isBattle, ownPlayer } from "./selectors.js";

/** @import { Lobby, Recap } from "./types.js" */

const MAX_CARDS = 6;

/** @returns {{owner: string, rounds: Record<number, string[]>}[]} Newest first. */
const keptCards = () => browserStore.get("scorecards", []);

/** @param {Lobby} lobby */
function cardFor(lobby) {
  const owner = `${lobby.watch}/${lobby.game}/${lobby.you?.id}`;
  return keptCards().find((card) => card.owner === owner) ?? { owner, rounds: {} };
}

/** @param {Lobby | null} before @param {Lobby} after */
export function saveOwnRows(before, after) {
  const rows = ownPlayer(after)?.rows;
  if (isBattle(after) || !rows?.length || (before && ownPlayer(before)?.rows === rows)) return;
  const card = cardFor(after);
  card.rounds[after.round] = rows;
  const others = keptCards().filter(({ owner }) => owner !== card.owner);
  browserStore.set("scorecards", [card, ...others].slice(0, MAX_CARDS));
}

/** @param {Lobby} lobby @param {Recap | null} recap */
function ownGrids(lobby, recap) {
  const direction = directionOf(lobby.last_round?.word ?? "");
  /** @type {(title: string, rows: string[]) => string} */
  const grid = (title, rows) => `${title}\n${emojiGrid(rows, direction)}`;
  if (!wasBattle(lobby))
    return Object.entries(cardFor(lobby).rounds).map(([round, rows]) =>
      grid(t.recap.round(Number(round)), rows),
    );
  return runOf(recap, lobby.you?.id).map(({ puzzle = 1, guesses }) =>
    grid(
      t.battleRecap.word(puzzle, ""),
      guesses.map(({ colours }) => colours),
    ),
  );
}

/**
 * Place, score and shapes: no letter, name or code.
 * @param {Lobby} lobby @param {Recap | null} recap A battle's has every board of its runs.
 */
export function resultText(lobby, recap) {
  const standings = lobby.standings ?? [];
  const teams = lobby.team_standings;
  const own = standings.find(({ player }) => player === lobby.you?.id);
  const team = teams.find((standing) => standing.team === own?.team);
  const lines = [
    own ? t.share.result(own.place, standings.length, own.score) : site.name,
    own && wasBattle(lobby) && t.share.battle(battleFacts(own)),
    team && t.share.team(t.teamNames[team.team - 1], team.place, teams.length),
  ];
  const result = winnersOf(standings).length > 0 ? lines.filter(Boolean).join("\n") : t.share.nobodyScored;
  return [result, ...ownGrids(lobby, recap)].join("\n\n");
}
