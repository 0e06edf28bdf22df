// What `showModal` does, for Safari before 15.4 and Firefox before 98.

export const hasModalDialogs = "showModal" in document.createElement("dialog");

/**
 * Opens the dialog, keeps the focus inside it, and gives the function that closes it.
 * @param {HTMLElement} dialog @param {() => void} onEscape
 */
export function imitateModal(dialog, onEscape) {
  const opener = document.activeElement;
  const closing = new AbortController();
  const { signal } = closing;
  const focusStart = () => {
    const start = dialog.querySelector("[autofocus]") ?? dialog.querySelector("button");
    if (start instanceof HTMLElement) start.focus();
  };

  dialog.setAttribute("open", "");
  dialog.setAttribute("role", "dialog");
  dialog.setAttribute("aria-modal", "true");
  focusStart();
  addEventListener("focusin", () => dialog.contains(document.activeElement) || focusStart(), { signal });
  addEventListener("keydown", ({ key }) => key === "Escape" && onEscape(), { signal });

  return () => {
    closing.abort();
    dialog.removeAttribute("open");
    if (opener instanceof HTMLElement) opener.focus();
  };
}
