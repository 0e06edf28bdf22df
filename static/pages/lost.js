// An address that is no page. /join and /tv lack only a code; any other is offered the ways in.
import { h } from "../lib/dom.js";
import { urlOf } from "../lib/navigation.js";
import { t } from "../strings.js";
import { codeForm } from "../views/code-form.js";
import { heading, homeLink, showTitle, topBar } from "../views/frame.js";

/** @import { Visit } from "../app.js" */

/** @param {Visit} visit */
export function open({ params: { name = "" }, signal }) {
  const page = name.toLowerCase() === "tv" ? "tv" : "join";
  const { title, text } = name.toLowerCase() === page ? t.lost[page] : t.lost.elsewhere;
  // With a load, since the television's page comes with a policy of its own.
  const go = (/** @type {string} */ code) => location.assign(urlOf(`${page}/${code}${location.search}`));
  const form = codeForm({ action: page === "tv" ? t.join.watchIt : t.join.submit, go, signal });
  const link = (/** @type {string} */ path, /** @type {string} */ label) =>
    h("a.button", { href: urlOf(path) }, label);

  return () => {
    showTitle(title);
    const links = h("div.buttons", link("", t.toHome), link("solo", t.home.alone));
    return [
      topBar(homeLink()),
      h("main.narrow", h("div.card.stack", heading(title), h("p", text), form(), links)),
    ];
  };
}
