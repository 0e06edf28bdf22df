// A chart for the manual: bars for the medians, whiskers for the ranges.
import { rounded, spread } from "./figures.js";
import { titles } from "./servers.js";

/** @typedef {{title: string, bars: [subject: string, series: number[]][]}} Panel */

const width = 760;
const barsLeft = 190;
const barsWidth = 470;
const rowHeight = 28;
const top = 28;

/** @param {Panel} panel */
function draw({ title, bars }) {
  const longest = Math.max(...bars.map(([, series]) => spread(series).most));
  const x = (/** @type {number} */ value) => Math.round(barsLeft + (value / longest) * barsWidth);
  const rows = bars.flatMap(([subject, series], index) => {
    const { median, least, most } = spread(series);
    const y = top + (index + 1) * rowHeight;
    const fill = titles[subject].startsWith("wordrace") ? "#6d4fd1" : "#aab1bd";
    return [
      `<text x="${barsLeft - 10}" y="${y + 5}" text-anchor="end">${titles[subject]}</text>`,
      `<rect x="${barsLeft}" y="${y - 9}" width="${x(median) - barsLeft}" height="18" fill="${fill}"/>`,
      `<path d="M${x(least)} ${y - 4}v8m0-4H${x(most)}m0-4v8" fill="none" stroke="#1c1e26"/>`,
      `<text x="${x(most) + 8}" y="${y + 5}">${rounded(median)}</text>`,
    ];
  });
  return [`<text x="16" y="${top + 2}" font-weight="bold">${title}</text>`, ...rows];
}

/** @param {Panel} panel */
export function chart(panel) {
  const height = top + (panel.bars.length + 1) * rowHeight;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" role="img" font-family="sans-serif" font-size="13" fill="#1c1e26">
<title>wordrace beside Nchan and a bare epoll loop</title>
<rect width="100%" height="100%" rx="8" fill="#fff"/>
${draw(panel).join("\n")}
</svg>
`;
}
