// A list for two rounds. Its words come in any order, and their lengths tell them apart.

export const twoWords = ["those", "frog"];

const byLength = {
  5: { answer: "those", near: { word: "geese", colours: "BBBGG" }, far: { word: "earth", colours: "YBBYY" } },
  4: { answer: "frog", near: { word: "flag", colours: "GBBG" }, far: { word: "road", colours: "YYBB" } },
};

/** The answer to the seat's running round, and two misses as the rows that they make. */
export const wordsOfRound = async (seat) => byLength[(await seat.snapshot()).word_length];

/** The same, for the board on a visitor's screen. */
export const wordsOnScreen = async ({ page }) =>
  byLength[await page.locator(".own .row:first-child .tile").count()];
