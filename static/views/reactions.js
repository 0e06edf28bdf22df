// Emoji and set phrases: sending them, and seeing them float by.
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { limits } from "../lib/limits.js";
import { t } from "../strings.js";
import { racerName } from "./racer.js";

/** @import { Limits } from "../lib/limits.js" */
/** @import { Commands } from "../lobby/commands.js" */
/** @import { Session } from "../lobby/session.js" */

/** @typedef {Limits["phrases"][number]} Phrase */

/** @param {Event} event From inside the tray of phrases. */
function closeTray({ target }) {
  const tray = /** @type {Element} */ (target).closest("details");
  tray?.removeAttribute("open");
  tray?.querySelector("summary")?.focus();
}

// A press anywhere else closes it too.
addEventListener("click", ({ target }) => {
  const tray = document.querySelector(".phrases[open]");
  if (!tray?.contains(/** @type {Node} */ (target))) tray?.removeAttribute("open");
});

/** @param {Commands} commands @param {Phrase[]} phrases */
function phraseTray(commands, phrases) {
  const button = (/** @type {Phrase} */ phrase) => {
    const onclick = (/** @type {Event} */ event) => {
      commands.say(phrase);
      closeTray(event);
    };
    return h("button.button.small", { type: "button", onclick }, t.reactions.phrases[phrase]);
  };
  return h(
    "details.phrases",
    { onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && closeTray(event) },
    h("summary.round", { "aria-label": t.reactions.say, title: t.reactions.say }, icon("speech")),
    h("div.card.buttons", phrases.map(button)),
  );
}

/** @param {Commands} commands */
export const reactionBar = (commands) =>
  limits &&
  commands.hasCompany &&
  h(
    "div.chatter",
    h(
      "div.reaction-bar",
      { role: "group", "aria-label": t.reactions.title },
      limits.reactions.map((emoji) =>
        h(
          "button",
          { type: "button", "aria-label": t.reactions.names[emoji], onclick: () => commands.react(emoji) },
          emoji,
        ),
      ),
    ),
    commands.hasPhrases && phraseTray(commands, limits.phrases),
  );

/** @param {{serial: number, name: string, emoji?: string, phrase?: Phrase}} reaction */
const floating = ({ serial, name, emoji, phrase }) =>
  h(
    phrase ? "div.reaction.said" : "div.reaction",
    { key: serial, vars: { lane: (serial * 3) % 7 } },
    phrase ? h("q", t.reactions.phrases[phrase]) : h("span", emoji),
    racerName({ name }),
  );

/** Phrases are also read out, except in a round, where they would talk over the rows. @param {Session} session */
export const floatingReactions = ({ reactions, lobby }) => [
  h("div.reactions", { "aria-hidden": "true" }, reactions.map(floating)),
  h(
    "div.unseen.heard",
    { role: "log" },
    lobby?.phase !== "playing" &&
      reactions.map(
        ({ serial, name, phrase }) =>
          phrase && h("p", { key: serial }, t.reactions.said(name, t.reactions.phrases[phrase])),
      ),
  ),
];
