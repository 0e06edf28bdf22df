// Downloads each source once, through its own package manager, and unpacks it without installing it.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {import("./sources.js").Source} Source */

export const SOURCE_FOLDER = fileURLToPath(new URL("../../../build/language-sources", import.meta.url));

/**
 * @param {string} program @param {string[]} args @param {{cwd?: string, input?: string}} [options]
 * @returns {string} what it printed
 */
export function run(program, args, options) {
  const env = { ...process.env, LC_ALL: "C.UTF-8" };
  try {
    return execFileSync(program, args, {
      ...options,
      env,
      encoding: "utf8",
      stdio: "pipe",
      maxBuffer: Infinity,
    });
  } catch (error) {
    const isMissing = /** @type {NodeJS.ErrnoException} */ (error).code === "ENOENT";
    throw isMissing ? new Error(`The program ${program} is not installed.`) : error;
  }
}

/** Each fills `cwd`/files. @type {Record<Source["from"], (source: Source, cwd: string) => void>} */
const UNPACK = {
  debian({ name, version }, cwd) {
    run("apt-get", ["download", `${name}=${version}`], { cwd });
    run("dpkg-deb", ["--extract", readdirSync(cwd)[0], "files"], { cwd });
  },
  npm({ name, version }, cwd) {
    run("npm", ["pack", "--ignore-scripts", `${name}@${version}`], { cwd });
    run("tar", ["-xzf", readdirSync(cwd)[0], "--one-top-level=files", "--strip-components=1"], { cwd });
  },
  "conda-forge"({ name, version }, cwd) {
    const only = ["--override-channels", "--channel", "conda-forge", "--no-deps"];
    run("micromamba", ["create", "--yes", "--prefix", join(cwd, "files"), ...only, `${name}==${version}`]);
  },
};

/** The path of a file in a source, which is fetched if need be. @param {Source} source @param {string} path */
export function sourceFile(source, path) {
  const folder = join(SOURCE_FOLDER, `${source.name}-${source.version.replace(":", "_")}`);
  if (!existsSync(folder)) {
    console.error(`Fetching ${source.name} ${source.version}`);
    const unfinished = `${folder}.part`;
    rmSync(unfinished, { recursive: true, force: true });
    mkdirSync(unfinished, { recursive: true });
    UNPACK[source.from](source, unfinished);
    renameSync(join(unfinished, "files"), folder);
    rmSync(unfinished, { recursive: true });
  }
  return join(folder, path);
}
