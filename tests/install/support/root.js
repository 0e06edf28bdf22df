// A minimal Debian in a folder, and commands that run inside it.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { launch, scratchFolder } from "../../support/server.js";
import { output, read } from "./project.js";

/** FRESH_FOLDER keeps the roots to look at, and the base system and compiler cache for the next run. */
const folder = process.env.FRESH_FOLDER ?? scratchFolder();
const cache = join(folder, "ccache");

const baseEnvironment = {
  PATH: "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin",
  HOME: "/root",
  LANG: "C.UTF-8",
  CCACHE_DIR: "/mnt",
  CCACHE_BASEDIR: "/src",
  CCACHE_NOHASHDIR: "1",
};

// Mounts exist only in these namespaces and go with them, so deleting a root cannot reach outside it.
const isolated = ["--mount", "--propagation=private", "--pid", "--fork", "--kill-child"];
const enter = 'mount -t proc proc "$0/proc" && mount --bind "$1" "$0/mnt" && shift && exec chroot "$@"';

async function succeed(running) {
  const { code } = await running.exited;
  assert.equal(code, 0, running.output().slice(-4000));
  return running.output();
}

async function baseSystem(release) {
  const base = join(folder, release);
  if (existsSync(base)) return base;
  const [mirror] = output("apt-get", "indextargets", "--format=$(REPO_URI)", "Label: Debian").split("\n");
  const partial = `${base}.partial`;
  rmSync(partial, { recursive: true, force: true });
  const bootstrap = ["debootstrap", "--variant=minbase", release, partial, ...(mirror ? [mirror] : [])];
  await succeed(launch("unshare", [...isolated, ...bootstrap]));
  renameSync(partial, base);
  return base;
}

export class Root {
  static async create(name, release = "bookworm") {
    const root = new Root();
    root.path = join(folder, name);
    mkdirSync(cache, { recursive: true });
    rmSync(root.path, { recursive: true, force: true });
    output("cp", "-a", await baseSystem(release), root.path);
    return root;
  }

  /** Where a path of this system is on the host. */
  at(path) {
    return join(this.path, path);
  }

  /** Starts a command as process 1, as a container would. */
  start(command, { user = "0:0", directory = "/", env = {} } = {}) {
    const chroot = [`--userspec=${user}`, this.path, "env", `--chdir=${directory}`, ...command];
    const running = launch("unshare", [...isolated, "sh", "-c", enter, this.path, cache, ...chroot], {
      env: { ...baseEnvironment, ...env },
    });
    const { pid } = running.child;
    const stop = () => {
      process.kill(Number.parseInt(read(`/proc/${pid}/task/${pid}/children`), 10), "SIGTERM");
      return succeed(running);
    };
    return { ...running, stop };
  }

  /** What a line of shell prints. It must succeed. */
  run(script, options) {
    return succeed(this.start(["sh", "-c", script], options));
  }
}
