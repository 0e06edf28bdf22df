// Draws static/pictures: the icons of an installed page, and the picture on a link's card, which has no words to translate.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { launchBrowser } from "../browser/support/browser.js";

const inPictures = (name) => fileURLToPath(new URL(`../../static/pictures/${name}`, import.meta.url));
const night = "#1f1747";

const shapes = {
  G: '<circle cx="50" cy="50" r="44" fill="#35e0bd"/>',
  Y: '<rect x="16" y="16" width="68" height="68" rx="13" fill="#ffab3d" transform="rotate(45 50 50)"/>',
  B: '<rect x="10" y="10" width="80" height="80" rx="16" fill="#4a4088"/>',
};

function board(rows, x, y, scale) {
  const tiles = rows.flatMap((row, down) =>
    [...row].map(
      (colour, across) => `<g transform="translate(${100 * across} ${100 * down})">${shapes[colour]}</g>`,
    ),
  );
  return `<g transform="translate(${x} ${y}) scale(${scale})">
    <rect x="-26" y="-26" width="552" height="452" rx="44" fill="#2c2363"/>${tiles.join("")}</g>`;
}

// Apps that crop the card to a square keep its middle.
const card = `<svg viewBox="0 0 1200 630">
  ${board(["BYBBB", "BGYBB", "YGBBG"], 50, 215, 0.5)}
  ${board(["BBYBB", "GYYBB", "GGBYG", "GGGGG"], 360, 123, 0.96)}
  ${board(["YBBGB", "BBYGY"], 900, 215, 0.5)}</svg>`;
// A launcher may cut away all but the middle four fifths.
const icon = readFileSync(inPictures("icon.svg"), "utf8").replace("0 0 64 64", "-14 -14 92 92");

const browser = await launchBrowser();
for (const [name, width, height, svg] of [
  ["card.png", 1200, 630, card],
  ["icon-192.png", 192, 192, icon],
  ["icon-512.png", 512, 512, icon],
]) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<body style="display:grid;margin:0;background:${night}">${svg}`);
  await page.screenshot({ path: inPictures(name) });
}
await browser.close();
