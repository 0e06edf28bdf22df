// Moving to strangers of another language.
import { h } from "../lib/dom.js";
import { asRefusal } from "../lib/http.js";
import { loadLanguages, rememberLanguage } from "../lib/load-languages.js";
import { navigate } from "../lib/navigation.js";
import { toast } from "../lib/notices.js";
import { redraw } from "../lib/screen.js";
import { joinStrangers } from "../lobby/quick-match.js";
import { seatAddress } from "../lobby/seats.js";
import { t } from "../strings.js";
import { languageChoice } from "./language.js";

/** @import { Seated } from "../lobby/seated.js" */

let chosen = "";
let moving = false;

/** @param {Seated} seated @param {string} language */
async function move({ session, commands }, language) {
  if (moving) return;
  moving = true;
  try {
    await commands.leave();
    if (!session.ending) return;
    rememberLanguage(language);
    navigate(seatAddress(await joinStrangers()));
  } catch (error) {
    toast(asRefusal(error).message);
  } finally {
    moving = false;
  }
}

/** @param {Seated} seated */
export function otherLanguageForm(seated) {
  loadLanguages();
  const { language } = seated.lobby.settings;
  const wanted = chosen || language;
  const props = { type: "button", onclick: () => move(seated, wanted) };
  return [
    languageChoice(wanted, ({ tag }) => {
      chosen = tag;
      redraw();
    }),
    wanted !== language && h("div.buttons", h("button.button.primary", props, t.quick.change)),
  ];
}
