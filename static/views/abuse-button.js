import { h } from "../lib/dom.js";
import { Part } from "../lib/parts.js";
import { site } from "../lib/site.js";
import { t } from "../strings.js";
import { openDialogOnDemand } from "./on-demand.js";

/** @type {Part<typeof import("./abuse.js")>} */
const part = new Part("abuse", { hasLaterWords: true });

/** Only where there is an operator to read it. @param {import("./abuse.js").Reported} reported */
export function abuseButton(reported) {
  const onclick = () => openDialogOnDemand(part, t.reportAbuse, ({ abuseForm }) => abuseForm(reported));
  return site.takesReports && h("button.button", { type: "button", onclick }, t.reportAbuse);
}
