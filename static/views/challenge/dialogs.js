// The dialogs that make a challenge and hand over its links, and the list of those that this browser knows.
import { keptChallenges } from "../../challenge/kept.js";
import { pageOf, privateLink, resultsPageOf } from "../../challenge/links.js";
import { challengeOfGame, challengeOfWord, homework, MOST_DAYS, USUAL_DAYS } from "../../challenge/making.js";
import { t } from "../../later-strings.js";
import { fieldOf, h, submitted } from "../../lib/dom.js";
import { icon, labelledButton } from "../../lib/icons.js";
import { announce } from "../../lib/notices.js";
import { redraw } from "../../lib/screen.js";
import { copy, hasShareSheet, share } from "../../lib/share.js";
import { Task } from "../../lib/task.js";
import { fold, textField } from "../fields.js";
import { ruleList } from "../rules.js";

/** @import { Kept } from "../../challenge/kept.js" */
/** @import { OwnChallenge, SoloWord } from "../../challenge/making.js" */
/** @import { Seated } from "../../lobby/seated.js" */

/** @param {string} label @param {string} link */
const linkField = (label, link) =>
  textField(label, {
    value: link,
    readonly: true,
    dir: "ltr",
    onfocus: (/** @type {Event} */ event) => fieldOf(event).select(),
  });

/**
 * Passes the link on as soon as it has come. A browser may by then want another tap, so there is a button too.
 * @param {() => Promise<OwnChallenge>} make
 */
function passOn(make) {
  /** @type {OwnChallenge | null} */
  let own = null;
  const making = new Task();
  const run = () =>
    making.run(async () => {
      own = await make();
      share(own.made.url);
    });
  const ready = (/** @type {OwnChallenge} */ { id, closesAt, made: { url } }) => [
    h("p", t.challenge.howItWorks, " ", t.challenge.closing(closesAt)),
    linkField(t.challenge.link, url),
    h(
      "div.buttons",
      hasShareSheet()
        ? labelledButton("share", t.invite.shareLink, () => share(url))
        : labelledButton("copy", t.invite.copyLink, () => copy(url)),
      // In a tab of its own, since this one may hold a seat.
      h(
        "a.button",
        { href: pageOf(id), target: "_blank", rel: "noopener" },
        icon("list"),
        t.challenge.seeTable,
      ),
    ),
  ];
  run();
  return () => [
    own ? ready(own) : making.busy && h("p.muted", t.challenge.making),
    h("p.problem", { role: "alert" }, making.problem),
    making.problem && h("div.buttons", labelledButton("replay", t.reload, run)),
  ];
}

/** @param {Seated} seated */
export const passOnGame = (seated) => passOn(() => challengeOfGame(seated));

/** @param {SoloWord} word */
export const passOnWord = (word) => passOn(() => challengeOfWord(word));

/** @param {Kept[]} challenges @param {string} [target] */
const listOf = (challenges, target) =>
  h(
    "ul.stack.kept-challenges",
    challenges.map(({ id, closesAt, made }) =>
      h(
        "li",
        h(
          "a",
          { href: made?.from === "homework" ? resultsPageOf(id) : pageOf(id), target, rel: "noopener" },
          made ? t.challenge.madeOf[made.from](made.at) : t.challenge.received,
        ),
        h("small.muted", t.challenge.closing(closesAt)),
      ),
    ),
  );

export function keptList() {
  const challenges = keptChallenges();
  return () => (challenges.length > 0 ? listOf(challenges) : h("p", t.challenge.noneKept));
}

/** As a date field writes it, by the local calendar. @param {number} daysAhead */
function dayFromNow(daysAhead) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + daysAhead))
    .toISOString()
    .slice(0, 10);
}

/** @param {OwnChallenge} own */
const homeworkLinks = ({ id, closesAt, made: { url, token } }) => [
  h("p", t.homework.isSet, " ", t.challenge.closing(closesAt)),
  linkField(t.homework.publicLink, url),
  h(
    "div.buttons",
    { mounted: (/** @type {Element} */ row) => row.querySelector("button")?.focus() },
    labelledButton("copy", t.homework.copyPublic, () => copy(url)),
  ),
  // It is never written out, as this screen may be a projector.
  h("p.notice", t.homework.keepPrivate),
  h(
    "div.buttons",
    labelledButton("copy", t.homework.copyPrivate, () => copy(privateLink(id, token))),
    h("a.button", { href: resultsPageOf(id), target: "_blank", rel: "noopener" }, t.challenge.seeResults),
  ),
];

/** @param {Seated} seated */
export function homeworkDialog(seated) {
  /** @type {OwnChallenge | null} */
  let own = null;
  const making = new Task();
  const earlier = keptChallenges().filter(({ made }) => made?.from === "homework");
  // The end of the last of these days is within the server's limit, whatever the hour and the change of clocks.
  const [min, max] = [dayFromNow(0), dayFromNow(MOST_DAYS - 2)];
  const onsubmit = submitted(({ day = "" }) => {
    const closesAt = new Date(`${day}T23:59:59`).getTime();
    if (!(day >= min && day <= max && closesAt > Date.now())) {
      making.problem = t.homework.badDay(min, max);
      return redraw();
    }
    making.run(async () => {
      own ??= await homework(seated, closesAt);
      announce(t.homework.isSet);
    });
  });
  return () => {
    if (own) return homeworkLinks(own);
    const { lobby } = seated;
    const day = { type: "date", name: "day", value: dayFromNow(USUAL_DAYS), min, max, autofocus: true };
    return [
      h(
        "form.stack.homework-form",
        { onsubmit, novalidate: true, "aria-busy": String(making.busy) },
        h("p", t.homework.what),
        ruleList({ ...lobby, settings: { ...lobby.settings, mode: "race", teams: 0, peek: false } }),
        textField(t.homework.lastDay, day),
        h("p.problem", { role: "alert" }, making.problem),
        h("button.button.primary", t.homework.make),
      ),
      earlier.length > 0 && fold(t.homework.earlier, listOf(earlier, "_blank")),
    ];
  };
}
