// What the tests of challenges and of homework share.
import { randomUUID } from "node:crypto";
import { expect, Seat } from "../../support/client.js";
import { eventually } from "../../support/scenes.js";

export const idIn = (link) => link.match(/\/challenge\/([0-9a-f]{16})$/)[1];

export const tableOf = (api, id) => expect(200, api.call("GET", `/api/v1/challenges/${id}`));

/** Takes a seat through the API, and starts its countdown. */
export async function attempt(api, id, name) {
  const request = { body: { name }, headers: { "idempotency-key": randomUUID() } };
  const seat = new Seat(
    api,
    await expect(201, api.call("POST", `/api/v1/challenges/${id}/attempts`, request)),
  );
  await seat.press("start");
  return seat;
}

/** Moves a frozen clock through whatever countdown the seats are in. */
export async function reachRound(clock, seats, round) {
  for (const seat of seats) {
    await eventually(async () => {
      const lobby = await seat.snapshot();
      if (lobby.phase === "countdown" && lobby.ends_at)
        clock.advance(Math.max(0, lobby.ends_at - clock.now()));
      return lobby.phase === "playing" && lobby.round === round;
    });
  }
}

/** Moves a frozen clock on by a countdown, once the visitor is in one. */
export async function sitOutCountdown(clock, visitor, ms) {
  await visitor.waitFor("main.ready, main.reveal");
  clock.advance(ms);
  await visitor.waitFor(".keyboard");
}

export async function accept(visitor, name) {
  await visitor.page.getByLabel("Your name").fill(name);
  await visitor.press("Start the challenge");
}

/** Runs an action that copies, and gives the text. */
export async function copiedDuring(visitor, action) {
  await visitor.page.evaluate(() => {
    window.copied = undefined;
    document.addEventListener("copy", () => Object.assign(window, { copied: document.activeElement.value }));
  });
  await action();
  return eventually(() => visitor.page.evaluate(() => window.copied));
}
