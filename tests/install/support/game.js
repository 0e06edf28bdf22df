import assert from "node:assert/strict";
import { Client, expect } from "../../support/client.js";
import { race } from "../../support/scenes.js";
import { deduce } from "../../support/words.js";

/** Loads the page and plays a game on the built-in words, both of which must be inside the program. */
export async function playGame(url) {
  const api = new Client(url);
  assert.match(await expect(200, api.call("GET", "/")), /static\/app\.js/);
  assert.match(await expect(200, api.call("GET", "/static/app.js")), /import\b/);

  const [host, guest] = await race(api, { words: null, round_seconds: 300, max_guesses: 10 });
  const tv = await host.spectator.follow();
  await deduce(host);
  await deduce(guest);
  const { standings } = await tv.next("game_ended");
  tv.close();
  assert.deepEqual(
    standings.map(({ name, solved }) => [name, solved]),
    [
      ["Ada", 1],
      ["Bo", 1],
    ],
  );
  return host;
}

/** The loopback URL of a launched server, once it serves. */
export async function urlOf(server) {
  const [, port] = await server.printed(/Local: +http:\/\/\S+:(\d+)\n/);
  return `http://127.0.0.1:${port}`;
}
