import { h } from "./dom.js";

/** Strokes on a 24 by 24 grid. */
const paths = {
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  pause: "M8 5v14M16 5v14",
  play: "M7 5l12 7-12 7z",
  skip: "M5 6l9 6-9 6zM18 5v14",
  stop: "M6 6h12v12H6z",
  sound: "M3 10v4h4l5 4V6l-5 4zM16 9a4 4 0 010 6M19 6a8 8 0 010 12",
  muted: "M3 10v4h4l5 4V6l-5 4zM16 9l6 6M22 9l-6 6",
  erase: "M9 5h12v14H9l-7-7zM12 9l5 6M17 9l-5 6",
  enter: "M20 5v9H5M10 9l-5 5 5 5",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  download: "M12 3v12M8 11l4 4 4-4M5 20h14",
  edit: "M4 20l1-5L16 4l4 4L9 19z",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  globe: "M3 12a9 9 0 1018 0 9 9 0 10-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  tick: "M4 13l5 5L20 7",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4",
  smile: "M3 12a9 9 0 1018 0 9 9 0 10-18 0M9 9v1M15 9v1M8 14q4 4 8 0",
  speech: "M4 5h16v11h-9l-5 4v-4H4z",
  list: "M4 6h16M4 12h11M4 18h6",
  replay: "M4 4v5h5M4.5 9A8 8 0 114 14",
};

/** @typedef {keyof typeof paths} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: paths[name] }));

/** @param {IconName} name @param {string} label @param {() => void} onclick */
export const iconButton = (name, label, onclick) =>
  h("button.round", { type: "button", "aria-label": label, title: label, onclick }, icon(name));

/** @param {IconName} name @param {string} label @param {() => void} onclick */
export const labelledButton = (name, label, onclick) =>
  h("button.button", { type: "button", onclick }, icon(name), label);
