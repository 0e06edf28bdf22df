// The catalogues of translations/, as values and as TypeScript sees them.
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = new URL("../../", import.meta.url);
export const pathOf = (name) => fileURLToPath(new URL(name, root));
export const readJson = (name) => JSON.parse(readFileSync(pathOf(name), "utf8"));

export const tags = readdirSync(pathOf("translations")).filter((name) => !name.includes("."));
export const scriptsOf = (tag) =>
  readdirSync(pathOf(`translations/${tag}`))
    .filter((name) => name.endsWith(".js"))
    .map((name) => pathOf(`translations/${tag}/${name}`));

export async function catalogueOf(tag) {
  const files = scriptsOf(tag).filter((name) => !name.endsWith("grammar.js"));
  const modules = await Promise.all(files.map((name) => import(name)));
  return Object.assign({}, ...modules.flatMap(Object.values));
}

/** Each string or function with its path, such as `["home.title", "One word…"]`. */
export const leavesOf = (node, path = []) =>
  typeof node === "object"
    ? Object.entries(node).flatMap(([key, value]) => leavesOf(value, [...path, key]))
    : [[path.join("."), node]];
