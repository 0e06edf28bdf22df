// A host's list as a table: its options, its clues, and workbooks.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { expect, refused } from "../support/client.js";
import { changesNothing, gather, serve, sharedServer } from "../support/scenes.js";
import { rowsOf, sharedCell, textCell, workbook, workbookParts, zip } from "../support/workbook.js";

const upload = (host, file, query = "") => host.call("PUT", `/words?${query}`, file);
const stored = (host) => expect(200, host.call("GET", "/words"));
const farm = "Nr;English;Spanish\n1;sheep;la oveja\n2;horse;el caballo\n";

describe("a host's table", () => {
  const server = sharedServer();
  const hostIn = (language) => server.api.create({ settings: { language } });

  test("a dry run shows the table, as the lobby's language reads it, and stores nothing", async () => {
    const ada = await hostIn("es");
    await ada.supply(["perro"]);
    await changesNothing(ada, async () => {
      const { words, clues, columns, articles_dropped, read_as } = await expect(
        200,
        upload(ada, farm, "dry_run=true"),
      );
      assert.deepEqual([words, clues, articles_dropped], [["oveja", "caballo"], 2, 2]);
      assert.deepEqual([read_as.column_number, read_as.clue_column, read_as.header], [3, 2, true]);
      assert.deepEqual(columns, [
        { name: "Nr", sample: ["1", "2"] },
        { name: "English", sample: ["sheep", "horse"] },
        { name: "Spanish", sample: ["la oveja", "el caballo"] },
      ]);
    });
    assert.deepEqual(await stored(ada), { words: ["perro"] });
  });

  test("only the host may have a file read", async () => {
    const [, bo] = await gather(server.api);
    await refused(upload(bo, farm, "dry_run=true"), 403, "not_host");
  });

  test("what the host picks is what is stored", async () => {
    const ada = await hostIn("es");
    await expect(200, upload(ada, farm, "column=2&clue_column=3&dry_run=false"));
    assert.deepEqual(await stored(ada), {
      words: ["horse", "sheep"],
      clues: { horse: "el caballo", sheep: "la oveja" },
    });
    await expect(200, upload(ada, farm, "column=2&clue_column=0&header=false"));
    assert.deepEqual(await stored(ada), { words: ["english", "horse", "sheep"] });
  });

  test("a second reading comes as the option that gives it", async () => {
    const ada = await hostIn("en");
    const file = "oveja,sheep\ncaballo,horse\n";
    const { words, other_reading } = await expect(200, upload(ada, file));
    const other = await expect(200, upload(ada, file, new URLSearchParams(other_reading)));
    assert.deepEqual(
      [words, other.words],
      [
        ["oveja", "caballo"],
        ["sheep", "horse"],
      ],
    );
  });

  test("a code page is never guessed against the language, but can be named", async () => {
    const ada = await hostIn("pl");
    const file = Buffer.from("r\xeaka\n\xb3\xb9ka\n", "latin1");
    await refused(upload(ada, file), 422, "no_words", /rêka.*charset/);
    assert.deepEqual((await expect(200, upload(ada, file, "charset=windows-1250"))).words, ["ręka", "łąka"]);
  });

  test("a bad option is refused by name, and the list stays", async () => {
    const [ada] = await gather(server.api);
    await changesNothing(ada, async () => {
      for (const query of ["column=-1", "clue_column=two", "header=yes", "dry_run=1", "charset=%ff%00x"])
        await refused(upload(ada, farm, query), 400, "bad_request", new RegExp(query.split("=")[0]));
      await refused(upload(ada, farm, "column=4"), 422, "no_words", /no column 4: the file has 3/);
    });
  });

  test("JSON objects give words and clues", async () => {
    const ada = await hostIn("en");
    await expect(
      200,
      upload(ada, JSON.stringify([{ word: "word", clue: "A unit of speech" }, { word: "coot" }])),
    );
    assert.deepEqual(await stored(ada), { words: ["coot", "word"], clues: { word: "A unit of speech" } });
  });

  test("a workbook's cells keep their places, whichever way their text is held", async () => {
    const strings = [
      "<t>Word</t>",
      '<r><rPr><b/></rPr><t>co</t></r><r><t>ot</t></r><rPh sb="0" eb="1"><t>クート</t></rPh>',
      '<r><t>black</t></r><r><t xml:space="preserve"> </t></r><r><t>&amp;_x000D_white</t></r>',
    ];
    const rows = `
      <row r="2">${sharedCell("B2", 0)}${textCell("D2", "Hint")}</row>
      <row r="3"><c r="A3" s="1"/>${sharedCell("B3", 1)}${sharedCell("D3", 2)}</row>
      <row r="6"><c r="B6" t="str"><f>LOWER(Z1)</f><v>carp</v></c></row>
      <row><c/><c t="b"><v>1</v></c><c/><c><v>42</v></c></row>
      <row r="9">${textCell("B9", "sea lion")}</row>`;
    const ada = await hostIn("en");
    const { words, skipped } = await expect(200, upload(ada, workbook([{ rows }], strings)));
    assert.deepEqual([words, skipped.map(({ line }) => line)], [["coot", "carp", "true"], [9]]);
    assert.deepEqual((await stored(ada)).clues, { coot: "black & white", true: "42" });
  });

  test("the first visible sheet with words is read, and named", async () => {
    const file = workbook([
      { name: "Empty", rows: "" },
      { name: "Read me", rows: rowsOf([["Notes"], ["Made for year 4"]]) },
      { name: "Old", state: "hidden", rows: rowsOf([["pike"], ["perch"]]) },
      { name: "Ponds", rows: rowsOf([["coot"], ["carp"]]) },
      { name: "Seas", rows: rowsOf([["cod"], ["eel"]]) },
    ]);
    const { words, read_as } = await expect(200, upload(await hostIn("en"), file));
    assert.deepEqual([words, read_as.note.includes("“Ponds”")], [["coot", "carp"], true]);
  });

  test("a workbook that cannot be read is refused with its cause", async () => {
    const [ada] = await gather(server.api);
    const rows = rowsOf([["coot"], ["carp"]]);
    const swollen = workbookParts([{ rows: rows + " ".repeat(3_000_000) }]);
    const repeats = `<row>${sharedCell("", 0)}</row>`.repeat(1_000);
    const flipped = workbook([{ rows }]);
    flipped[flipped.indexOf("xl/worksheets/0.xml") + 40] ^= 0x10;
    await changesNothing(ada, async () => {
      for (const [file, cause] of [
        [zip({ "word/document.xml": "<document/>" }), /a document/],
        [workbook([{ rows }]).subarray(0, -30), /damaged/],
        [flipped, /damaged.*0\.xml/],
        [workbook([{ rows: "<row>" }]), /damaged.*0\.xml/],
        [workbook([{ rows: `<row>${sharedCell("A1", 7)}</row>` }]), /damaged/],
        [workbook([{ rows: "" }]), /No visible sheet/],
        [zip(swollen), /more than 2 MiB/],
        [zip(swollen, 100), /more than 2 MiB|damaged/],
        [workbook([{ rows: repeats }], [`<t>${"a".repeat(100_000)}</t>`]), /more than 256 KiB/],
        [workbook([{ rows: `<row r="4000000000">${textCell("A1", "coot")}</row>` }]), /more than 256 KiB/],
      ]) {
        await refused(upload(ada, file), 422, "no_words", cause);
      }
    });
  });
});

test("dry runs do not use up the lists that a host may send", async (t) => {
  const { api } = await serve(t, { rateLimits: true });
  const ada = await api.create();
  for (let pick = 0; pick < 30; pick++) await expect(200, upload(ada, farm, "dry_run=true"));
  await expect(200, upload(ada, farm));
});
