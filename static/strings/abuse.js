// Reporting abuse to the operator.
import { withWords } from "../strings.js";

export const t = withWords({
  abuse: {
    how: "Whoever runs this site is sent this game’s code and what you pick here. Nobody in the game is told.",
    about: {
      label: "What is wrong?",
      options: { name: "A name", words: "Words or clues", behaviour: "Cheating or spam" },
    },
    who: "Who?",
    nobody: "Nobody in particular",
    send: "Send the report",
    sent: "Thank you. Your report has been sent.",
  },
});
