// Given letters and rivals' words come only in a snapshot. This fetches one when they are missing, and takes
// nothing else from it, so that the stream alone goes on telling what happens and in which order.
import { asRefusal, send } from "../lib/http.js";
import { sleep } from "../lib/time.js";
import { hasRowToFill, mayPeek, ownPlayer, takesPart } from "./selectors.js";

/** @import { Source } from "./connection.js" */
/** @import { Session } from "./session.js" */
/** @import { Lobby } from "./types.js" */

const GAP_MS = 1000;
/** A large room has many who peek, and a large snapshot. */
const GAP_MS_PER_PLAYER = 50;

/** @param {Lobby} lobby */
function isMissingSomething(lobby) {
  const { you, players } = lobby;
  if (hasRowToFill(lobby)) return Boolean(ownPlayer(lobby)?.help) && !you?.given;
  const rivals = mayPeek(lobby)
    ? players.filter((each) => each.id !== you?.id && takesPart(lobby, each))
    : [];
  return rivals.some(({ id, rows }) => rows.length > (you?.others?.[id]?.length ?? 0));
}

/** @param {Session} session @param {Source} source */
export function keepOwnPartFresh(session, { path, token, signal }) {
  let reading = false;
  async function read() {
    const { lobby, ending } = session;
    if (reading || ending || signal.aborted || !lobby || !isMissingSomething(lobby)) return;
    reading = true;
    let gapMs = Math.max(GAP_MS, GAP_MS_PER_PLAYER * lobby.players.length);
    try {
      const { body } = await send("GET", path, { token, signal });
      session.apply({ type: "own_part_read", data: body });
      // The next word may be needed at any moment.
      if (session.lobby?.you?.given && hasRowToFill(session.lobby)) gapMs = 0;
    } catch (error) {
      gapMs = GAP_MS + asRefusal(error).retryAfterMs;
    }
    await sleep(gapMs, signal);
    reading = false;
    read();
  }
  session.onChange(read);
}
