// The part that holds what nobody needs on their way to a first round: results, the menu, and the longer forms.
export { revealScreen } from "./between.js";
export { finishedScreen, lookBack } from "./finished.js";
export { menu } from "./menu-dialog.js";
export { pastGamesButton } from "./past-games.js";
export { podium } from "./podium.js";
export { otherLanguageForm } from "./quick-language.js";
export { answer, countedOver, replayControls } from "./recap.js";
export { reportLines } from "./report.js";
export { seatDialog } from "./seat-options.js";
export { seriesTables } from "./series.js";
export { rulesForm } from "./settings.js";
export { podiumScreen, revealScreen as tvRevealScreen } from "./tv-results.js";
