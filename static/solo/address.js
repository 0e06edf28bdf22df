// Links to one daily word, such as solo?daily=2031-03-01&letters=7.
import { showAddress, urlOf } from "../lib/navigation.js";
import { isDay } from "./days.js";
import { LENGTHS, lengthOf } from "./record.js";

/** @param {{word: string, day?: string, language?: string}} result */
export function linkTo({ word, day, language }) {
  if (!day) return urlOf("solo");
  return urlOf(`solo?daily=${day}&letters=${lengthOf({ word })}${language ? `&language=${language}` : ""}`);
}

/** The daily word that the page's address names, if any. */
export function linkedPuzzle() {
  const query = new URLSearchParams(location.search);
  const day = query.get("daily");
  const letters = Number(query.get("letters"));
  const language = query.get("language") ?? "en";
  return isDay(day) && LENGTHS.includes(letters) && /^[\w-]{1,35}$/.test(language)
    ? { day, letters, language }
    : null;
}

/** The home page's link names no day, and leaves the length and the language to the player. */
export const linksToToday = () => location.search === "?daily";

/** So that a reload stays with the game that the player has gone on to. */
export const leaveLink = () => showAddress("solo");
