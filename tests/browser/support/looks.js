// Checks on what a page looks like: its pixels, its layout, and axe-core's rules.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { becomes } from "./visitor.js";

const axeSource = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

const pixelsOf = async (locator) => PNG.sync.read(await locator.screenshot());

/** The text of the QR code on the page, read from a screenshot as a phone's camera would. */
export async function scanQrCode({ page }) {
  const image = page.locator(".qr").first();
  await becomes(() => image.evaluate(({ naturalWidth }) => naturalWidth > 0), true);
  const { data, width, height } = await pixelsOf(image);
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

/** Where an element differs from its own corner when seen in grey: its outline, as a grid of booleans. */
export async function silhouette(locator, size = 32) {
  const { data, width, height } = await pixelsOf(locator);
  const grey = (x, y) => {
    const at = 4 * (y * width + x);
    return 0.2126 * data[at] + 0.7152 * data[at + 1] + 0.0722 * data[at + 2];
  };
  const cell = (index, extent) => Math.floor(((index + 0.5) / size) * extent);
  return Array.from(
    { length: size * size },
    (_, n) => Math.abs(grey(cell(n % size, width), cell(Math.floor(n / size), height)) - grey(0, 0)) > 12,
  );
}

/** WCAG's contrast between a tile's or key's letter and the shape behind it, which axe cannot see. */
export function letterContrast(locator) {
  return locator.evaluate((element) => {
    const luminance = (colour) => {
      const [r, g, b] = colour
        .match(/[\d.]+/g)
        .map((value) => value / 255)
        .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
      return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    const letter = luminance(getComputedStyle(element).color);
    const shape = luminance(getComputedStyle(element, "::before").backgroundColor);
    return Math.max(letter, shape) / Math.min(letter, shape);
  });
}

/** Asserts that the page does not scroll, and that all of `selector` is on the screen. */
export async function assertFits({ page }, selector) {
  const viewport = page.viewportSize();
  const faults = await page.locator(selector).evaluateAll((elements, { width, height }) => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const outside = elements.filter((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      return left < -1 || top < -1 || right > width + 1 || bottom > height + 1 || right === left;
    });
    return [
      ...(elements.length === 0 ? ["nothing matches"] : []),
      ...(scrollWidth > width || scrollHeight > height ? [`the page is ${scrollWidth}×${scrollHeight}`] : []),
      ...outside.map((element) => `off screen: ${element.className} ${element.textContent}`),
    ];
  }, viewport);
  assert.deepEqual(faults, []);
}

async function assertNoSidewaysScroll({ page }, screen) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `${screen} is ${width} px wide`);
}

/** Runs axe-core's default rules, best practices included, in both themes. */
export async function assertAccessible(visitor, screen) {
  const { page } = visitor;
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axeSource);
  for (const theme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme: theme });
    await page.locator(`html[data-theme="${theme}"]`).waitFor({ state: "attached" });
    const violations = await page.evaluate(async () => {
      const results = await window.axe.run({ resultTypes: ["violations"], preload: false });
      return results.violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
    });
    assert.deepEqual(violations, [], `${screen}, ${theme}:\n${violations.join("\n")}`);
  }
  await assertNoSidewaysScroll(visitor, screen);
}
