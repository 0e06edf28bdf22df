// The links that bring others in. The server builds them: "localhost" would be no use to a phone.
import { asRefusal, request, withQuery } from "../lib/http.js";
import { prefix, urlOf } from "../lib/navigation.js";
import { redraw } from "../lib/screen.js";
import { lobbyPath } from "./seats.js";

export class Invitation {
  /** @param {string} code @param {{token?: string, signal: AbortSignal}} options */
  constructor(code, options) {
    const query = prefix ? { prefix } : undefined;
    this.code = code;
    this.qrUrl = urlOf(withQuery(`${lobbyPath(code)}/qr.svg`, query));
    this.url = urlOf(`join/${code}`);
    request("GET", `${lobbyPath(code)}/invite`, { ...options, query }).then(({ url }) => {
      // Behind a proxy that ends TLS the server cannot know that its own address is https.
      if (new URL(url).host !== location.host || url.startsWith("https:")) this.url = url;
      redraw();
    }, asRefusal);
  }

  /** Where to type the code, short enough to read off a wall. */
  get site() {
    return this.linkTo("").replace(/^https?:\/\/|\/$/g, "");
  }

  /**
   * Another page at the address that others can reach.
   * @param {string} path
   */
  linkTo(path) {
    return new URL(`../${path}`, this.url).href;
  }
}
