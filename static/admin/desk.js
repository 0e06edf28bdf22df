// What the operator has fetched, and can do. The token lasts as long as the tab.

import { t } from "../later-strings.js";
import { asHeader, asRefusal, request } from "../lib/http.js";
import { toast } from "../lib/notices.js";
import { tabStore } from "../lib/storage.js";
import { Task } from "../lib/task.js";

/** @import { Schemas } from "../lib/api.js" */

export class Desk {
  token = tabStore.get("adminToken", "");
  /** @type {Schemas["AbuseReport"][] | null} Null until the token has been accepted. */
  reports = null;
  /** @type {Map<string, Schemas["LobbySummary"]>} By code, as pages can overlap. */
  lobbies = new Map();
  /** @type {string | null} */
  next = null;
  task = new Task();

  /** @param {string} token Empty to forget it. */
  async enter(token) {
    this.token = asHeader(token);
    this.reports = null;
    await this.#run(async () => {
      if (this.token) await this.#fetchAll();
    });
    tabStore.set("adminToken", this.reports ? this.token : null);
  }

  refresh() {
    this.#run(() => this.#fetchAll());
  }

  showMore() {
    this.#run(() => this.#fetchPage());
  }

  /** @param {string} typed A code, a challenge's id, or a link with either. */
  find(typed) {
    const code = typed.match(/\/(?:join|tv|challenge)\/(\w+)/)?.[1] ?? typed.replace(/\W/g, "");
    if (!code) return this.refresh();
    this.#run(async () => {
      const lobby = await request("GET", `admin/lobbies/${code}`, { token: this.token });
      this.lobbies = new Map([[lobby.code, lobby]]);
      this.next = null;
    });
  }

  /** @param {string} code */
  close(code) {
    this.#run(async () => {
      await request("DELETE", `admin/lobbies/${code}`, { token: this.token });
      this.lobbies.delete(code);
      toast(t.admin.closed(code));
      await this.#fetchReports();
    });
  }

  /** @param {string} code */
  dismiss(code) {
    this.#run(async () => {
      await request("DELETE", `admin/abuse-reports/${code}`, { token: this.token });
      await this.#fetchReports();
    });
  }

  /** @param {() => Promise<void>} work */
  #run(work) {
    return this.task.run(() =>
      work().catch((error) => {
        if (asRefusal(error).code !== "bad_token") throw error;
        this.reports = null;
        throw Object.assign(error, { message: t.admin.wrongToken });
      }),
    );
  }

  async #fetchAll() {
    await this.#fetchReports();
    this.lobbies = new Map();
    this.next = null;
    await this.#fetchPage();
  }

  async #fetchReports() {
    this.reports = (
      await request("GET", "admin/abuse-reports", { token: this.token, patienceMs: 0 })
    ).reports;
  }

  async #fetchPage() {
    const page = await request("GET", "admin/lobbies", {
      token: this.token,
      query: { from: this.next ?? "" },
    });
    for (const lobby of page.lobbies) this.lobbies.set(lobby.code, lobby);
    this.next = page.next;
  }
}
