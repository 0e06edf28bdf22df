// Every screen on the smallest phone and the TV, in the languages that strain a layout most: nothing is cut off,
// and nothing is left in English. TOUR names other languages, and SCREENSHOTS a folder for a picture of each screen.
import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, it } from "node:test";
import { catalogueOf } from "../support/catalogues.js";
import { expect } from "../support/client.js";
import { adminFlags, adminToken } from "../support/operator.js";
import { begin } from "../support/scenes.js";
import { devices } from "./support/browser.js";
import { layoutFaults } from "./support/layout.js";
import { useBrowser } from "./support/scenes.js";

const { TOUR = "ar de el", SCREENSHOTS } = process.env;

/** Runs in the page. Latin words in what is shown or spoken, other than data. */
function latinWords() {
  const page = document.body.cloneNode(true);
  const data = "noscript, #too-old, [translate=no], bdi, .name, .tile, .key, .where > strong, option";
  for (const element of page.querySelectorAll(data)) element.remove();
  const labels = [...page.querySelectorAll("[aria-label]:not(.word, .code)")].map(
    ({ ariaLabel }) => ariaLabel,
  );
  const text = `${page.textContent} ${labels}`.replace(/\u2068.*?\u2069/g, " ");
  // Ids, abbreviations, the names of keys and streamers' jargon are written in Latin letters everywhere.
  return (
    text.replace(/wordrace|Enter|Backspace|stream(ing)?|overlay|[0-9a-f]{16}/g, "").match(/[a-z]{3,}/g) ?? []
  );
}

