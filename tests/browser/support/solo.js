// What the tests of the solo page share.
import { jotto } from "../../api/solo/games.js";
import { becomes } from "./visitor.js";

export const ready = (visitor, columns) =>
  visitor.waitFor(`.solo[aria-busy="false"] .row > .tile:nth-child(${columns}):last-child`);

export async function openSolo(visitor, columns = 5) {
  await ready(await visitor.open("solo"), columns);
  return visitor;
}

export async function pickLength(visitor, letters) {
  await visitor.page.getByLabel("Word length").selectOption(String(letters));
  await ready(visitor, letters);
}

/** Learns the word as any player could: by losing with a copy of the game's token. */
export async function wordOf(visitor, api, mode = "daily", letters = 5) {
  const read = (name) => visitor.page.evaluate((key) => JSON.parse(localStorage.getItem(key)), name);
  const slot = `wordrace.solo.v1.${mode}.${letters}`;
  await becomes(async () => (await read(slot))?.word === undefined && Boolean(await read(slot)), true);
  return jotto(api).wordOf({ token: (await read(slot)).token, stats: { puzzleLength: letters } });
}

export const figures = (visitor, ...names) =>
  Promise.all(names.map(async (name) => (await visitor.texts(`.solo-record [data-figure="${name}"] dd`))[0]));

/** Presses Share, and gives the heading, the grid and the link that it copied. */
export async function shared(visitor) {
  await visitor.page.evaluate(() =>
    document.addEventListener("copy", () => Object.assign(window, { copied: document.activeElement.value })),
  );
  await visitor.press("Share");
  await visitor.sees("Copied", ".toast");
  return (await visitor.page.evaluate(() => window.copied)).split("\n\n");
}
