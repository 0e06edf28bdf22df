// Whoever runs a public site.
import { expect } from "./client.js";

export const adminToken = "open-sesame-0123456789";
export const adminFlags = ["--admin-token", adminToken];

export class Operator {
  constructor(client, token = adminToken) {
    Object.assign(this, { client, token });
  }

  call(method, route) {
    return this.client.call(method, `/admin${route}`, { token: this.token });
  }

  /** Every page's. */
  async lobbies(from = "") {
    const { lobbies, next } = await expect(200, this.call("GET", `/lobbies?from=${from}`));
    return next === null ? lobbies : [...lobbies, ...(await this.lobbies(next))];
  }

  async reports() {
    return (await expect(200, this.call("GET", "/abuse-reports"))).reports;
  }

  close(code) {
    return expect(204, this.call("DELETE", `/lobbies/${code}`));
  }
}
