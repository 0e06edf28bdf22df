// Which language a page speaks, and that what the server says is put into it.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { catalogueOf, readJson, tags } from "../support/catalogues.js";
import { copiedDuring } from "./support/challenges.js";
import { useBrowser } from "./support/scenes.js";
import { becomes } from "./support/visitor.js";

const [de, el, ru] = await Promise.all(["de", "el", "ru"].map(catalogueOf));
const plain = (text) => text.replace(/[\u2068\u2069]/g, "");
const languageOf = ({ page }) => page.evaluate(() => `${document.documentElement.lang} ${document.dir}`);

function cataloguesFetchedBy({ page }) {
  const names = new Set();
  page.on("request", (request) => names.add(request.url().match(/\/((words|later)-\w+)\.js/)?.[1]));
  return () => [...names].filter(Boolean);
}

describe("the language of the screens", () => {
  const setUp = useBrowser();

  it("is the browser's, or else English, and no other is fetched", async (t) => {
    const { visit } = await setUp(t);
    const cases = [...tags.map((tag) => [tag, tag]), ["pt-PT", "pt"], ["nb-NO", "en"], ["uk", "en"]];
    for (const [locale, tag] of cases) {
      const words = await catalogueOf(tag);
      const ada = await visit({ locale });
      const fetched = cataloguesFetchedBy(ada);
      await (await ada.open()).sees(words.home.title, "h1");
      assert.deepEqual([await languageOf(ada), fetched()], [`${tag} ${words.direction}`, [`words-${tag}`]]);
      await ada.leave();
    }
  });

  it("gives a new game its words, its names and its link's card", async (t) => {
    const { api, visit, seatOf } = await setUp(t);
    const ada = await (await visit({ locale: "de-AT" })).open();
    await ada.press(de.home.create);
    await ada.waitFor(".waiting");
    const { settings, players } = await (await seatOf(ada)).snapshot();
    assert.equal(settings.language, "de");
    const animals = readJson("translations/de/names.json").flatMap((group) => group.animals);
    assert.ok(
      animals.some((animal) => players[0].name.endsWith(animal)),
      players[0].name,
    );

    const { pathname, search } = new URL(await copiedDuring(ada, () => ada.press(de.invite.copyLink)));
    const { text } = await api.call("GET", pathname + search);
    assert.ok(text.includes(readJson("translations/de/page.json").cards.join.title), text);
    await (await (await visit()).open(pathname.slice(1) + search)).sees(/Join .*’s game/, "h1");

    await (await ada.open("solo")).waitFor('.key[data-letter="ü"]');
  });

  it("follows a preference at once and after a reload, for one player only", async (t) => {
    const { visit, round } = await setUp(t);
    const { ada, host } = await round({ late_join: "now" });
    const cy = await (await visit()).join(host.code, "Cy");
    await ada.guess("crane");
    await ada.menu("Preferences");
    await ada.page.getByLabel("Language of the screens").selectOption("el");
    await ada.sees(el.menu.title, "#dialog-title");
    await ada.closeDialog();
    await ada.page.reload();
    await ada.sees(new RegExp(el.game.round(1, 1)));
    await cy.sees(/Round 1 of 1/);
    await becomes(() => ada.guesses(), [{ word: "crane", colours: "BBBBG" }]);

    await ada.press(el.menu.title);
    await ada.unfold(el.preferences.title);
    await ada.page.getByLabel(el.preferences.language.label).selectOption("auto");
    await ada.sees("Menu", "#dialog-title");
  });

  it("waits for a catalogue that fails at first, and keeps the old one if a new one fails", async (t) => {
    const ada = await (await setUp(t)).visit({ locale: "de" });
    await ada.page.route("**/words-*.js?*", (route) =>
      /words-de.*try=/.test(route.request().url()) ? route.continue() : route.abort(),
    );
    await (await ada.open()).sees(de.home.title, "h1");
    await ada.press(de.preferences.title);
    await ada.page.getByLabel(de.preferences.language.label).selectOption("el");
    await ada.sees(de.notLoaded.text, ".toast");
    assert.equal(await languageOf(ada), "de ltr");
  });

  it("is also that of a refusal, with its parameters", async (t) => {
    const { round } = await setUp(t);
    const { ada, host } = await round({ hard_mode: true });
    await ada.guess("thumb");
    await ada.page.evaluate(() => localStorage.setItem("wordrace.preferences", '{"language":"ru"}'));
    await ada.open(`join/${host.code}`);
    await ada.enter("earth");
    await ada.sees(plain(ru.reasons.letter_moved({ position: 1, letter: "T" })), ".message p");
  });

  it("lists a refusal's numbers as the language does", async (t) => {
    const ada = await (await (await setUp(t)).visit({ locale: "de" })).open();
    await ada.press(de.home.create);
    await ada.unfold(de.settings.all);
    // The form offers only what can be had, so its request is changed on the way.
    await ada.page.route("**/settings", (route) =>
      route.continue({ postData: { language: "ar", word_length: 2 } }),
    );
    await ada.page.getByRole("combobox", { name: de.settings.word_length.label }).selectOption("6");
    await ada.sees(/nur die Längen 3, 4, 5, 6, 7 und 8\./, ".toast");
  });

  it("is also that of the notes on a word list", async (t) => {
    const ada = await (await (await setUp(t)).visit({ locale: "ru" })).open();
    await ada.press(ru.home.create);
    await ada.unfold(ru.settings.all);
    await ada.press(ru.ownList.open);
    const paste = async (list) => {
      await ada.page.locator("textarea").fill(list);
      await ada.press(ru.words.use);
    };
    await paste("1");
    const why = ru.reasons.skip_no_letters;
    await ada.sees(plain(ru.reasons.no_words({ line: 1, text: "1", why })), "dialog > div > div > .problem");
    await paste("щука\nя\nрыба");
    await ada.sees(`2\nя\n${ru.reasons.skip_too_short}`, ".skipped td");
    assert.ok((await ada.texts("dialog p")).includes(ru.reasons.read_lines));
  });
});
