import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { expect, refused } from "../support/client.js";
import { begin, gather, race, sharedServer } from "../support/scenes.js";
import { stillPossible } from "../support/words.js";
import { jotto } from "./solo/games.js";

const TAGS = "en ar da de el es fr it nl pl pt ro ru sv tr".split(" ");

describe("the built-in languages", () => {
  const server = sharedServer();
  const read = (route) => expect(200, server.api.call("GET", `/api/v1/languages${route}`));
  const language = async (tag) => (await read("")).languages.find((each) => each.tag === tag);
  const answers = async (tag, length = 5) => (await read(`/${tag}/answers?length=${length}`)).words;
  const fold = ({ folds }, word) => [...word].map((letter) => folds[letter] ?? letter).join("");

  test("are fifteen, and only Arabic runs from right to left", async () => {
    const { languages } = await read("");
    assert.deepEqual(
      languages.map(({ tag }) => tag),
      TAGS,
    );
    assert.deepEqual(
      languages.filter(({ direction }) => direction === "rtl").map(({ name }) => name),
      ["العربية"],
    );
    await refused(server.api.call("GET", "/api/v1/languages/fi/answers"), 404, "not_found", /"sv" or "tr"/);
    await refused(
      server.api.call("GET", "/api/v1/languages/es/answers?length=13"),
      400,
      "bad_request",
      /2 to 12/,
    );
  });

  for (const tag of TAGS) {
    test(`${tag} has answers of each length that it offers, and its keyboard alone wins a round`, async () => {
      const entry = await language(tag);
      const keys = new Set(entry.keyboard.join(""));
      for (let length = 2; length <= 12; length++) {
        const words = await answers(tag, length);
        assert.ok(
          entry.lengths.includes(length) ? words.length >= (length === 5 ? 600 : 20) : words.length === 0,
        );
        const untypable = (word) =>
          [...word].length !== length || [...fold(entry, word)].some((key) => !keys.has(key));
        assert.deepEqual(words.filter(untypable), []);
      }

      const [ada] = await gather(server.api, {
        words: null,
        guests: [],
        language: tag,
        random_opener: true,
        hard_mode: true,
        max_guesses: 12,
      });
      const bot = await expect(201, ada.call("POST", "/bots", { level: "hard" }));
      await begin(ada);
      const spellings = await answers(tag);
      const typed = spellings.map((word) => fold(entry, word));
      const { opener } = await ada.snapshot();
      assert.ok(spellings.includes(opener.word));
      const rows = [{ word: fold(entry, opener.word), colours: opener.colours }];
      while (!rows.at(-1).solved) rows.push(await ada.guess(stillPossible(typed, rows)[0]));

      const { word, boards } = (await ada.snapshot()).last_round;
      assert.equal(word, spellings[typed.indexOf(rows.at(-1).word)]);
      assert.equal(boards.find(({ player }) => player === bot.id).words.at(-1), word);
      assert.equal((await expect(200, ada.call("GET", "/rounds/1"))).list_size, spellings.length);
    });
  }

  test("inflections are guesses, and another language's words are not", async () => {
    for (const [tag, answer, inflected] of [
      ["es", "perro", "comió"],
      ["de", "katze", "Hände"],
      ["pl", "droga", "kotem"],
      ["ru", "выдра", "ДОМОМ"],
      ["fr", "table", "sœur"],
    ]) {
      const [ada] = await race(server.api, { words: [answer], language: tag });
      assert.equal((await ada.guess(inflected)).colours.length, 5);
      await refused(ada.tryGuess("those"), 422, "not_a_word");
    }
  });

  test("a setting that a language cannot serve is refused with what it can", async () => {
    const [ada] = await gather(server.api, { words: null, word_length: 2 });
    const patch = (settings) => ada.call("PATCH", "/settings", settings);
    const { parameters } = await refused(
      patch({ language: "ar" }),
      422,
      "bad_setting",
      /^word_length must be one of 3, 4, 5, 6, 7, 8 in/,
    );
    assert.deepEqual(parameters.lengths, [3, 4, 5, 6, 7, 8]);
    for (const language of ["fi", "ES", 5])
      await refused(patch({ language }), 422, "bad_setting", /^language must be "en", /);
    await refused(
      server.api.call("POST", "/api/v1/lobbies", { body: { settings: { language: "fi" } } }),
      422,
      "bad_setting",
    );
    assert.equal((await ada.configure({ language: "ar", word_length: 4 })).language, "ar");
  });

  for (const [settings, answer, guess, colours] of [
    [{ language: "fr" }, "mère", "mere", "GGGG"],
    [{ language: "fr", accents: "exact" }, "mère", "mere", "GBGG"],
    [{ language: "es" }, "árbol", "arbol", "GGGGG"],
    [{ language: "es" }, "año", "ano", "GBG"],
    [{ language: "es", accents: "ignored" }, "año", "ano", "GGG"],
    [{ language: "el" }, "γάτα", "γατα", "GGGG"],
    [{ language: "ru" }, "ёжик", "ежик", "GGGG"],
    [{ language: "tr" }, "kapı", "KAPI", "GGGG"],
    [{ language: "tr" }, "kapı", "KAPİ", "GGGB"],
    [{}, "mère", "mere", "GBGG"],
    [{ accents: "ignored" }, "łódź", "lodz", "GGGG"],
    [{}, "מלכה", "עולם", "BBYY"],
    [{}, "σώμα", "ένας", "BBYY"],
    [{ accents: "exact" }, "סֵפֶר", "ספר", "GGG"],
    [{}, "قَلَم", "قلم", "GGG"],
    [{}, "соба́ка", "собака", "GGGGGG"],
    [{}, "گل\u200cها", "گلها", "GGGG"],
    [{}, "کتاب", "كتاب", "GGGG"],
    [{}, "မင်္ဂလာ", "မင်္ဂလာ", "GGGG"],
  ]) {
    test(`with ${JSON.stringify(settings)}, ${guess} against ${answer} is ${colours}`, async () => {
      const [ada] = await race(server.api, { words: [answer], any_guess: true, ...settings });
      assert.equal((await ada.guess(guess)).colours, colours);
      await ada.press("stop");
      assert.equal((await ada.snapshot()).last_round.word, answer);
    });
  }

  test("any word of a host's list is a guess, with its accents as the lobby counts them", async () => {
    const words = ["zzázz", "zzézz", "zzñzz"];
    const [usual] = await race(server.api, { words, language: "es" });
    await usual.guess("zzazz");
    const [exact] = await race(server.api, { words, language: "es", accents: "exact" });
    await refused(exact.tryGuess("zzazz"), 422, "not_a_word");
    await exact.guess("árbol");
    const [ignored] = await race(server.api, { words, language: "es", accents: "ignored" });
    await ignored.guess("ninos");
    await ignored.guess("zznzz");
  });

  test("a list that was read in English can be won in French, and bots play at a length without answers", async () => {
    const [ada] = await gather(server.api, { words: ["œu"], guests: [], random_opener: true });
    await ada.configure({ language: "fr" });
    await expect(201, ada.call("POST", "/bots", { level: "hard" }));
    await begin(ada);
    assert.equal((await ada.snapshot()).opener, null);
    assert.ok((await ada.guess("œu")).solved);
    assert.ok((await ada.snapshot()).last_round.boards[1].words.length > 0);
  });

  test("a list that was read in English, with cedillas, can be won in Romanian", async () => {
    const [ada] = await gather(server.api, { words: ["ţară"] });
    await ada.configure({ language: "ro" });
    await begin(ada);
    assert.ok((await ada.guess("țară")).solved);
  });

  test("a word with a sign in its spelling is won as it was written", async () => {
    for (const word of ["м'яч", "ג׳ירפה", "col·legi"]) {
      const [ada] = await race(server.api, { words: [word] });
      assert.ok((await ada.guess(word)).solved, word);
    }
  });

  test("each has its own daily word of Jotto, revealed in its true spelling", async () => {
    const api = jotto(server.api);
    const entry = await language("el");
    const { stats } = await api.lose(await api.start("?language=el&daily=true"));
    assert.ok((await answers("el")).includes(stats.puzzleWord));
    assert.deepEqual([stats.language, stats.puzzleLength], ["el", 5]);
    const again = await api.start("?language=el&daily=true&realWords=true");
    assert.ok((await api.guess(again, fold(entry, stats.puzzleWord).toUpperCase())).stats.victory);
    assert.match(
      (await api.tryStart("?language=ar&letters=12")).body.detailedMessage,
      /^letters must be one of 3/,
    );
  });
});
