// What the oldest supported browsers lack, by MDN's compatibility data.
import { createRequire } from "node:module";

export const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const oldest = { chrome: 85, safari: 14, safari_ios: 14 };

/** Whether one of them lacks a feature, or has it only under another prefix than the one given. */
export function isTooNew(feature, prefix) {
  if (!feature?.__compat) return false;
  const since = ({ version_added }) => Number.parseFloat(String(version_added).replace("≤", ""));
  return Object.entries(oldest).some(
    ([browser, version]) =>
      ![feature.__compat.support[browser] ?? []]
        .flat()
        .some(
          (way) =>
            since(way) <= version &&
            !way.flags &&
            !way.alternative_name &&
            [undefined, prefix].includes(way.prefix),
        ),
  );
}

const newerUnits = /\d(cq(?:[whib]|min|max)|[dsl]v(?:[whib]|min|max)|r?lh)\b/g;
const captures = (text, pattern) => Array.from(text.matchAll(pattern), (match) => match[1]);

/** The parts of `property: value` that are too new. `prefix` is one that the rule also has it with. */
export function newerInDeclaration(property, value, prefix) {
  const feature = css.properties[property];
  if (isTooNew(feature, prefix)) return [property];
  // MDN files these under a layout, not as values. Flex boxes took them late.
  const lateInFlex =
    /^(justify-content|align-(items|self))$/.test(property) && /^(start|end|safe)\b/.test(value);
  return [
    ...(lateInFlex || isTooNew(feature?.[value], prefix) ? [`${property}: ${value}`] : []),
    ...captures(value, newerUnits),
    ...captures(value, /([\w-]+)\(/g).filter((name) => isTooNew(css.types[name] ?? css.types.color[name])),
  ];
}

/** The parts of a selector or of an at-rule's head that are too new. */
export function newerInSelector(selector) {
  if (selector.startsWith("@"))
    return captures(selector, /^@([\w-]+)/g).filter((name) => isTooNew(css["at-rules"][name]));
  const pseudos = captures(selector, /:([a-z][\w-]*)/g).filter((name) => isTooNew(css.selectors[name]));
  return pseudos.map((name) => `:${name}`);
}

/** The declarations in a rule's braces, each as `{property, value, newer}`. */
export function declarationsOf(block) {
  return Array.from(block.matchAll(/([\w-]+)\s*:\s*([^;]+)/g), ([, property, value]) => {
    const prefix = block.includes(`-webkit-${property}:`) ? "-webkit-" : undefined;
    return { property, value, newer: newerInDeclaration(property, value.trim(), prefix) };
  });
}
