// What is wrong with a screen's layout. These run in the page.

/** Whatever is too wide, too small to read, or has a notice on top of it. */
export function layoutFaults({ width, smallest, wholeWords }) {
  const name = (element) =>
    `${element.parentElement.className} > ${element.className} "${element.textContent.slice(0, 20)}"`;
  const box = (element) => element.getBoundingClientRect();
  const isClipped = (element) =>
    element && (getComputedStyle(element).clipPath === "inset(50%)" || isClipped(element.parentElement));
  const shown = (selector) =>
    [...(document.querySelector("dialog") ?? document).querySelectorAll(selector)].filter(
      (element) => element.checkVisibility() && !isClipped(element),
    );
  const hasText = (element) => [...element.childNodes].some((node) => node.data?.trim());
  const overlap = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const texts = shown("#app *").filter(hasText);
  const spills = (element) =>
    element.scrollWidth > element.clientWidth + 1 && getComputedStyle(element).overflowX === "visible";
  const offScreen = (element) => box(element).left < -1 || box(element).right > width + 1;
  // A name may end in an ellipsis, and a host's table scrolls.
  const isCutOff = (element) => {
    if (element.closest(".name, .logo, .tile, .key, .sheet, .reactions, textarea")) return false;
    const range = document.createRange();
    range.selectNodeContents(element);
    const text = range.getBoundingClientRect();
    for (let frame = element; frame; frame = frame.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(frame);
      const { left, right, bottom } = box(frame);
      if (overflowX !== "visible" && (text.left < left - 1 || text.right > right + 1)) return true;
      if (overflowY === "hidden" && text.bottom > bottom + text.height / 4) return true;
      if (overflowY === "auto") return false;
    }
    return false;
  };
  const splitsWord = (element) =>
    !element.closest(".name, bdi, .where, .tile, a[translate], option, textarea") &&
    [...element.childNodes].some((node) =>
      [
        ...(node.data ?? "")
          .replace(/\u2068.*?\u2069/g, (name) => " ".repeat(name.length))
          .matchAll(/\p{L}+/gu),
      ].some(({ index, 0: word }) => {
        const range = document.createRange();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
      }),
    );
  const hidesItsChoice = (select) => {
    const pen = Object.assign(document.createElement("canvas").getContext("2d"), {
      font: getComputedStyle(select).font,
    });
    return pen.measureText(select.selectedOptions[0].text).width > select.clientWidth - 24;
  };
  const notices = shown(".toast, .connection > p, .message > p");
  const faults = [
    ...(document.documentElement.scrollWidth > width ? ["the page scrolls sideways"] : []),
    ...[...texts, ...shown("button, select, input")]
      .filter(offScreen)
      .map((each) => `off screen: ${name(each)}`),
    ...shown(".block, .step, .lane, .button, .chip, .headline, .setting, .figures > div, .dialog-body")
      .filter(spills)
      .map((each) => `spills: ${name(each)}`),
    ...shown("select")
      .filter(hidesItsChoice)
      .map((each) => `cut off: ${name(each)}`),
    ...(wholeWords ? texts.filter(splitsWord) : []).map((each) => `split word: ${name(each)}`),
    ...texts.filter(isCutOff).map((each) => `cut off: ${name(each)}`),
    ...texts
      .filter((each) => Number.parseFloat(getComputedStyle(each).fontSize) < smallest)
      .map((each) => `tiny: ${each.className}, ${getComputedStyle(each).fontSize}`),
    ...shown(".name, .board")
      .filter((each) => notices.some((notice) => overlap(box(notice), box(each))))
      .map((each) => `covered: ${name(each)}`),
  ];
  return [...new Set(faults)];
}
