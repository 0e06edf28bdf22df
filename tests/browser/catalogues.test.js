// Every catalogue says all that the English one does, and the client uses all of it.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { describe, it } from "node:test";
import ts from "typescript";
import { catalogueOf, leavesOf, pathOf, readJson, scriptsOf, tags } from "../support/catalogues.js";

/** The page never sends what earns these, or they belong to the single-player APIs, which give no reasons. */
const forProgramsOnly =
  `bad_escape bad_host bad_http bad_prefix bad_target bad_teams body_not_json body_not_object
  body_not_utf8 chunked_not_last coding_in_http_1_0 day_out_of_reach day_without_daily field_missing
  field_not_array field_not_choice field_not_flag field_not_number field_not_object field_not_text
  game_busy game_over game_token_damaged game_token_needed guess_length guess_not_text host_missing
  name_not_utf8 no_such_charset no_such_file no_such_game no_such_language no_such_reaction no_such_setting
  not_a_choice not_a_finished_word not_a_flag only_chunked say_hi server_full_of_games
  short_idempotency_key store_failed two_framings wrong_method`.split(/\s+/);
// A `cause` is a library's English, so a translation does without it.
const sentences = Object.entries(readJson("src/http/sentences.json"))
  .filter(([reason]) => !forProgramsOnly.includes(reason))
  .map(([reason, sentence]) => [reason, sentence.replace("{cause}", "")]);
const textParameters = "header language letter letters mode name part sheet text why".split(" ");

const english = await catalogueOf("en");
const program = ts.createProgram([pathOf("static/app.js")], {
  allowJs: true,
  checkJs: true,
  strict: true,
  types: [],
  target: ts.ScriptTarget.ES2022,
});
const checker = program.getTypeChecker();
const englishType = checker.getTypeOfSymbol(
  checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(pathOf("static/later-strings.js"))))
    .find(({ name }) => name === "t"),
);

function nodesOf(node, found = []) {
  found.push(node);
  ts.forEachChild(node, (child) => void nodesOf(child, found));
  return found;
}

function typeAt(path) {
  return path.split(".").reduce((type, key) => {
    const property = type.getProperty(key);
    if (property) return checker.getTypeOfSymbol(property);
    return type.getStringIndexType() ?? type.getNumberIndexType();
  }, englishType);
}

const limits = {
  lobby_idle_seconds: 41 * 3600,
  kept_idle_seconds: 43 * 86_400,
  settings: { word_length: { min: 47, max: 53 } },
};
const numbers = [37, 17, 29];

/** Values of a parameter's type that can be found again in a sentence. */
function samplesOf(type, place, parameter) {
  const day = `2031-03-${17 + 12 * place}`;
  if (parameter === "at") return [Date.parse(`${day}T12:00`)];
  if (/day$/i.test(parameter)) return [day];
  if (type.isUnion()) return type.types.flatMap((each) => samplesOf(each, place, parameter));
  const mark = `⟦${"⒜⒝⒞"[place]}⟧`;
  const name = checker.typeToString(type);
  const samples = {
    number: [numbers[place]],
    string: [mark, ""],
    "string[]": [[], [mark], [mark, "⟦⒟⟧"], Array(61).fill(mark)],
    true: [true],
    false: [false],
    null: [null],
    undefined: [undefined],
  };
  return samples[name] ?? [limits];
}

