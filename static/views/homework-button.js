import { labelledButton } from "../lib/icons.js";
import { isHosting, isUnderWay } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { challengePart, openDialogOnDemand } from "./on-demand.js";

/** @import { Seated } from "../lobby/seated.js" */

/** For a host between games. @param {Seated} seated */
export function homeworkButton(seated) {
  const { homework } = t.challenges;
  const open = () =>
    openDialogOnDemand(challengePart, homework, ({ homeworkDialog }) => homeworkDialog(seated));
  return isHosting(seated.lobby) && !isUnderWay(seated.lobby) && labelledButton("calendar", homework, open);
}
