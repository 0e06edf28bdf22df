// Makes today's Chromium as poor as the oldest supported browsers, by taking away what either of them lacks.
import { api, declarationsOf, isTooNew, javascript, newerInSelector } from "./baseline.js";
import { hostName } from "./browser.js";

/** Paths such as ["Array", "at"] to all that is too new in one part of MDN's data. */
function newerIn(features, path = []) {
  return Object.entries(features).flatMap(([name, feature]) => {
    if (name === "__compat" || name === path.at(-1)) return [];
    const here = [...path, name];
    if (isTooNew(feature)) return [here];
    return path.length === 0 || here[0] === "Intl" ? newerIn(feature, here) : [];
  });
}

const neededByPlaywright = ["BigInt64Array", "BigUint64Array"];

/** Runs in the page, before its scripts. */
function takeAway(paths) {
  for (const path of paths) {
    const name = path[path.length - 1];
    const owner = path.slice(0, -1).reduce((object, step) => object?.[step], window);
    if (owner) Reflect.deleteProperty(owner, name.replace(/_static$/, ""));
    if (owner?.prototype) Reflect.deleteProperty(owner.prototype, name);
  }
  const dialog = Object.getPrototypeOf(document.createElement("dialog"));
  for (const method of ["showModal", "close"]) delete dialog[method];
  const add = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    add.call(this ?? window, type, listener, options?.signal ? { ...options, signal: undefined } : options);
  };
  const { supports } = CSS;
  CSS.supports = (...condition) => !/dvh|cq[wh]/.test(condition) && supports(...condition);
}

/** A style sheet as those browsers read it. Safari 14.0 is the one without gaps in flex boxes. */
function withoutNewerCss(sheet, { flexGap }) {
  const rules = sheet.replace(/([^{}]+)\{([^{}]*)\}/g, (_, selector, block) => {
    if (newerInSelector(selector).length > 0) return "";
    const losesGap = !flexGap && /display:(inline-)?flex/.test(block);
    const kept = declarationsOf(block).filter(
      ({ property, newer }) => newer.length === 0 && !(losesGap && property === "gap"),
    );
    return `${selector}{${kept.map(({ property, value }) => `${property}:${value}`).join(";")}}`;
  });
  return flexGap ? rules : rules.replace(/@supports ?\(-webkit-hyphens[^{]*/, "@media all");
}

/** For every page that this visitor opens from now on. */
export async function makeOld({ page }, { flexGap = true } = {}) {
  const newer = [...newerIn(javascript.builtins), ...newerIn(api)];
  await page.addInitScript(
    takeAway,
    newer.filter(([name]) => !neededByPlaywright.includes(name)),
  );
  const rewrite = (address, contentType, change) =>
    page.route(address, async (route) => {
      const response = await route.fetch({ url: route.request().url().replace(hostName, "127.0.0.1") });
      await route.fulfill({ contentType, body: change(await response.text()) });
    });
  const aged = (sheet) => withoutNewerCss(sheet, { flexGap });
  await rewrite("**/app.css?*", "text/css", aged);
  // Parts carry their sheets in their last line.
  await rewrite("**/*.js?*", "text/javascript", (script) =>
    script.replace(/(?<=^export const sheets=).*(?=;$)/m, (sheets) =>
      JSON.stringify(JSON.parse(sheets), (name, value) => (name ? aged(value) : value)),
    ),
  );
}
