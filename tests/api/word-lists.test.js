import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { expect, refused } from "../support/client.js";
import { begin, changesNothing, gather, race, sharedServer } from "../support/scenes.js";
import { builtInWords } from "../support/words.js";

const fruit = ["mango", "piña", "açaí", "fig"];
const upload = (host, file) => host.call("PUT", "/words", file);
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

describe("a host's word list", () => {
  const server = sharedServer();

  for (const [kind, file, layout] of [
    ["one word a line", "mango\npiña\naçaí\nfig", "list"],
    ["old Mac line ends, capitals and repeats", " Mango \rPIÑA\r\rAçaí\rmango\rfig\r", "list"],
    ["commas", "mango, piña, açaí, fig", "list"],
    ["spaces", "mango piña açaí  fig\n", "list"],
    ["tabs", "mango\tpiña\taçaí\tfig\n", "list"],
    ["numbers", "1. mango\n2) piña\n3 açaí\n10. fig\n", "list"],
    ["bullets and separate accents", "• mango\n- pin\u0303a\n* ac\u0327ai\u0301\n• fig\n", "list"],
    [
      "a UTF-8 table",
      '\ufeffClue,Word\r\n"big, sweet",mango\r\nspiky,piña\r\nberry,açaí\r\nsoft,fig\r\n',
      "table",
    ],
    [
      "a Windows-1252 table",
      Buffer.from("Word;Week\r\nmango;1\r\npiña;1\r\naçaí;2\r\nfig;2\r\n", "latin1"),
      "table",
    ],
    ["a UTF-16 table", utf16("Word\tWeek\r\nmango\t1\r\npiña\t1\r\naçaí\t2\r\nfig\t2\r\n"), "table"],
    ["big-endian UTF-16", utf16("mango\npiña\naçaí\nfig\n").swap16(), "list"],
  ]) {
    test(`${kind} reads rightly`, async () => {
      const { words, read_as } = await expect(200, upload(await server.api.create(), file));
      assert.deepEqual([words, read_as.layout], [fruit, layout]);
    });
  }

  test("what is left out comes back with its line and a reason", async () => {
    const file = "Week 3 spellings\nmango\npassion fruit\nisn't\n\npomegranatish\nx\nfig\n";
    const { words, skipped, skipped_count } = await expect(200, upload(await server.api.create(), file));
    assert.deepEqual([words, skipped_count], [["mango", "fig"], 5]);
    assert.deepEqual(
      skipped.map(({ line, text }) => `${line} ${text}`),
      ["1 Week 3 spellings", "3 passion fruit", "4 isn't", "6 pomegranatish", "7 x"],
    );
    assert.ok(new Set(skipped.map(({ reason }) => reason)).size >= 3);
  });

  test("the report on a file full of rubbish stays small", async () => {
    const file = `mango\n${"é!".repeat(5_000)}\n${"a!\n".repeat(50_000)}`;
    const reply = await upload(await server.api.create(), file);
    assert.ok(reply.body.skipped_count > 1_000 && reply.bytes.length < 100_000);
  });

  test("a file with no words, or one that is not text, is refused and the old list stays", async () => {
    const [ada] = await gather(server.api, { words: fruit });
    await changesNothing(ada, async () => {
      for (const file of ["", " \n\n", "1\n2\n3\n"]) await refused(upload(ada, file), 422, "no_words");
      for (const start of [
        "PK\x03\x04\x14\0\0\0",
        "%PDF-1.7\n",
        "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
        "\x89PNG\r\n\x1a\n\0",
      ]) {
        await refused(
          upload(ada, Buffer.from(`${start}\nstream\nmango\n`, "latin1")),
          422,
          "no_words",
          /CSV/,
        );
      }
    });
    assert.deepEqual(await expect(200, ada.call("GET", "/words")), { words: [...fruit].sort() });
  });

  test("the others learn its size, its supplier and the keys that it needs, and no word", async () => {
    const [ada, bo] = await gather(server.api, { words: null });
    const stream = await bo.follow();
    await ada.supply(fruit);
    const { custom_words, letters, players } = await stream.assertInStep(bo);
    assert.deepEqual([custom_words, players.map(({ knows_words }) => knows_words)], [4, [true, false]]);
    for (const letter of "ñçí") assert.ok(letters.includes(letter), letter);
    assert.doesNotMatch(stream.text, /mango|piña|açaí/);
  });

  test("the keys for a one-word list do not spell it out", async () => {
    const [ada] = await gather(server.api, { words: ["слово"] });
    assert.ok((await ada.snapshot()).letters.length >= 30);
  });

  test("every letter of a known alphabet brings others with it", async () => {
    const [ada] = await gather(server.api, { words: null });
    for (const letter of "ガパッヴがΐășőđėþļľўљ") {
      await ada.supply([`${letter}a`]);
      const { letters } = await ada.snapshot();
      assert.ok(letters.includes(letter) && letters.length >= 5, `${letter} gave ${letters}`);
    }
  });

  test("in a script with no known alphabet, the keys hide a short list among decoys", async () => {
    const [ada] = await gather(server.api, { words: null });
    const keysFor = async (word) => {
      await ada.supply([word]);
      return (await ada.snapshot()).letters;
    };
    for (const word of ["図書館", "사과", "किताब", "แมว", "việt"]) {
      const needed = Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment);
      const keys = await keysFor(word);
      const missing = needed.filter((letter) => /[^a-z]/.test(letter) && !keys.includes(letter));
      assert.deepEqual(missing, []);
      assert.ok(keys.length >= 8, `${word} gave ${keys}`);
    }
    assert.deepEqual(await keysFor("図書館"), await keysFor("国曲餡"));
  });

  test("each round takes its word's length, and listed words are valid guesses", async () => {
    const words = ["zorp", "blix", "кошка", "мышка", "ねこ"];
    const [ada] = await gather(server.api, { words, guests: [] });
    await begin(ada);
    const answers = [];
    while (answers.length < words.length) {
      const { word_length } = await ada.snapshot();
      for (const word of words.filter(({ length }) => length === word_length)) {
        if (!(await ada.guess(word)).solved) continue;
        answers.push(word);
        break;
      }
      if (answers.length < words.length) await ada.press("skip");
    }
    assert.deepEqual(answers.sort(), [...words].sort());
  });

  test("any_guess is suggested only where the dictionary cannot serve the list", async () => {
    const ada = await server.api.create();
    assert.equal((await ada.supply(["apple", "grape", "lemon"])).suggest_any_guess, false);
    assert.equal((await ada.supply(["кошка", "мышка"])).suggest_any_guess, true);
  });

  test("dropping the list brings back the built-in answers", async () => {
    const [ada] = await gather(server.api, { words: ["año"], word_length: 7 });
    const stream = await ada.follow();
    await expect(204, ada.call("DELETE", "/words"));
    const { custom_words, letters, players } = await stream.assertInStep(ada);
    assert.deepEqual([custom_words, letters, players[0].knows_words], [0, [], false]);
    await begin(ada);
    await ada.press("skip");
    assert.ok(builtInWords("everyday", 7).includes((await stream.next("round_ended")).word));
  });

  test("the list cannot change during a game", async () => {
    const [ada] = await race(server.api);
    await refused(upload(ada, "frog\n"), 409, "wrong_phase");
    await refused(ada.call("DELETE", "/words"), 409, "wrong_phase");
  });
});
