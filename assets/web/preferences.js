// What this browser remembers: how the board looks, and the secret of the link by which this tab came.

/**
 * A private window or a frame may have no storage. The value then lasts as long as the page.
 * @param {() => Storage} storage
 * @param {string} key
 */
function stored(storage, key) {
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

/** @param {string} name */
const preference = (name) => stored(() => localStorage, name);

export const preferences = {
  language: preference("language"),
  scheme: preference("scheme"),
  theme: preference("theme"),
  labels: preference("labels"),
  sound: preference("sound"),
  level: preference("level"),
};

/** @param {number} game */
export function linkSecret(game) {
  return stored(() => sessionStorage, `link ${game}`);
}

export function applyPreferences() {
  const { dataset } = document.documentElement;
  dataset.scheme = preferences.scheme.get() ?? "system";
  dataset.labels = preferences.labels.get() ?? "off";
}
