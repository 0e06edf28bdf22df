import { h } from "../lib/dom.js";
import { browserStore } from "../lib/storage.js";
import { t } from "../strings.js";
import { challengePart, openDialogOnDemand } from "./on-demand.js";

/** The way back to their tables, for a browser that has made or played any. */
export function keptChallengesButton() {
  const onclick = () => openDialogOnDemand(challengePart, t.challenges.yours, ({ keptList }) => keptList());
  return (
    browserStore.get("challenges", []).length > 0 &&
    h("button.button", { type: "button", onclick }, t.challenges.yours)
  );
}
