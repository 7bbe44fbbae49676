// Unsent words. They outlive a look elsewhere, a reload and signing in again, but stay in this
// tab and with this nurse: ward computers are shared.

import { newKey } from "../shared/http.js";
import { inTab } from "../shared/storage.js";

const drafts = new Map(Object.entries(inTab.recall("drafts") ?? {}));
const store = () => inTab.keep("drafts", Object.fromEntries(drafts));

/** Null on signing out. */
export function draftsBelongTo(nurse) {
  if (inTab.recall("author") !== nurse) drafts.clear();
  inTab.keep("author", nurse);
  store();
}

/** Fills the form's text boxes, and keeps them. `key()` stays the same for as long as they do. */
export function keepDraft(form, name) {
  const boxes = [...form.querySelectorAll("textarea, input[type=text]")];
  const texts = () => boxes.map((box) => box.value);
  const note = () => {
    if (JSON.stringify(drafts.get(name)?.texts) !== JSON.stringify(texts())) drafts.set(name, { texts: texts(), key: newKey() });
    store();
  };
  drafts.get(name)?.texts.forEach((text, at) => boxes[at] && (boxes[at].value = text));
  form.addEventListener("input", note);
  return {
    key: () => (note(), drafts.get(name).key),
    /** It has been sent, unless she has typed on since. */
    sent(key) {
      if (drafts.get(name)?.key !== key) return;
      boxes.forEach((box) => (box.value = ""));
      drafts.delete(name);
      store();
    },
  };
}