/** Every way to call the English `sentence`. */
function callsOf(path, sentence) {
  const type = typeAt(path);
  const [signature] = (type.isUnion() ? type.types : [type]).flatMap((each) => each.getCallSignatures());
  const names = String(sentence)
    .replace(/\/\*.*?\*\//g, "")
    .split("=>")[0]
    .match(/\w+/g);
  const samples = signature.parameters.map((each, place) =>
    samplesOf(checker.getTypeOfSymbol(each), place, names[place]),
  );
  return samples.reduce(
    (calls, values) => calls.flatMap((call) => values.map((value) => [...call, value])),
    [[]],
  );
}

const marksIn = (value) =>
  [...new Set(JSON.stringify(value).match(/⟦.*?⟧|\b(17|29|37|4[137]|5[39])(?!\d)/g))].sort();
const isBroken = (value) => /undefined|NaN|\[object|#|\$\{/.test(JSON.stringify(value));

describe("the catalogues", () => {
  it("are one for each built-in language", () => {
    const builtIn = readdirSync(pathOf("scoring/languages"), { recursive: true })
      .filter((name) => name.endsWith("/language.json"))
      .map((name) => name.split("/")[0]);
    assert.deepEqual(tags, builtIn.sort());
  });

  it("have no key that the client does not use", () => {
    const isEnglish = (node) => node.getSourceFile().fileName.includes("/translations/en/");
    const used = new Set();
    for (const file of program.getSourceFiles().filter(({ fileName }) => fileName.includes("/static/"))) {
      for (const node of nodesOf(file)) {
        const isBound = ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent);
        if (!isBound && !ts.isPropertyAccessExpression(node)) continue;
        const owner = checker.getTypeAtLocation(isBound ? node.parent : node.expression);
        const key = owner.getNonNullableType().getProperty((node.propertyName ?? node.name).getText());
        // What is passed on or indexed, rather than opened by name, is used whole.
        const isOpened = ts.isPropertyAccessExpression(node.parent) || ts.isVariableDeclaration(node.parent);
        for (const declaration of key?.declarations?.filter(isEnglish) ?? [])
          for (const each of isOpened ? [declaration] : nodesOf(declaration)) used.add(each);
      }
    }
    const isKey = (node) =>
      ts.isObjectLiteralExpression(node.parent ?? node) &&
      !ts.findAncestor(node, (above) => ts.isFunctionLike(above) || ts.isArrayLiteralExpression(above));
    const keys = scriptsOf("en").flatMap((name) => nodesOf(program.getSourceFile(name)).filter(isKey));
    assert.ok(keys.length > 500);
    assert.deepEqual(
      keys.filter((key) => !used.has(key)).map((key) => key.getText().slice(0, 60)),
      [],
    );
  });
});

for (const tag of tags) {
  const { reasons, ...words } = await catalogueOf(tag);
  const own = new Map(leavesOf(words));

  describe(`catalogue ${tag}:`, () => {
    it("has the English keys, and no other", () => {
      const shape = (leaves) => leaves.map(([path, value]) => `${path} ${typeof value}`).sort();
      assert.deepEqual(shape([...own]), shape(leavesOf(english)));
      const pathsIn = (folder) =>
        leavesOf(readJson(`translations/${folder}/page.json`)).map(([path]) => path);
      assert.deepEqual(pathsIn(tag), pathsIn("en"));
      assert.deepEqual(
        [words.language, words.direction],
        [tag, readJson(`scoring/languages/${tag}/language.json`).direction],
      );
    });

    it("loses no placeholder", () => {
      const faults = [];
      for (const [path, sentence] of leavesOf(english).filter(([, value]) => typeof value === "function")) {
        for (const call of callsOf(path, sentence)) {
          const [wanted, got] = [sentence(...call), own.get(path)(...call)];
          if (isBroken(got) || `${marksIn(got)}` !== `${marksIn(wanted)}`) faults.push([path, wanted, got]);
        }
      }
      assert.deepEqual(faults, []);
    });

    it("has each form of a plural that the language needs", () => {
      const rules = new Intl.PluralRules(tag);
      const needed = new Set(Array.from({ length: 200 }, (_, n) => rules.select(n)));
      const calls = scriptsOf(tag)
        .map((name) => ts.createSourceFile(name, ts.sys.readFile(name), ts.ScriptTarget.ES2022, true))
        .flatMap((file) => nodesOf(file))
        .filter((node) => ts.isCallExpression(node) && node.expression.getText() === "plural");
      assert.ok(calls.length > 0);
      const isShort = ({ arguments: [, forms] }) =>
        [...needed, "other"].some((form) => !forms.properties?.some(({ name }) => name.getText() === form));
      assert.deepEqual(
        calls.filter(isShort).map((call) => call.getText()),
        [],
      );
    });

    it("colours its example truly", () => {
      const [answer] = words.home.example.at(-1);
      for (const [guess, colours] of words.home.example) {
        const [letters, hidden] = [[...guess], [...answer]];
        const spare = hidden.filter((letter, place) => letter !== letters[place]);
        const colour = (letter, place) => {
          if (letter === hidden[place]) return "G";
          return spare.includes(letter) && spare.splice(spare.indexOf(letter), 1) ? "Y" : "B";
        };
        assert.deepEqual([letters.length, letters.map(colour).join("")], [5, colours], guess);
      }
      assert.deepEqual(
        words.help.tiles.map(({ colour }) => colour),
        ["G", "Y", "B"],
      );
    });

    it("can make over a thousand names, each short enough to type again", () => {
      const names = readJson(`translations/${tag}/names.json`).flatMap(({ patterns, animals }) =>
        patterns.flatMap((pattern) => animals.map((animal) => pattern.replace("*", animal))),
      );
      assert.ok(names.length >= 1200, `${names.length} names`);
      assert.equal(new Set(names).size, names.length);
      assert.deepEqual(
        names.filter((name) => name.length > 20 || name !== name.normalize()),
        [],
      );
    });

    if (tag === "en") return; // The server has the English for these.

    it("has words for all that the server says to a page, with each parameter", () => {
      assert.deepEqual(
        Object.keys(reasons).sort(),
        sentences.map(([reason]) => reason),
      );
      const faults = [];
      for (const [reason, sentence] of sentences) {
        const names = new Set(Array.from(sentence.matchAll(/\{(\w+?)(_s|_spelled)?\}/g), ([, name]) => name));
        const sampleOf = (name, place) => {
          if (name === "lengths") return numbers;
          return textParameters.includes(name) ? `⟦${name}⟧` : numbers[place];
        };
        const parameters = Object.fromEntries([...names].map((name, place) => [name, sampleOf(name, place)]));
        const got = names.size > 0 ? reasons[reason](parameters) : reasons[reason];
        if (typeof got !== "string" || isBroken(got) || `${marksIn(got)}` !== `${marksIn(parameters)}`)
          faults.push([reason, got]);
      }
      assert.deepEqual(faults, []);
    });
  });
}
