// What this browser remembers: how the board looks, the last choices for a new game, and the links that it came by.

/**
 * A private window or a frame may have no storage. The value then lasts as long as the page.
 * @param {string} key
 * @param {() => Storage} storage
 */
function stored(key, storage = () => localStorage) {
  /** @type {string | null} */
  let value = null;
  try {
    value = storage().getItem(key);
  } catch {}
  return {
    get: () => value,
    /** @param {string} next */
    set(next) {
      value = next;
      try {
        storage().setItem(key, next);
      } catch {}
    },
  };
}

export const preferences = {
  language: stored("language"),
  scheme: stored("scheme"),
  theme: stored("theme"),
  labels: stored("labels"),
  sound: stored("sound"),
  level: stored("level"),
  clock: stored("clock"),
};

export const lastTap = stored("tap");

/** @param {number | "all"} game */
export function storedLink(game) {
  return stored(`link ${game}`);
}

/**
 * Each tab keeps its own, and a new tab begins with the latest.
 * @param {string} from The game whose file is being changed in the workshop.
 */
export function storedDraft(from) {
  const copies = [stored(`draft ${from}`, () => sessionStorage), stored(`draft ${from}`)];
  return {
    get: () => copies[0].get() ?? copies[1].get(),
    set(/** @type {string} */ text) {
      for (const copy of copies) copy.set(text);
    },
  };
}

export function applyPreferences() {
  const { dataset } = document.documentElement;
  dataset.scheme = preferences.scheme.get() ?? "system";
  dataset.labels = preferences.labels.get() ?? "off";
}

/** @param {string} variant */
export function solvedExercises(variant) {
  const pages = stored(`solved ${variant}`);
  const all = () => pages.get()?.split(",") ?? [];
  return {
    has: (/** @type {number} */ page) => all().includes(String(page)),
    add: (/** @type {number} */ page) => pages.set([...new Set([...all(), String(page)])].join()),
  };
}
