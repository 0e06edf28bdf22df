// The streak of days with a daily word solved. Pure.
import { dayNumberAt, numberOf, utcDayNumberAt } from "./days.js";

/** @import { PlayerRecord, Result, Streak } from "./record.js" */

/** @param {Result} result */
export const isWon = ({ rows }) => /^G+$/.test(rows[rows.length - 1]);

/** @param {Streak} streak @param {number} now */
export const withCurrent = ({ best }, now) => ({ now, best: Math.max(best, now) });

/** @param {PlayerRecord} record @param {string} solved @returns {PlayerRecord} */
function withDay(record, solved) {
  const day = numberOf(solved);
  if (day <= record.lastDaily) return record;
  const days = day === record.lastDaily + 1 ? record.dailyStreak.now + 1 : 1;
  return { ...record, dailyStreak: withCurrent(record.dailyStreak, days), lastDaily: day };
}

/**
 * A link from further east can give tomorrow's word. It counts when its day comes, as today's may yet be solved.
 * @param {PlayerRecord} record @param {string} upTo
 */
export const withEarlyWins = (record, upTo) =>
  record.recent
    .flatMap((result) =>
      result.early && isWon(result) && result.day && result.day <= upTo ? result.day : [],
    )
    .sort()
    .reduce(withDay, record);

/** @param {PlayerRecord} record @param {Result} result */
export const withDailyWin = (record, result) =>
  result.day && !result.early && isWon(result)
    ? withDay(withEarlyWins(record, result.day), result.day)
    : record;

/**
 * The first format counted UTC's days, which lag behind a morning in the east. A streak that stands by
 * either calendar goes on.
 * @param {PlayerRecord} record @param {number} time @returns {PlayerRecord}
 */
export function withLocalDays(record, time) {
  const { lastDaily, recent } = record;
  const solvedOn = recent
    .filter(({ day, at }) => day && numberOf(day) === lastDaily && utcDayNumberAt(at) === lastDaily)
    .filter(isWon)
    .map(({ at }) => dayNumberAt(at));
  const standsInUtc = utcDayNumberAt(time) <= lastDaily + 1;
  return { ...record, lastDaily: Math.max(lastDaily, ...solvedOn, standsInUtc ? dayNumberAt(time) - 1 : 0) };
}

/**
 * A streak stands until a whole day has gone by without a daily word solved.
 * @param {PlayerRecord} record @param {number} time
 */
export const dailyStreakAt = (record, time) =>
  dayNumberAt(time) > record.lastDaily + 1 ? 0 : record.dailyStreak.now;
