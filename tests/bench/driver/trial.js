// One run of one scenario against one server, with fresh processes that do not outlive it.
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Generator } from "./generator.js";
import { cores, idleSeconds, Program } from "./processes.js";
import { servers } from "./servers.js";

/**
 * @typedef {import("./servers.js").Server} Server
 * @typedef {{binary: string, tools: string, out: string, quick: boolean, profile: boolean}} Options
 */

const words = fileURLToPath(new URL("../../../scoring/languages/en/everyday.txt", import.meta.url));
const limitSeconds = 90;

export class Trial {
  /** @type {Program[]} */
  #programs = [];

  /** @param {string} name @param {Options} options */
  constructor(name, options) {
    this.name = name;
    this.options = options;
    // Not under /tmp, which may be held in memory and would flatter SQLite.
    mkdirSync(options.out, { recursive: true });
    this.folder = mkdtempSync(join(options.out, "scratch-"));
  }

  /** @template T @param {(trial: Trial) => Promise<T>} work */
  async run(work) {
    const removeFolder = () => rmSync(this.folder, { recursive: true, force: true });
    process.on("exit", removeFolder);
    let timer;
    const overdue = new Promise((_, reject) => {
      timer = setTimeout(() => reject(new Error(`not done in ${limitSeconds} s`)), limitSeconds * 1000);
    });
    try {
      return await Promise.race([work(this), overdue]);
    } finally {
      clearTimeout(timer);
      for (const program of this.#programs.reverse()) await program.stop();
      process.off("exit", removeFolder);
      removeFolder();
    }
  }

  /** @param {number} core @param {string} command @param {(string | number)[]} args */
  start(core, command, args) {
    this.#programs.push(new Program(core, command, args));
    return this.#programs.at(-1);
  }

  /** Starts one of `servers` and a generator for it. @param {string} name */
  async serve(name) {
    const server = await servers[name](this);
    return { server, load: await this.generator(server) };
  }

  /** @param {Server} server */
  async generator(server) {
    const args = [
      (server.nodes ?? [server]).map(({ port }) => port).join(),
      server.isRelay ? "relay" : "game",
      words,
    ];
    const generator = new Generator(
      this.start(cores.generator, join(this.options.tools, "bench_load"), args),
    );
    await generator.connect();
    return generator;
  }

  /** The length of a window. @param {number} seconds */
  seconds(seconds) {
    return this.options.quick ? seconds / 2 : seconds;
  }

  /**
   * Adds to the generator's report what the work cost. CPU is in microseconds; shares are of one core.
   * @param {Server} server @param {() => Promise<import("./generator.js").Report>} work
   */
  async measure(server, work) {
    const profiler = this.options.profile ? await this.#profile(server) : null;
    const before = this.#clocks(server);
    const report = await work();
    const after = this.#clocks(server);
    await profiler?.stop("SIGINT");
    const spent = (/** @type {keyof typeof before} */ clock) => after[clock] - before[clock];
    return {
      ...report,
      eventsPerSecond: report.windowDeliveries / report.windowSeconds,
      cpuPerEvent: (spent("server") / report.deliveries) * 1e6,
      cpuPerGuess: (spent("server") / report.guesses) * 1e6,
      storeCpuPerGuess: (spent("store") / report.guesses) * 1e6,
      serverShare: spent("server") / spent("wall"),
      generatorShare: (spent("ours") - spent("server") - spent("store")) / spent("wall"),
      strangersShare: Math.max(0, 2 - (spent("idle") + spent("ours")) / spent("wall")),
    };
  }

  /** @param {Server} server */
  #clocks(server) {
    const alive = this.#programs.filter(({ child }) => child.exitCode === null && child.signalCode === null);
    return {
      wall: performance.now() / 1000,
      idle: idleSeconds(),
      server: (server.nodes ?? [server]).reduce((sum, { program }) => sum + program.cpuSeconds(), 0),
      store: server.store?.cpuSeconds() ?? 0,
      ours: alive.reduce((sum, program) => sum + program.cpuSeconds(), 0),
    };
  }

  /** @param {Server} server */
  async #profile(server) {
    const file = join(this.options.out, `${this.name}.perf`);
    const flags = [
      "-g",
      "-o",
      file,
      "-p",
      (server.nodes ? server.store : server.program).pids().join(),
      "--delay",
      1,
    ];
    const profiler = this.start(cores.generator, "perf", ["record", ...flags]);
    await profiler.printed(/Events enabled/);
    return profiler;
  }
}
