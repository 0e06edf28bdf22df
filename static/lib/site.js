// What the operator has chosen. The server writes it into the page, so nothing moves after the first paint.

const { name, legalUrl, hasOperator, noQuickMatch } = document.documentElement.dataset;

export const site = {
  name: name ?? "wordrace",
  legalUrl,
  takesReports: hasOperator !== undefined,
  hasQuickMatch: noQuickMatch === undefined,
};
