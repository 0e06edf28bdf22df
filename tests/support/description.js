// Reads an OpenAPI description, which may be spread over several files.
import { readFileSync } from "node:fs";

/** The description at `url`, with each reference replaced by its target. `parse` reads a file's text. */
export function readDescription(url, parse) {
  const [files, targets] = [new Map(), new Map()];
  function follow(link) {
    if (targets.has(link.href)) return targets.get(link.href);
    const file = new URL(link.pathname, link);
    if (!files.has(file.href)) files.set(file.href, parse(readFileSync(file, "utf8")));
    const steps = link.hash.split("/").slice(1);
    const target = steps.reduce((node, step) => node[step], files.get(file.href));
    targets.set(link.href, inline(target, file));
    return targets.get(link.href);
  }
  function inline(node, file) {
    if (Array.isArray(node)) return node.map((item) => inline(item, file));
    if (node === null || typeof node !== "object") return node;
    const { $ref, ...own } = node;
    const copy = Object.fromEntries(Object.entries(own).map(([key, value]) => [key, inline(value, file)]));
    return $ref ? { ...follow(new URL($ref, file)), ...copy } : copy;
  }
  return follow(url);
}
