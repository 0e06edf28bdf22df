// Typing a game's code: on the home page, and wherever a wrong one was used.
import { h, submitted } from "../lib/dom.js";
import { request } from "../lib/http.js";
import { limits } from "../lib/limits.js";
import { urlOf } from "../lib/navigation.js";
import { redraw } from "../lib/screen.js";
import { Task } from "../lib/task.js";
import { cleanCode, lobbyPath } from "../lobby/seats.js";
import { t } from "../strings.js";
import { textField } from "./fields.js";
import { cardPage } from "./frame.js";

/** Why this cannot be a code; "" if only the server can tell. @param {string} code */
function problemWith(code) {
  if (limits && code.length !== limits.code_characters) return t.home.codeLength(limits.code_characters);
  return code ? "" : t.refusals.lobby_not_found;
}

/**
 * @typedef {object} Purpose
 * @property {string} action The button's label.
 * @property {(code: string) => void} go Given the code of a game that exists.
 * @property {AbortSignal} signal
 */

/** @param {Purpose} purpose @param {string} [wrongCode] There to be corrected. */
export function codeForm({ action, go, signal }, wrongCode) {
  const checking = new Task();
  const onsubmit = submitted((fields) => {
    const code = cleanCode(fields.code ?? "");
    checking.problem = problemWith(code);
    if (checking.problem) return redraw();
    checking.run(async () => {
      await request("GET", lobbyPath(code), { signal });
      if (!signal.aborted) go(code);
    });
  });
  return () =>
    h(
      "form.stack",
      { onsubmit, "aria-busy": String(checking.busy) },
      h(
        "div.code-entry",
        textField(wrongCode ? t.join.code : t.home.code, {
          name: "code",
          value: wrongCode,
          required: true,
          autocapitalize: "characters",
          spellcheck: "false",
        }),
        h("button.button", action),
      ),
      h("p.problem", { role: "alert" }, checking.problem),
    );
}

/** @param {Purpose} purpose @param {string} wrongCode */
export function wrongCodePage(purpose, wrongCode) {
  const form = codeForm(purpose, wrongCode);
  return () => cardPage(t.endings.no_lobby, form(), h("a", { href: urlOf("") }, t.toHome));
}
