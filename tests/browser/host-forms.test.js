// The host's forms say or do what their user expects.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { useBrowser } from "./support/scenes.js";
import { becomes } from "./support/visitor.js";

describe("a host's forms", () => {
  const setUp = useBrowser();

  async function hosting(t, ...guests) {
    const scene = await setUp(t, { behind: "" });
    const ada = await scene.visit();
    await ada.create("Ada");
    const seat = await scene.seatOf(ada);
    await seat.joinAll(...guests);
    const settings = async () => (await seat.snapshot()).settings;
    return { ...scene, ada, seat, settings };
  }

  it("start no game on a number that is refused, and say so plainly", async (t) => {
    const { ada, proxy, settings } = await hosting(t);
    const field = ada.page.getByRole("spinbutton", { name: "Seconds a round", exact: true });
    for (const typed of ["900", "12.5", ""]) {
      await field.fill(typed);
      await ada.press("Start the race");
      await ada.sees("Set seconds a round to a whole number from 10 to 600.", ".toast");
      await becomes(() => field.inputValue(), "90");
    }
    await field.fill("600");
    await ada.press("Start the race");
    await ada.waitFor(".race-bar");
    assert.deepEqual([proxy.sent("POST", /start$/).length, (await settings()).round_seconds], [1, 600]);
  });

  it("keep the seats at or above the head count", async (t) => {
    const { ada, seat, settings } = await hosting(t, "Bo", "Cy", "Di");
    await ada.sees(/4 of 50/);
    await ada.unfold("Who may join");
    await ada.setNumber("Seats", 2);
    await ada.sees(/4 players have seats/, ".toast");
    await ada.setNumber("Seats", 5);
    await ada.sees(/4 of 5\)/);
    await ada.press("Decrease: Seats");
    await becomes(async () => (await settings()).max_players, 4);
    await seat.configure({ max_players: 2 });
    await ada.sees(/Players \(4, no seats free\)/);
  });

  it("warn of a knockout with too few rounds for one winner, and offer enough", async (t) => {
    const { ada, settings } = await hosting(t, ..."BCDEFGH");
    await ada.page.getByLabel(/^Mode/).selectOption("Knockout");
    await ada.sees(/8 players need 6 rounds to leave one/, "[role=status] .notice");
    await ada.press("Play 6 rounds");
    await becomes(async () => (await settings()).rounds, 6);
    assert.deepEqual(await ada.texts(".notice"), []);
  });

  it("hold the list in use, so that words can be added to it", async (t) => {
    const { ada } = await hosting(t);
    await ada.press("Own list");
    await ada.page
      .getByLabel("Upload")
      .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("apple, word, año") });
    await ada.waitFor(".sheet");
    await ada.press("Use these words");
    const box = ada.page.getByLabel("Paste words");
    await becomes(() => box.inputValue(), "apple\nword\naño");
    await ada.page.reload();
    await ada.press("Own list");
    await becomes(() => box.inputValue(), "año\napple\nword\n");
    await ada.page.keyboard.type("pear");
    await ada.press("Use these words");
    await becomes(() => ada.texts(".taken li"), ["año", "apple", "word", "pear"]);
  });

  it("give the server's own reason for having no room for a list", async (t) => {
    const { ada, proxy } = await hosting(t);
    const problem = { code: "busy", detail: "This server holds as many word lists as it may." };
    const headers = { "content-type": "application/problem+json", "retry-after": 600 };
    proxy.meddle = ({ method }, response, forward) =>
      method === "PUT" ? response.writeHead(503, headers).end(JSON.stringify(problem)) : forward();
    await ada.press("Own list");
    await ada.page.getByLabel("Paste words").fill("apple");
    await ada.press("Use these words");
    await ada.sees(problem.detail, "dialog .problem");
  });

  it("tell a host who leaves whom that puts in charge, and then tell everyone", async (t) => {
    const { ada, seat, visit } = await hosting(t);
    await seat.supply(["apple"]);
    const bo = await (await visit()).join(seat.code, "Bo");
    const cy = await (await visit()).join(seat.code, "Cy");
    await ada.menu();
    await ada.press("Leave the game");
    await ada.sees(/Bo becomes the host/, "dialog");
    await ada.press("Leave");
    await bo.sees("You are the host now.", "[role=status] .toast");
    await cy.sees("Bo is the host now.", "[role=status] .toast");
    await bo.unfold("Change the rules");
    await bo.press("Own list");
    await bo.sees(/Yours would replace it/, "dialog");
  });
});
