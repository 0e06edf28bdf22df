// Whatever is typed is played, or the screen says why not.
import { describe, it } from "node:test";
import { useBrowser } from "./support/scenes.js";
import { becomes } from "./support/visitor.js";

const wordsOf = async (visitor) => (await visitor.guesses()).map(({ word }) => word);

describe("a guess", () => {
  const setUp = useBrowser();

  it("outlasts a Wi-Fi login page, whatever its status", async (t) => {
    const { round, proxy } = await setUp(t, { behind: "" });
    const { ada } = await round();
    const played = [];
    for (const [word, status] of Object.entries({ geese: 200, earth: 403 })) {
      proxy.meddle = (_, response) =>
        response.writeHead(status, { "content-type": "text/html" }).end("<h1>Log in</h1>");
      proxy.cutStreams();
      await ada.enter(word);
      await ada.sees(/Still sending/, ".message");
      await ada.sees(/Reconnecting/, ".connection");
      proxy.meddle = null;
      played.push(word);
      await becomes(() => wordsOf(ada), played);
      await ada.sees(/^$/, ".connection");
    }
    // Chromium logs this whatever the page does about it.
    ada.faults = ada.faults.filter((fault) => !fault.startsWith("EventSource's response has a MIME type"));
  });

  it("typed over a refused word takes its place", async (t) => {
    const { ada } = await (await setUp(t)).round();
    await ada.enter("zzzzz");
    await ada.sees(/ZZZZZ is not in the word list/, ".message");
    await ada.enter("house");
    await becomes(() => wordsOf(ada), ["house"]);
    await ada.enter("zzzzz");
    await ada.sees(/ZZZZZ is not in the word list/, ".message");
    await ada.tap("ge");
    await becomes(async () => (await ada.rows()).at(-1).word, "ge");
  });
});
