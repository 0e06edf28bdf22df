import { h } from "../lib/dom.js";
import { matchingPreset, PRESET_NAMES, presetRules } from "../lobby/presets.js";
import { t } from "../strings.js";

/** @import { Seated } from "../lobby/seated.js" */

const PICTURES = { family: "🏡", party: "🎉", blitz: "⚡", battle: "🥊", classroom: "🎓" };

/** @param {Seated} seated */
export function presetButtons({ lobby, commands }) {
  const chosen = matchingPreset({ ...lobby, settings: { ...lobby.settings, ...commands.pendingSettings } });
  const buttons = PRESET_NAMES.map((name) =>
    h(
      "button.button",
      {
        type: "button",
        "aria-pressed": String(name === chosen),
        onclick: () => commands.changeSettings(presetRules(lobby, name)),
      },
      h("span", { "aria-hidden": "true" }, PICTURES[name]),
      t.presets[name].label,
    ),
  );
  return [
    h("div.presets", { role: "group", "aria-label": t.presets.title }, buttons),
    h("p.muted.preset-hint", { role: "status" }, chosen && t.presets[chosen].hint),
  ];
}