for (const tag of TOUR.split(" ")) {
  const words = await catalogueOf(tag);
  const [miss, near, answer] = words.home.example.map(([word]) => word);
  const hasOwnScript = !/[a-z]/.test(answer);

  describe(`the screens in ${tag}`, () => {
    const setUp = useBrowser();

    async function arrive(t) {
      const scene = await setUp(t, { flags: adminFlags });
      await expect(200, scene.api.call("GET", "/api/v1/languages")); // The first answer is slow.
      const faults = [];
      t.after(() => assert.deepEqual(faults, []));

      async function look(screen, { page }, selector) {
        await page.locator(selector).first().waitFor();
        await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
        const { width, height } = page.viewportSize();
        const found = await page.evaluate(layoutFaults, { width, smallest: 10, wholeWords: true });
        if (hasOwnScript) found.push(...(await page.evaluate(latinWords)));
        const tooTall = await page.evaluate(() => document.documentElement.scrollHeight > innerHeight);
        if (width > height && tooTall) found.push("the TV scrolls");
        faults.push(...found.map((fault) => `${screen}: ${fault}`));
        if (!SCREENSHOTS) return;
        const dialog = await page.evaluate(() => document.querySelector(".dialog-body")?.scrollHeight ?? 0);
        await page.setViewportSize({ width, height: Math.max(height, dialog + 80) });
        await page.screenshot({ path: join(SCREENSHOTS, `${tag}-${screen}.png`), fullPage: !dialog });
        await page.setViewportSize({ width, height });
      }

      const phone = await scene.visit({ ...devices.smallPhone, locale: tag });
      const unfoldAll = () =>
        phone.page.locator("dialog details, main details:not(.phrases)").evaluateAll((folds) => {
          for (const fold of folds) fold.open = true;
        });

      /** The phone, two rivals through the API, and the TV. */
      async function gathering(rules) {
        const host = await scene.lobby({ language: tag, words: [answer], any_guess: true, ...rules });
        const rivals = await host.joinAll(undefined, undefined);
        for (const seat of [host, ...rivals]) {
          const stream = await seat.follow();
          t.after(() => stream.close());
        }
        const tv = await (await scene.visit({ ...devices.tv, locale: tag })).open(`tv/${host.code}`);
        await phone.open(`join/${host.code}`);
        await look("door", phone, "main.narrow form");
        await phone.press(words.join.submit);
        await phone.waitFor(".waiting");
        return { host, rivals, tv };
      }
      return { ...scene, phone, look, unfoldAll, gathering };
    }

    it("fit at home, in a host's lobby and alone", async (t) => {
      const { phone, look, unfoldAll, seatOf } = await arrive(t);
      await (await phone.open()).waitFor(".home");
      await unfoldAll();
      await look("home", phone, ".home");
      await phone.press(words.home.create);
      await phone.unfold(words.settings.all);
      await phone.waitFor(".rules-form");
      const host = await seatOf(phone);
      await host.call("POST", "/bots", { level: "medium" });
      await unfoldAll();
      await look("lobby", phone, ".chip + .chip, li + li .chip");
      await phone.press(words.ownList.open);
      await phone.page.locator("textarea").fill(`${answer}\n${miss} ${near}\n${near}\n1`);
      await phone.press(words.words.use);
      await look("own-list", phone, ".skipped");
      await phone.closeDialog();
      await phone.press(words.menu.title);
      await phone.waitFor("dialog summary");
      await unfoldAll();
      await look("menu", phone, "dialog .legend");
      await phone.press(words.reportAbuse);
      await look("abuse", phone, "dialog select");
      await phone.closeDialog();
      await host.configure({ rounds: 2 });
      await phone.press(words.menu.title);
      await phone.press(words.challenges.homework);
      await look("homework-form", phone, ".homework-form");
      await phone.press(words.homework.make);
      await look("homework-links", phone, "dialog input[readonly]");
      await phone.page.goto(
        await phone.page.getByRole("link", { name: words.challenge.seeResults }).getAttribute("href"),
      );
      await look("homework-results", phone, `text=${words.homework.copyPrivate}`);

      await (await phone.open("solo")).waitFor('.solo[aria-busy="false"] .key[data-letter]');
      await phone.tap(miss);
      await phone.page.keyboard.press("Enter");
      await look("solo", phone, ".own .tile[data-colour]");
      await phone.press(words.solo.record);
      await look("stats", phone, ".figures");
      await look("no-game", await phone.open("join/BBBBBB"), "main.narrow .card");
      await (await phone.open("admin")).page.getByLabel(words.admin.token).fill(adminToken);
      await phone.press(words.admin.enter);
      await look("admin", phone, ".admin-lobbies a");
      await (await phone.open()).press(words.quick.play);
      await look("quick-match", phone, ".waiting");
    });

    it("fit in a race of teams with a crowd, and in its challenge", async (t) => {
      const { visit, phone, look, gathering, seatOf } = await arrive(t);
      const { host, rivals, tv } = await gathering({ words: [answer, near], teams: 2, crowd: "same_word" });
      const own = await seatOf(phone);
      const viewer = await visit({ ...devices.smallPhone, locale: tag });
      await viewer.open(`watch/${(await host.snapshot()).watch}?play`);
      await look("waiting", phone, ".team-group");
      await look("tv-waiting", tv, ".team-group");

      async function playRound() {
        for (const seat of [...rivals, own]) await seat.guess(miss);
        for (const seat of rivals) if (!(await seat.guess(answer)).solved) await seat.guess(near);
      }
      const solve = async () => (await own.guess(near)).solved || own.guess(answer);
      await begin(host);
      await playRound();
      await look("round", phone, ".own .tile[data-colour]");
      await look("tv-round", tv, ".arena .prize");
      await look("crowd", viewer, ".keyboard");
      await solve();
      await look("reveal", phone, ".row-note");
      await look("tv-reveal", tv, ".answer");
      await look("crowd-reveal", viewer, ".answer");
      await viewer.leave();
      await host.press("skip");
      await playRound();
      await solve();
      await phone.waitFor(".row-note");
      await look("podium", phone, ".podium");
      await look("tv-podium", tv, ".podium");

      const { challenge } = await expect(201, own.call("POST", "/challenges", {}));
      const friend = await visit({ ...devices.smallPhone, locale: tag });
      await look("challenge", await friend.open(`challenge/${challenge}`), "main form");
    });

    it("fit in a battle", async (t) => {
      const { phone, look, gathering } = await arrive(t);
      const { host, rivals, tv } = await gathering({ mode: "battle", words: null });
      await begin(host);
      for (const rival of rivals) await rival.guess(miss);
      await look("battle", phone, ".keyboard");
      await look("tv-battle", tv, ".health-bar");
      await host.press("stop");
      await look("battle-podium", phone, ".podium");
      await look("tv-battle-podium", tv, ".podium");
    });
  });
}
