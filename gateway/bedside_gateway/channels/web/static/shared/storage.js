// The browser's storage, which a private window or a full phone may refuse.

const PREFIX = "bedside.1.";

function shelf(area) {
  const attempt = (work, otherwise) => {
    try {
      return work(window[area]);
    } catch {
      // The page works without it, until it is reloaded.
      return otherwise;
    }
  };
  return {
    recall: (name) => attempt((store) => JSON.parse(store.getItem(PREFIX + name)), null),
    /** Null forgets it. Returns whether it worked. */
    keep: (name, value) =>
      attempt((store) => {
        if (value === null) store.removeItem(PREFIX + name);
        else store.setItem(PREFIX + name, JSON.stringify(value));
        return true;
      }, false),
    names: (start) =>
      attempt((store) => Object.keys(store), [])
        .filter((key) => key.startsWith(PREFIX + start))
        .map((key) => key.slice(PREFIX.length)),
  };
}

export const { recall, keep, names } = shelf("localStorage");
/** Outlives a reload and a sign-in, but not the tab. */
export const inTab = shelf("sessionStorage");
