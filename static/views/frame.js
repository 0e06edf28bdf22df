// What surrounds every page: the logo, the top bar, and pages that only say one thing.
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { withLimits } from "../lib/limits.js";
import { urlOf } from "../lib/navigation.js";
import { prefer, preferences } from "../lib/preferences.js";
import { site } from "../lib/site.js";
import { t } from "../strings.js";
import { preferencesForm } from "./preferences.js";

/** @import { Child, Children } from "../lib/dom.js" */
/** @import { Sentence } from "../lib/limits.js" */

/**
 * Names the browser's tab after what is on show.
 * @param {string} [subject]
 */
export function showTitle(subject) {
  const title = subject ? t.tabTitle(subject, site.name) : site.name;
  if (document.title !== title) document.title = title;
}

export const logo = () => h("span.logo", h("span.logo-mark", { "aria-hidden": "true" }), h("bdi", site.name));

export const homeLink = () => h("a.home-link", { href: urlOf("") }, logo());

export const soundButton = () =>
  iconButton(preferences.sound ? "sound" : "muted", preferences.sound ? t.mute : t.unmute, () =>
    prefer({ sound: !preferences.sound }),
  );

export const preferencesButton = () =>
  iconButton("menu", t.preferences.title, () => openDialog(() => t.preferences.title, preferencesForm));

/** @param {Child} start @param {Children} buttons */
export const topBar = (start, ...buttons) => h("header.top-bar", start, h("div.top-buttons", buttons));

/**
 * Focusable, so that a new screen can put the focus on it.
 * @param {Children} text
 */
export const heading = (...text) => h("h1", { tabindex: -1 }, text);

export const reloadButton = () =>
  h("button.button.primary", { type: "button", onclick: () => location.reload() }, t.reload);

/** @typedef {{title: string, text: Sentence}} Message */

/** @param {Message} message @param {Children} below */
export function cardPage({ title, text }, ...below) {
  showTitle(title);
  const card = h("div.card.stack", heading(title), h("p", withLimits(text)), below);
  return [topBar(homeLink()), h("main.narrow", { key: title }, card)];
}

/** @param {Message} message @param {Child} [action] */
export const messagePage = (message, action) =>
  cardPage(message, h("div.buttons", action, h("a.button", { href: urlOf("") }, t.toHome)));

export const loadingPage = () => [topBar(homeLink()), h("main.narrow.loading", h("h1.muted", t.loading))];

/** @param {boolean} reachable */
export const connectionBanner = (reachable) =>
  h("div.connection", { role: "status" }, !reachable && h("p", t.reconnecting));
