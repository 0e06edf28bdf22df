// The player's own calendar. A day is written as the API writes it, such as "2031-03-01".

const DAY_MS = 86_400_000;

let clockErrorMs = 0;

export const now = () => Date.now() - clockErrorMs;

/** For a device whose date is too far out for the server. @param {number} serverTime */
export function correctClock(serverTime) {
  clockErrorMs = Date.now() - serverTime;
}

/** Days since 1970. @param {string} day */
export const numberOf = (day) => Date.parse(day) / DAY_MS;

/** @param {number} time */
export const utcDayNumberAt = (time) => Math.floor(time / DAY_MS);

/** @param {number} time */
export const dayNumberAt = (time) => utcDayNumberAt(time - new Date(time).getTimezoneOffset() * 60_000);

export const today = () => new Date(dayNumberAt(now()) * DAY_MS).toISOString().slice(0, 10);

/** @param {unknown} day @returns {day is string} */
export const isDay = (day) =>
  typeof day === "string" && /^\d{4}-\d\d-\d\d$/.test(day) && !Number.isNaN(Date.parse(day));
