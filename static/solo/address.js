// Links to one daily word, such as solo?daily=2031-03-01&letters=7.
import { showAddress, urlOf } from "../lib/navigation.js";
import { isDay } from "./days.js";
import { LENGTHS } from "./record.js";

/** @param {{word: string, day?: string}} result */
export const linkTo = ({ word, day }) => urlOf(day ? `solo?daily=${day}&letters=${word.length}` : "solo");

/** The daily word that the page's address names, if any. */
export function linkedPuzzle() {
  const query = new URLSearchParams(location.search);
  const day = query.get("daily");
  const letters = Number(query.get("letters"));
  return isDay(day) && LENGTHS.includes(letters) ? { day, letters } : null;
}

/** So that a reload stays with the game that the player has gone on to. */
export const leaveLink = () => showAddress("solo");
