import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { expect, refused } from "../support/client.js";
import { adminToken, Operator } from "../support/operator.js";
import { attend, gather, inParallel, race } from "../support/scenes.js";
import { sharedCluster } from "./support/cluster.js";

describe("the operator of a cluster", () => {
  const cluster = sharedCluster({ each: () => ({ env: { WORDRACE_ADMIN_TOKEN: adminToken } }) });
  const operatorAt = (index) => new Operator(cluster.nodes[index].api);

  test("lists every node's lobbies from any", async () => {
    const codes = await inParallel(200, async (index) => (await cluster.nodes[index % 2].api.create()).code);
    const listed = new Set((await operatorAt(2).lobbies()).map(({ code }) => code));
    assert.deepEqual([...listed].sort(), codes.sort());
  });

  test("reads reports that were made at once on three nodes", async () => {
    const seats = cluster.spread(await gather(cluster.api, { guests: ["Bo", "Cy"] }));
    await Promise.all(
      seats.map((seat) =>
        expect(204, seat.call("POST", "/abuse-reports", { about: "name", player: seat.id })),
      ),
    );
    assert.deepEqual((await operatorAt(0).reports()).map(({ name }) => name).sort(), ["Ada", "Bo", "Cy"]);
  });

  test("closes a lobby on every node", async () => {
    const seats = cluster.spread(await race(cluster.api));
    const streams = await attend(seats);
    await operatorAt(2).close(seats[0].code);
    for (const stream of streams) assert.equal(await stream.closing(), "expired");
    await refused(seats[1].tryGuess("those"), 404, "lobby_not_found");
  });
});
