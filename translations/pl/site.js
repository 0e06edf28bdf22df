import { isolated, moment, number, plural } from "./grammar.js";

/** @type {typeof import("../en/site.js").site} */
export const site = {
  abuse: {
    how: "Administrator strony dostanie kod tej gry i to, co tu wybierzesz. Nikt w grze się o tym nie dowie.",
    about: {
      label: "Co jest nie tak?",
      options: { name: "Imię", words: "Słowa lub podpowiedzi", behaviour: "Oszustwo lub spam" },
    },
    who: "Kto?",
    nobody: "Nikt konkretny",
    send: "Wyślij zgłoszenie",
    sent: "Dziękujemy. Zgłoszenie zostało wysłane.",
  },
  admin: {
    title: "Administracja",
    token: "Klucz administratora",
    enter: "Wejdź",
    wrongToken: "To nie jest klucz administratora.",
    leave: "Zapomnij klucz",
    refresh: "Odśwież",
    reports: "Zgłoszenia nadużyć",
    noReports: "Nikt niczego nie zgłosił.",
    reported: (times, at) =>
      `${plural(times, { one: "# zgłoszenie", few: "# zgłoszenia", many: "# zgłoszeń", other: "# zgłoszenia" })}, ${moment(at)}`,
    look: "Zobacz",
    dismiss: "Odrzuć",
    lobbies: "Pokoje i wyzwania",
    noLobbies: "Nie ma żadnych.",
    find: "Szukaj",
    code: "Kod lub link",
    more: "Pokaż więcej",
    purposes: { hosted: "Pokój", quick_match: "Szybka gra", attempt: "Podejście", challenge: "Wyzwanie" },
    phases: { waiting: "czeka", countdown: "trwa gra", playing: "trwa gra", finished: "po grze" },
    kept: "zachowany",
    damaged: "uszkodzone dane",
    present: (n) => `${number(n)} online`,
    close: "Zamknij",
    closeNamed: (code) => `Zamknij ${code}`,
    confirmClose: (code) => ({
      title: `Zamknąć ${isolated(code)}?`,
      text: "Gra od razu skończy się dla wszystkich. Link, miejsca i wyniki znikną na zawsze.",
      yes: "Zamknij",
    }),
    closed: (code) => `Zamknięto ${isolated(code)}.`,
  },
};
