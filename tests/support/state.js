// What each event does to a snapshot, written from docs/openapi alone: it shares no code with the server or the pages.
const emptyBoard = () => ({ rows: [], solved: false, points: 0, rank: null, elapsed_ms: null });

const effects = {
  player_joined(state, player) {
    state.players.push(player);
  },
  player_changed(state, player) {
    state.players[state.players.findIndex(({ id }) => id === player.id)] = player;
    const { last_round, standings } = state;
    for (const entry of [last_round?.boards, last_round?.standings, standings].flat()) {
      if (entry?.player === player.id) entry.name = player.name;
    }
  },
  player_left(state, { player }) {
    state.players = state.players.filter(({ id }) => id !== player);
  },
  host_changed(state, { player }) {
    state.host = player;
  },
  settings_changed: Object.assign,
  clock_changed: Object.assign,
  clue: Object.assign,
  game_started(state, data) {
    Object.assign(state, data, {
      phase: "countdown",
      round: 0,
      opener: null,
      clue: null,
      last_round: null,
      standings: null,
    });
    for (const player of state.players) {
      Object.assign(player, emptyBoard(), { score: 0, out: false, first_round: 1 });
    }
  },
  round_started(state, data) {
    Object.assign(state, data, { phase: "playing" });
    for (const player of state.players) {
      Object.assign(player, emptyBoard());
      const takesPart = player.playing && !player.out && player.first_round <= data.round;
      if (takesPart && data.opener) player.rows.push(data.opener.colours);
    }
  },
  guess(state, { player: id, colours, solved, points, rank, elapsed_ms }) {
    const player = state.players.find((candidate) => candidate.id === id);
    player.rows.push(colours);
    player.score += points;
    Object.assign(player, { solved, points, rank, elapsed_ms: solved ? elapsed_ms : null });
  },
  round_ended(state, data) {
    Object.assign(state, { phase: "countdown", last_round: data, ends_at: data.ends_at });
  },
  game_ended(state, { standings }) {
    Object.assign(state, { phase: "finished", standings, ends_at: null });
  },
};

/** The state after an event. It may change `state` in place, but never the event. */
export function applyEvent(state, { id, event, data }) {
  if (event === "snapshot") return structuredClone(data);
  if (id === undefined) return state;
  effects[event](state, structuredClone(data));
  state.seq = id;
  return state;
}

/** What is the same in a snapshot for every reader at any moment. */
export function sharedPart({ now, you, code, ...rest }) {
  return rest;
}
