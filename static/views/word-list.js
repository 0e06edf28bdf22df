// The host's own words: paste or upload them, and see what was taken, what was skipped and why.
import { openDialog } from "../lib/dialog.js";
import { fieldOf, h, submitted } from "../lib/dom.js";
import { asRefusal, serverTextOr } from "../lib/http.js";
import { limits } from "../lib/limits.js";
import { redraw } from "../lib/screen.js";
import { ownPlayer } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { offer } from "./fields.js";

/** @import { Seated } from "../lobby/seated.js" */
/** @import { WordListReport } from "../lobby/types.js" */
/** @typedef {Pick<WordListReport, "words"> & Partial<WordListReport>} Report A list read back has only words. */

const MAX_WORDS_SHOWN = 300;

/** @param {Seated} seated @param {Report} report */
function reportView(
  { lobby, commands },
  { words, skipped = [], skipped_count = 0, read_as, suggest_any_guess },
) {
  const { rounds, any_guess } = lobby.settings;
  const cell = (/** @type {string | number} */ text) => h("td", h("bdi", text));
  return [
    h("h3", t.words.taken(words.length)),
    read_as && h("p.muted", serverTextOr(read_as.note, t.general.readAs[read_as.layout] ?? "")),
    suggest_any_guess &&
      !any_guess &&
      offer(t.words.notInDictionary, t.words.allowAny, () => commands.changeSettings({ any_guess: true })),
    words.length < rounds &&
      offer(t.words.tooFew(rounds), t.words.playFewer(words.length), () =>
        commands.changeSettings({ rounds: words.length }),
      ),
    h(
      "ul.rules.taken",
      words.slice(0, MAX_WORDS_SHOWN).map((word) => h("li", h("bdi", word))),
    ),
    words.length > MAX_WORDS_SHOWN && h("p.muted", t.andMore(words.length - MAX_WORDS_SHOWN)),
    skipped.length > 0 && [
      h("h3", t.words.skipped(skipped_count)),
      h(
        "table.skipped",
        h(
          "thead",
          h(
            "tr",
            t.words.columns.map((column) => h("th", { scope: "col" }, column)),
          ),
        ),
        h(
          "tbody",
          skipped.map(({ line, text, reason }) =>
            h("tr", [line, text, serverTextOr(reason, t.general.skipped(limits))].map(cell)),
          ),
        ),
      ),
      skipped_count > skipped.length && h("p.muted", t.andMore(skipped_count - skipped.length)),
    ],
  ];
}

/** @param {Seated} seated */
export function openWordList(seated) {
  const { commands } = seated;
  /** @type {Report | null} */
  let report = null;
  let problem = "";
  /** The box holds the whole list, since what is sent from it replaces the list. */
  let text = "";

  /** @param {Promise<Report>} reply @param {(words: string[]) => void} [fill] */
  async function show(reply, fill) {
    try {
      report = await reply;
      problem = "";
      fill?.(report.words);
    } catch (error) {
      const { body, message } = asRefusal(error);
      problem = serverTextOr(body?.detail, message);
    }
    redraw();
  }

  /**
   * The bytes go as they are: the server knows the encodings.
   * @param {Blob | undefined} file @param {(words: string[]) => void} [fill]
   */
  function upload(file, fill) {
    if (!file) return;
    if (!limits || file.size <= limits.word_list_bytes) return show(commands.putWords(file), fill);
    problem = t.words.tooLarge(limits.word_list_bytes);
    redraw();
  }

  async function useBuiltIn() {
    if (await commands.dropWords()) report = null;
    redraw();
  }

  const onchange = async (/** @type {Event} */ event) => {
    const field = fieldOf(event);
    await upload(field.files?.[0], (words) => {
      text = words.join("\n");
    });
    // So that the same file, once mended, can be chosen again.
    field.value = "";
  };

  const oninput = (/** @type {Event} */ event) => {
    text = fieldOf(event).value;
    redraw();
  };
  const isSomeoneElses = () => seated.lobby.custom_words > 0 && !ownPlayer(seated.lobby)?.knows_words;

  if (seated.lobby.custom_words > 0 && !isSomeoneElses()) {
    show(commands.getWords(), (words) => {
      text = [...words, text].join("\n");
    });
  }
  openDialog(t.words.title, () => [
    h(
      "form.stack",
      { onsubmit: submitted(({ words = "" }) => upload(new Blob([words]))) },
      h(
        "label.text-field",
        t.words.paste(limits),
        h("textarea", {
          name: "words",
          rows: 4,
          dir: "auto",
          required: true,
          autofocus: true,
          value: text,
          oninput,
        }),
      ),
      isSomeoneElses() && h("p.notice", t.words.someoneElses),
      h(
        "div.buttons",
        h("button.button.primary", t.words.use),
        h("label.button", t.words.upload, h("input.unseen", { type: "file", onchange })),
        seated.lobby.custom_words > 0 &&
          h("button.button", { type: "button", onclick: useBuiltIn }, t.words.drop),
      ),
    ),
    h("p.problem", { role: "alert" }, problem),
    h(
      "p.unseen",
      { role: "status" },
      report && t.words.summary(report.words.length, report.skipped_count ?? 0),
    ),
    report && reportView(seated, report),
  ]);
}
