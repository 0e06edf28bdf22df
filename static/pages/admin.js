// /admin: players' reports, and every lobby and challenge with its names.
import { Desk } from "../admin/desk.js";
import { t } from "../later-strings.js";
import { h, submitted } from "../lib/dom.js";
import { urlOf } from "../lib/navigation.js";
import { askFirst } from "../views/confirm.js";
import { textField } from "../views/fields.js";
import { heading, homeLink, showTitle, topBar } from "../views/frame.js";

/** @import { Schemas } from "../lib/api.js" */
/** @import { Child } from "../lib/dom.js" */

/** @param {string} label @param {() => void} onclick */
const button = (label, onclick) => h("button.button.small", { type: "button", onclick }, label);

/** @param {Desk} desk @param {string} code */
function closeButton(desk, code) {
  const onclick = () => askFirst(t.admin.confirmClose(code), () => desk.close(code));
  return h(
    "button.button.small.danger",
    { type: "button", "aria-label": t.admin.closeNamed(code), onclick },
    t.admin.close,
  );
}

/** To the page that shows it without taking a seat. @param {string} code */
const linkTo = (code) =>
  h(
    "a",
    { href: urlOf(`${code.length > 6 ? "challenge" : "tv"}/${code}`), target: "_blank", translate: "no" },
    code,
  );

/** @param {string} key @param {Child[]} facts @param {string[]} names @param {Child[]} buttons */
const entry = (key, facts, names, buttons) =>
  h(
    "li.admin-entry",
    { key },
    h(
      "div",
      h("p.admin-facts", facts),
      h(
        "p.admin-names",
        { translate: "no" },
        names.map((name) => h("bdi", name)),
      ),
    ),
    h("div.buttons", buttons),
  );

/** @param {Desk} desk @param {Schemas["AbuseReport"]} report */
const reportEntry = (desk, { code, about, name, count, at }) =>
  entry(
    `${code} ${about} ${name}`,
    [linkTo(code), h("strong", t.abuse.about.options[about]), h("span.muted", t.admin.reported(count, at))],
    name === null ? [] : [name],
    [
      button(t.admin.look, () => desk.find(code)),
      button(t.admin.dismiss, () => desk.dismiss(code)),
      closeButton(desk, code),
    ],
  );

/** @param {Desk} desk @param {Schemas["LobbySummary"]} lobby */
function lobbyEntry(desk, { code, purpose, phase, language, kept, present, names, damaged }) {
  const live = purpose !== "challenge" && phase && [t.admin.phases[phase], t.admin.present(present ?? 0)];
  const tags = [
    purpose && t.admin.purposes[purpose],
    language,
    ...(live || []),
    kept && t.admin.kept,
    damaged && t.admin.damaged,
  ];
  return entry(code, [linkTo(code), tags.map((tag) => tag && h("span.tag", tag))], names, [
    closeButton(desk, code),
  ]);
}

/** @param {Desk} desk */
const door = (desk) =>
  h(
    "main.narrow",
    { key: "door" },
    h(
      "form.card.stack",
      { onsubmit: submitted(({ token = "" }) => desk.enter(token)), "aria-busy": String(desk.task.busy) },
      heading(t.admin.title),
      textField(t.admin.token, { name: "token", type: "password", required: true, "data-focus": true }),
      h("button.button.primary", t.admin.enter),
      h("p.problem", { role: "alert" }, desk.task.problem),
    ),
  );

/** @param {Desk} desk @param {Schemas["AbuseReport"][]} reports */
const overview = (desk, reports) =>
  h(
    "main.admin.stack",
    { "aria-busy": String(desk.task.busy) },
    h(
      "div.spread",
      heading(t.admin.title),
      h(
        "div.buttons",
        button(t.admin.refresh, () => desk.refresh()),
        button(t.admin.leave, () => desk.enter("")),
      ),
    ),
    h("p.problem", { role: "alert" }, desk.task.problem),
    h(
      "section.card.stack.admin-reports",
      h("h2", t.admin.reports),
      reports.length > 0
        ? h(
            "ul",
            reports.map((report) => reportEntry(desk, report)),
          )
        : h("p.muted", t.admin.noReports),
    ),
    h(
      "section.card.stack.admin-lobbies",
      h("h2", t.admin.lobbies),
      h(
        "form.admin-find",
        { onsubmit: submitted(({ code = "" }) => desk.find(code)) },
        textField(t.admin.code, { name: "code" }),
        h("button.button", t.admin.find),
      ),
      desk.lobbies.size > 0
        ? h(
            "ul",
            [...desk.lobbies.values()].map((lobby) => lobbyEntry(desk, lobby)),
          )
        : !desk.task.busy && h("p.muted", t.admin.noLobbies),
      desk.next !== null && button(t.admin.more, () => desk.showMore()),
    ),
  );

export function open() {
  const desk = new Desk();
  showTitle(t.admin.title);
  desk.enter(desk.token);
  return () => [topBar(homeLink()), desk.reports ? overview(desk, desk.reports) : door(desk)];
}
