// JSON in web storage. Where a browser forbids or has filled it, values last as long as the page.

/** @param {() => Storage} storage */
function store(storage) {
  /** @type {Map<string, unknown>} */
  const unsaved = new Map();
  return {
    /** @template T @param {string} name @param {T} fallback @returns {T} */
    get(name, fallback) {
      if (unsaved.has(name)) return /** @type {T} */ (unsaved.get(name) ?? fallback);
      try {
        return JSON.parse(storage().getItem(`wordrace.${name}`) ?? "null") ?? fallback;
      } catch {
        return fallback;
      }
    },
    /** @param {string} name @param {unknown} value */
    set(name, value) {
      try {
        storage().setItem(`wordrace.${name}`, JSON.stringify(value));
        unsaved.delete(name);
      } catch {
        unsaved.set(name, value);
      }
    },
    /** Calls back when another tab may have changed the value. @param {string} name @param {() => void} changed */
    watch(name, changed) {
      addEventListener("storage", ({ key }) => (key === null || key === `wordrace.${name}`) && changed());
      // A page that Back returns to may have been asleep, and heard nothing.
      addEventListener("pageshow", ({ persisted }) => persisted && changed());
    },
  };
}

/** Survives a reload, and is this tab's alone. */
export const tabStore = store(() => sessionStorage);

/** Shared by the browser's tabs. */
export const browserStore = store(() => localStorage);
