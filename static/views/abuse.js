// The form with which a player tells the operator of abuse. It takes no free text.

import { t } from "../later-strings.js";
import { dismissDialog } from "../lib/dialog.js";
import { h, submitted } from "../lib/dom.js";
import { request } from "../lib/http.js";
import { toast } from "../lib/notices.js";
import { redraw } from "../lib/screen.js";
import { Task } from "../lib/task.js";
import { choice } from "./fields.js";

/** @import { Schemas } from "../lib/api.js" */

/**
 * @typedef {object} Reported
 * @property {`api/v1/lobbies/${string}/abuse-reports` | `api/v1/challenges/${string}/abuse-reports`} path
 * @property {{id: number, name: string}[]} people
 */

/** @param {Reported} reported */
export function abuseForm({ path, people }) {
  const picked = { about: "name", player: "0" };
  const sending = new Task();
  const pick = (/** @type {keyof typeof picked} */ field) => (/** @type {string} */ value) => {
    picked[field] = value;
    redraw();
  };
  const onsubmit = submitted(() =>
    sending.run(async () => {
      const about = /** @type {Schemas["AbuseSubject"]} */ (picked.about);
      await request("POST", path, {
        body: { about, player: Number(picked.player) || undefined },
        repeatable: true,
      });
      dismissDialog();
      toast(t.abuse.sent);
    }),
  );
  const options = Object.fromEntries([[0, t.abuse.nobody], ...people.map(({ id, name }) => [id, name])]);
  return () =>
    h(
      "form.stack",
      { onsubmit, "aria-busy": String(sending.busy) },
      h("p", t.abuse.how),
      h(
        "div.settings",
        choice(t.abuse.about, picked.about, pick("about")),
        choice({ label: t.abuse.who, options }, picked.player, pick("player")),
      ),
      h("p.problem", { role: "alert" }, sending.problem),
      h("button.button.primary", t.abuse.send),
    );
}
