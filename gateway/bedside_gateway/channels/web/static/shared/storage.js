// Local storage, which a private window or a full phone may refuse.

export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`bedside.1.${name}`));
  } catch {
    return null;
  }
}

export function keep(name, value) {
  try {
    if (value === null) localStorage.removeItem(`bedside.1.${name}`);
    else localStorage.setItem(`bedside.1.${name}`, JSON.stringify(value));
  } catch {
    // The page works without it, until it is reloaded.
  }
}
