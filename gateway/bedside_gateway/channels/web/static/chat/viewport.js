// Decides what is brought into view, and points to whatever matters and is out of it.

import { button } from "../shared/dom.js";
import { t } from "../shared/words.js";

const QUESTION = ".asks .options";
const CONFIRM = ".several:has([aria-pressed=true]) .confirm";
const WEIGHTY = ".nurse, :has(.calm), :has(.important)";
const READING_MS = 3000;
const MOSTLY = 0.6;

export function viewport(log) {
  const pointer = button(".primary.to-question", goOn);
  const unseen = new Set();
  const inView = new WeakSet();
  const question = () => [...log.querySelectorAll(QUESTION)].at(-1);
  const confirm = () => log.querySelector(CONFIRM);
  const outOfView = (target) => target && !inView.has(target);
  const node = (key) => [...log.children].find((child) => child.dataset.key === key);
  // Silence can page a nurse, and a reply that nobody saw helps nobody.
  const watcher = new IntersectionObserver((changes) => {
    for (const { target, isIntersecting, intersectionRatio } of changes) {
      inView[intersectionRatio >= MOSTLY ? "add" : "delete"](target);
      if (isIntersecting) unseen.delete(target.dataset.key);
    }
    point();
  }, { threshold: [0, MOSTLY] });
  /** Since when instructions, or a nurse's words, have had the screen. */
  let heldSince = null;
  pointer.hidden = true;

  function point() {
    const label = unseen.size ? "to_new" : outOfView(question()) ? "to_question" : outOfView(confirm()) && "send_choices";
    pointer.hidden = !label;
    pointer.textContent = label ? t(label) : "";
  }

  function goOn() {
    const next = node([...unseen][0]);
    if (!next && !outOfView(question())) return confirm().click();
    if (next) show(next);
    else showQuestion(question());
    (next ?? question().closest(".message")).focus({ preventScroll: true });
  }

  function show(message) {
    // A long reply is read from its beginning, so that is what comes into view.
    message.scrollIntoView({ block: "start" });
    // Only instructions and answers may come before a question's buttons.
    if (message.contains(question()) && !message.querySelector(".important, .answer")) showQuestion(question());
  }

  function redrawn() {
    for (const key of unseen) if (!node(key)) unseen.delete(key);
    const watched = [...[...unseen].map(node), question(), confirm()].filter(Boolean);
    watcher.disconnect();
    watched.forEach((each) => watcher.observe(each));
    if (!watched.length) point();
  }

  log.addEventListener("click", redrawn);
  return {
    pointer,
    /** The writer has sent something, so they have done with what was on screen. */
    sent(key) {
      heldSince = null;
      unseen.clear();
      node(key)?.scrollIntoView({ block: "start" });
    },
    failed(key) {
      if (heldSince === null && !unseen.size) node(key)?.scrollIntoView({ block: "start" });
    },
    arrived(keys, { first }) {
      const nodes = keys.map(node);
      const weighty = nodes.filter((each) => each.matches(WEIGHTY)).at(first ? -1 : 0);
      const free = heldSince === null || (weighty && Date.now() - heldSince > READING_MS);
      const shown = free && (weighty ?? nodes.at(first ? -1 : 0));
      if (shown) show(shown);
      if (shown && weighty) heldSince = Date.now();
      for (const key of first ? keys.slice(nodes.indexOf(shown)) : keys) unseen.add(key);
      return shown;
    },
    redrawn,
  };
}

/** Its buttons, and as much of what leads up to them as fits. The question always shows. */
function showQuestion(options) {
  const bubble = options.closest(".bubble");
  bubble.scrollIntoView({ block: "start" });
  for (const part of [options, bubble.querySelector(":scope > .question")]) part?.scrollIntoView({ block: "nearest" });
}
