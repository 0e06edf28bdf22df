// Plays a round on the test build, and saves the manual's pictures of it in docs/images.
import { describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { devices } from "../browser/support/browser.js";
import { useBrowser } from "../browser/support/scenes.js";
import { begin } from "../support/scenes.js";

const pathOf = (name) => fileURLToPath(new URL(`../../docs/images/${name}.png`, import.meta.url));
const tries = [
  ["crane", "store", "those"],
  ["audio", "roset", "shone", "those"],
  ["light", "earth"],
  ["plant", "mouse", "chose"],
  ["build"],
];

describe("the manual's pictures", () => {
  const setUp = useBrowser();

  it("are taken", async (t) => {
    const { visit, lobby, seatOf } = await setUp(t);
    const host = await lobby({ words: ["those"], rounds: 1, round_seconds: 90, any_guess: true });
    const laptop = await (await visit()).join(host.code, "");
    const phones = [];
    for (const locale of ["en", "de", "ar"]) {
      const phone = await (await visit({ ...devices.phone, locale })).open(`join/${host.code}`);
      await phone.page.locator("main form .primary").click();
      await phone.waitFor(".waiting");
      phones.push(phone);
    }
    const seats = await Promise.all([...phones, laptop].map(seatOf));
    for (const seat of await host.joinAll(undefined, undefined)) {
      const stream = await seat.follow();
      t.after(() => stream.close());
      seats.unshift(seat);
    }
    const tv = await (await visit({ ...devices.laptop, colorScheme: "dark" })).open(`tv/${host.code}`);
    await begin(host);
    for (const [index, seat] of seats.entries())
      for (const word of tries[index] ?? ["slate", "horse"]) await seat.guess(word);
    await laptop.page.keyboard.type("tho");
    await tv.page.waitForTimeout(1500);
    await tv.page.screenshot({ path: pathOf("tv") });
    await laptop.page.screenshot({ path: pathOf("game") });

    const shots = [await phones[0].page.screenshot()];
    for (const seat of seats.slice(2)) await seat.guess("those");
    for (const { page } of phones.slice(1)) await page.locator(".row-note").first().waitFor();
    await phones[2].page.locator(".answer").scrollIntoViewIfNeeded();
    for (const { page } of phones.slice(1)) shots.push(await page.screenshot());
    const { page } = await visit({ viewport: { width: 1250, height: 884 } });
    const pictures = shots.map((shot) => `<img src="data:image/png;base64,${shot.toString("base64")}">`);
    await page.setContent(
      `<style>body{margin:20px;display:flex;gap:20px;background:#1f1747}img{border-radius:20px}</style>${pictures.join("")}`,
    );
    await page.screenshot({ path: pathOf("phones") });
  });
});
