// Nobody scrolls a television, so a list that is too long for it turns its own pages.
import { h } from "../lib/dom.js";
import { redraw } from "../lib/screen.js";
import { t } from "../strings.js";

const PAGE_MS = 5000;

/** One for each list. */
export class Pager {
  #occasion = "";
  #since = 0;
  #timer = 0;

  /**
   * The entries to draw now, from pages of even size, and the page's number if there are several.
   * @template T @param {T[]} entries @param {number} most On a page.
   * @param {string} occasion When it changes, the first page comes back. @param {number} [pageMs]
   */
  page(entries, most, occasion, pageMs = PAGE_MS) {
    const now = performance.now();
    if (occasion !== this.#occasion) this.#since = now;
    this.#occasion = occasion;
    const pages = Math.ceil(entries.length / most);
    clearTimeout(this.#timer);
    if (pages < 2) return { shown: entries, size: entries.length, pageNumber: null };
    const elapsed = now - this.#since;
    this.#timer = setTimeout(redraw, pageMs - (elapsed % pageMs));
    const page = Math.floor(elapsed / pageMs) % pages;
    const size = Math.ceil(entries.length / pages);
    return {
      shown: entries.slice(page * size, (page + 1) * size),
      size,
      pageNumber: h("p.muted.page-number", t.pageOf(page + 1, pages)),
    };
  }
}
