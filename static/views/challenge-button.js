import { labelledButton } from "../lib/icons.js";
import { t } from "../strings.js";
import { challengePart, openDialogOnDemand } from "./on-demand.js";

/** @import { Child } from "../lib/dom.js" */

/**
 * The part is fetched ahead, as a browser shares or copies only within moments of a tap.
 * @param {(exports: typeof import("../pages/challenge.js")) => () => Child} begin
 */
export function challengeButton(begin) {
  const { friend } = t.challenges;
  challengePart.prefetch();
  return labelledButton("smile", friend, () => openDialogOnDemand(challengePart, friend, begin));
}
