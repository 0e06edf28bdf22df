import { number, ordinal } from "./grammar.js";

/** @type {typeof import("../en/general.js").general} */
export const general = {
  language: "pl",
  direction: "ltr",
  number,
  ordinal,
  plus: (n) => `+${number(n)}`,
  minus: (n) => `−${number(n)}`,
  andMore: (n) => `i jeszcze ${number(n)}`,
  less: (setting) => `Zmniejsz: ${setting}`,
  more: (setting) => `Zwiększ: ${setting}`,
  close: "Zamknij",
  cancel: "Anuluj",
  reload: "Spróbuj ponownie",
  toHome: "Strona główna",
  loading: "Wczytywanie…",
  notLoaded: {
    title: "Nie udało się wczytać",
    text: "Może nie ma połączenia albo gra została właśnie zaktualizowana.",
  },
  reconnecting: "Ponowne łączenie…",
  stillTrying: "Serwer jest zajęty. Próbujemy dalej…",
  mute: "Wycisz dźwięki",
  unmute: "Włącz dźwięki",
  standings: "Ranking",
  tabTitle: (subject, site) => `${subject} · ${site}`,
  legal: "Prywatność i regulamin",
  reportAbuse: "Zgłoś nadużycie",

  lost: {
    elsewhere: { title: "Nie ma takiej strony", text: "Sprawdź adres albo wpisz kod gry." },
    join: { title: "Dołącz do gry", text: "Wpisz kod z ekranu gospodarza." },
    tv: { title: "Pokaż grę na tym ekranie", text: "Wpisz kod z ekranu gospodarza." },
  },
  refusals: {
    unreachable: "Serwer nie odpowiada. Sprawdź połączenie i spróbuj ponownie.",
    rate_limited: "Za dużo naraz. Odczekaj chwilę i spróbuj ponownie.",
    busy: "Serwer jest teraz pełny. Spróbuj za chwilę.",
    store_unavailable: "Serwer nie może teraz zapisywać ruchów. Spróbuj za chwilę.",
    lobby_not_found: "Nie ma gry o takim kodzie. Sprawdź go u gospodarza.",
    lobby_locked: "Gospodarz zablokował tę grę, więc nikt nowy nie dołączy.",
    password_needed: "Aby utworzyć tu grę, trzeba podać właściwe hasło.",
  },
  otherRefusal: "Teraz nie da się tego zrobić.",
  hardModeRule: "Tryb trudny: zostawiaj trafione litery na miejscach i używaj wszystkich odkrytych.",
};
