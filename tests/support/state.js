// What each event does to a snapshot, written from docs/openapi alone: it shares no code with the server or the pages.
const emptyBoard = () => ({ rows: [], solved: false, points: 0, rank: null, elapsed_ms: null });

const effects = {
  player_joined(state, player) {
    state.players.push(player);
  },
  player_changed(state, player) {
    state.players[state.players.findIndex(({ id }) => id === player.id)] = player;
    const { last_round, standings, series } = state;
    for (const entry of [
      last_round?.boards,
      last_round?.standings,
      standings,
      ...Object.values(series),
    ].flat()) {
      if (entry?.player === player.id) entry.name = player.name;
    }
  },
  player_left(state, { player, reason }) {
    state.players = state.players.filter(({ id }) => id !== player);
    if (state.rightful_host === player) state.rightful_host = 1;
    if (reason !== "removed" && state.purpose !== "quick_match") return;
    for (const table of ["tonight", "all_time"]) {
      state.series[table] = state.series[table].filter((row) => row.player !== player);
    }
  },
  host_changed(state, { player, rightful }) {
    state.host = player;
    if (rightful) state.rightful_host = player;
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
      team_standings: [],
      highlights: [],
      changed_rules: [],
    });
    for (const player of state.players) {
      Object.assign(player, emptyBoard(), { score: 0, out: false, first_round: 1, ready: false });
      for (const field of ["puzzle", "word_length", "words_solved", "health", "out_ms"]) delete player[field];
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
  guess(state, { player: id, colours, solved, points, rank, elapsed_ms, puzzle }) {
    const player = state.players.find((candidate) => candidate.id === id);
    player.rows.push(colours);
    player.score += points;
    Object.assign(player, { solved, points, rank, elapsed_ms: solved ? elapsed_ms : null });
    if (puzzle && solved) player.words_solved += 1;
  },
  puzzle_started(state, { player: id, puzzle, word_length }) {
    const player = state.players.find((candidate) => candidate.id === id);
    Object.assign(player, emptyBoard(), { puzzle, word_length, words_solved: player.words_solved ?? 0 });
  },
  health(state, { players }) {
    for (const { player, health } of players) state.players.find(({ id }) => id === player).health = health;
  },
  round_ended(state, data) {
    const { ends_at, team_standings } = data;
    Object.assign(state, { phase: "countdown", last_round: data, ends_at, team_standings });
  },
  game_ended(state, data) {
    Object.assign(state, data, { phase: "finished", ends_at: null });
  },
  night_ended(state) {
    state.series.tonight = [];
    for (const player of state.players) player.ready = false;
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
export function sharedPart({ now, you, code, challenge, ...rest }) {
  return rest;
}
