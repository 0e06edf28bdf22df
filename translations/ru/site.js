import { isolated, moment, number, plural } from "./grammar.js";

/** @type {typeof import("../en/site.js").site} */
export const site = {
  abuse: {
    how: "Администратор сайта получит код этой игры и то, что ты здесь выберешь. В игре об этом никто не узнает.",
    about: {
      label: "Что не так?",
      options: { name: "Имя", words: "Слова или подсказки", behaviour: "Обман или спам" },
    },
    who: "Кто?",
    nobody: "Никто конкретно",
    send: "Отправить жалобу",
    sent: "Спасибо. Жалоба отправлена.",
  },
  admin: {
    title: "Управление",
    token: "Ключ администратора",
    enter: "Войти",
    wrongToken: "Это не ключ администратора.",
    leave: "Забыть ключ",
    refresh: "Обновить",
    reports: "Жалобы",
    noReports: "Жалоб нет.",
    reported: (times, at) =>
      `${plural(times, { one: "# жалоба", few: "# жалобы", many: "# жалоб", other: "# жалобы" })}, ${moment(at)}`,
    look: "Смотреть",
    dismiss: "Отклонить",
    lobbies: "Комнаты и вызовы",
    noLobbies: "Ничего нет.",
    find: "Найти",
    code: "Код или ссылка",
    more: "Показать ещё",
    purposes: { hosted: "Комната", quick_match: "Быстрая игра", attempt: "Прохождение", challenge: "Вызов" },
    phases: { waiting: "ожидание", countdown: "идёт игра", playing: "идёт игра", finished: "завершено" },
    kept: "сохранено",
    damaged: "повреждено",
    present: (n) => `в сети: ${number(n)}`,
    close: "Закрыть",
    closeNamed: (code) => `Закрыть ${code}`,
    confirmClose: (code) => ({
      title: `Закрыть ${isolated(code)}?`,
      text: "Игра сразу закончится для всех. Ссылка, места и счёт пропадут навсегда.",
      yes: "Закрыть",
    }),
    closed: (code) => `Игра ${isolated(code)} закрыта.`,
  },
};
