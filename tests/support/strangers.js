// Ways into a game without an invitation: a quick match, a challenge and the crowd.
import { randomUUID } from "node:crypto";
import { expect, Seat } from "./client.js";
import { begin } from "./scenes.js";

const keyed = (key) => (key ? { "idempotency-key": key } : {});

export const tryQuickMatch = (api, body, key) =>
  api.call("POST", "/api/v1/quick-match", { body, headers: keyed(key) });

export async function quickMatch(api, body, key) {
  return new Seat(api, await expect(201, tryQuickMatch(api, body, key)));
}

export async function strangersPlaying(api) {
  return (await expect(200, api.call("GET", "/api/v1/quick-match"))).playing;
}

/** Moves the clock to the end of the lobby's present phase, and gives the snapshot after that. */
export async function outlast(seat, clock) {
  const { ends_at } = await seat.spectator.snapshot();
  clock.advance(ends_at - clock.now());
  return seat.spectator.snapshot();
}

export class Challenge {
  constructor(client, { challenge, url, token }) {
    Object.assign(this, { client, id: challenge, url, token, path: `/api/v1/challenges/${challenge}` });
  }

  static async from(seat, body) {
    return new Challenge(seat.client, await expect(201, seat.call("POST", "/challenges", body)));
  }

  via(client) {
    return new Challenge(client, { challenge: this.id, url: this.url, token: this.token });
  }

  /** As anyone who has the link, or as the browser with that attempt's `key`. */
  read(route = "", key) {
    return this.client.call("GET", this.path + route, { headers: keyed(key) });
  }

  readAsMaker(route = "") {
    return this.client.call("GET", this.path + route, { token: this.token });
  }

  async table() {
    const { table } = await expect(200, this.read());
    return table.map(({ place, name, score }) => `${place} ${name} ${score}`);
  }

  tryAttempt(name, key) {
    return this.client.call("POST", `${this.path}/attempts`, { body: { name }, headers: keyed(key) });
  }

  /** The seat, with the `key` that a browser would keep. */
  async attempt(name, key = randomUUID()) {
    return Object.assign(new Seat(this.client, await expect(201, this.tryAttempt(name, key))), { key });
  }
}

/** Starts an attempt, whose countdown nobody can skip. */
export async function beginAttempt(seat, clock) {
  await seat.press("start");
  await outlast(seat, clock);
  return seat;
}

/** Someone on the watch link, who carries their board from guess to guess. */
export class Viewer {
  board;

  constructor(client, watch) {
    Object.assign(this, { client, path: `/api/v1/watch/${watch}` });
  }

  follow() {
    return this.client.follow(`${this.path}/events`);
  }

  tryGuess(word, board = this.board) {
    return this.client.call("POST", `${this.path}/guesses`, { body: { word, board } });
  }

  async guess(word) {
    const { board, ...row } = await expect(200, this.tryGuess(word));
    this.board = board;
    return row;
  }
}

/** Begins the host's game, and gives a maker of viewers. */
export async function beginBeforeCrowd(host) {
  await begin(host);
  const { watch } = await host.snapshot();
  return (client = host.client) => new Viewer(client, watch);
}
