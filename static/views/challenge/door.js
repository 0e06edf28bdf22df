// What a challenge's link shows to someone who has yet to play, or when it leads nowhere.
import { resultsPageOf } from "../../challenge/links.js";
import { asLobby } from "../../challenge/shapes.js";
import { t } from "../../later-strings.js";
import { h, submitted } from "../../lib/dom.js";
import { urlOf } from "../../lib/navigation.js";
import { lastName } from "../../lobby/seats.js";
import { textField } from "../fields.js";
import {
  heading,
  homeLink,
  messagePage,
  preferencesButton,
  reloadButton,
  showTitle,
  topBar,
} from "../frame.js";
import { helpCard } from "../help.js";
import { legalLink } from "../preferences.js";
import { ruleList } from "../rules.js";
import { closing, reportButton, tableLanes } from "./table.js";

/** @import { Reading } from "../../challenge/reading.js" */
/** @import { Refusal } from "../../lib/http.js" */
/** @import { Task } from "../../lib/task.js" */

const LEADERS = 5;

/** @param {Refusal | null} refusal Null if the address cannot be a challenge's. */
export function gonePage(refusal) {
  const { closed, missing, badToken, unreadable } = t.challenge;
  if (refusal?.code === "bad_token") return messagePage(badToken);
  if (refusal && refusal.status !== 404)
    return messagePage({ title: unreadable, text: refusal.message }, reloadButton());
  return messagePage(refusal?.body?.reason === "challenge_closed" ? closed : missing, [
    h("a.button.primary", { href: urlOf("solo?daily") }, t.challenge.playToday),
  ]);
}

/** @param {Reading} reading @param {Task} entering @param {(name: string) => void} enter */
export function doorPage(reading, entering, enter) {
  const { table, settings, you } = reading.challenge;
  const lobby = asLobby(reading);
  const field = { name: "name", value: lastName(), placeholder: t.join.nameHint, "data-focus": true };
  const naming = settings.generated_names ? h("p", t.join.nameIsGiven) : textField(t.join.name, field);
  showTitle(t.challenge.title);
  const form = h(
    "form.card.stack",
    { onsubmit: submitted(({ name = "" }) => enter(name.trim())), "aria-busy": String(entering.busy) },
    heading(t.challenge.invited),
    h("p", t.challenge.whoHasPlayed(table.map(({ name }) => name))),
    ruleList(lobby),
    you === null && naming,
    h("button.button.primary.large", you === null ? t.challenge.begin : t.challenge.resume),
    h("p.problem", { role: "alert" }, entering.problem),
    h("p.muted", t.challenge.oneGo, " ", closing(reading)),
    reading.made && h("a", { href: resultsPageOf(reading.id) }, t.challenge.seeResults),
  );
  const leaders = h(
    "section.card.stack.challenge-table",
    h("h2", t.challenge.toBeat),
    tableLanes(reading, LEADERS),
    table.length > LEADERS && h("p.muted", t.andMore(table.length - LEADERS)),
    reportButton(reading),
  );
  return [
    topBar(homeLink(), preferencesButton()),
    h("main.narrow.stack.challenge-door", form, table.length > 0 && leaders, helpCard(), legalLink()),
  ];
}
