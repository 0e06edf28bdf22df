import { number, ordinal } from "./grammar.js";

/** @type {typeof import("../en/general.js").general} */
export const general = {
  language: "ru",
  direction: "ltr",
  number,
  ordinal,
  plus: (n) => `+${number(n)}`,
  minus: (n) => `−${number(n)}`,
  andMore: (n) => `и ещё ${number(n)}`,
  less: (setting) => `Уменьшить: ${setting}`,
  more: (setting) => `Увеличить: ${setting}`,
  close: "Закрыть",
  cancel: "Отмена",
  reload: "Повторить",
  toHome: "На главную",
  loading: "Загрузка…",
  notLoaded: {
    title: "Не удалось загрузить",
    text: "Возможно, пропала связь или игра только что обновилась.",
  },
  reconnecting: "Восстанавливаем связь…",
  stillTrying: "Сервер занят. Пробуем ещё…",
  mute: "Выключить звук",
  unmute: "Включить звук",
  standings: "Таблица",
  tabTitle: (subject, site) => `${subject} · ${site}`,
  legal: "Приватность и условия",
  reportAbuse: "Пожаловаться",

  lost: {
    elsewhere: { title: "Такой страницы нет", text: "Проверь адрес или введи код игры." },
    join: { title: "Войти в игру", text: "Введи код с экрана ведущего." },
    tv: { title: "Показать игру на этом экране", text: "Введи код с экрана ведущего." },
  },
  refusals: {
    unreachable: "Сервер не отвечает. Проверь подключение и попробуй снова.",
    rate_limited: "Слишком много сразу. Подожди немного и попробуй снова.",
    busy: "Сервер сейчас переполнен. Попробуй чуть позже.",
    store_unavailable: "Сервер сейчас не может сохранять ходы. Попробуй чуть позже.",
    lobby_not_found: "Игры с таким кодом нет. Уточни его у ведущего.",
    lobby_locked: "Ведущий закрыл вход, новым игрокам сюда не попасть.",
    password_needed: "Чтобы создать здесь игру, нужен верный пароль.",
  },
  otherRefusal: "Сейчас так сделать нельзя.",
  hardModeRule: "Сложный режим: оставляй верные буквы на местах и используй все найденные.",
};
