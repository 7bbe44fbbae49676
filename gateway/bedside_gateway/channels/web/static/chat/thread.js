// Draws the conversation, and keeps its newest part in view.

import { button, el, icon, reconcile } from "../shared/dom.js";
import { helpLines, replyParts } from "../shared/reply.js";
import { given, language, t, when } from "../shared/words.js";
import { choices } from "./choices.js";

export function thread(conversation) {
  const log = el("div.log", { role: "log", "aria-label": t("conversation") });
  const earlier = button(".quiet", () => conversation.loadEarlier().catch(() => {}), t("earlier"));
  const openCheck = () => [...log.querySelectorAll(".check .options")].at(-1);
  const toQuestion = button(".primary.to-question", goToCheck, t("to_question"));
  const element = el("div.thread", { tabindex: 0, role: "region", "aria-label": t("conversation") }, earlier, log, toQuestion);
  // Silence can page a nurse, so a check whose buttons are out of view is pointed to.
  const watcher = new IntersectionObserver((seen) => (toQuestion.hidden = seen.at(-1).isIntersecting));
  let [newest, watched] = [null, null];

  function goToCheck() {
    showCheck(openCheck());
    openCheck().closest(".message").focus({ preventScroll: true });
  }

  function draw() {
    const hadFocus = log.contains(document.activeElement);
    const entries = [...stored(conversation), ...conversation.unsent.map((each) => unsent(each, conversation))];
    reconcile(log, entries);
    earlier.hidden = !conversation.hasEarlier;
    if (openCheck() !== watched) {
      watcher.disconnect();
      toQuestion.hidden = true;
      if ((watched = openCheck())) watcher.observe(watched);
    }
    const last = entries.at(-1);
    if (!last || `${last.key} ${last.version}` === newest) return;
    newest = `${last.key} ${last.version}`;
    // A long reply is read from its beginning, so that is what comes into view.
    log.lastChild.scrollIntoView({ block: "start" });
    // Only instructions and answers may come before a check's buttons.
    if (log.lastChild.contains(watched) && !log.lastChild.querySelector(".important, .answer")) showCheck(watched);
    // The button that was pressed is gone; the keyboard goes on from the new message.
    if (hadFocus) log.lastChild.focus({ preventScroll: true });
  }
  return { element, draw };
}

/** Its buttons, and as much of what leads up to them as fits. The question always shows. */
function showCheck(options) {
  const bubble = options.closest(".bubble");
  bubble.scrollIntoView({ block: "start" });
  for (const part of [options, bubble.querySelector(":scope > .question")]) part.scrollIntoView({ block: "nearest" });
}

function stored(conversation) {
  const { messages } = conversation;
  const lastWritten = messages.findLastIndex(({ author }) => author === "patient");
  const waiting = conversation.unsent.some((entry) => !entry.problem);
  return messages.flatMap((message, at) => {
    const said = { key: message.id, version: 0, build: () => bubble(message) };
    if (at < lastWritten || waiting || !(message.reply?.menu || message.reply?.actions.length)) return [said];
    return [{ ...said, version: 1, build: () => bubble(message, choices(message, conversation)) }];
  });
}

function bubble(message, buttons) {
  const name = { patient: "you", nurse: "nurse", bedside: "bedside" }[message.author];
  return el(
    `article.message.${message.author}`,
    { tabindex: -1 },
    el("p.by", t(name), message.created_at && when(message.created_at)),
    message.reply
      ? reply(message.reply, buttons)
      : el("div.bubble", el("p", [...message.tapped, message.text].filter(Boolean).join("\n"))),
  );
}

function reply(content, buttons) {
  // Nothing may come between a supportive reply's question and the buttons that answer it.
  const isFootnote = ({ kind }) => content.calm && kind === "note";
  const only = (wanted) => replyParts({ ...content, parts: content.parts.filter(wanted) });
  return el(
    ["div.bubble", content.calm && "calm", content.menu?.check && "check"].filter(Boolean).join("."),
    { lang: content.language },
    only((part) => !isFootnote(part)),
    content.menu?.heading && el("p.asked", content.menu.heading),
    content.menu && el("p.question", content.menu.prompt),
    buttons && content.menu?.hint && el("p.asked", content.menu.hint),
    buttons,
    helpLines(content.help_lines),
    only(isFootnote),
  );
}

function unsent(entry, conversation) {
  const copied = Boolean(conversation.storedCopy(entry));
  const build = () =>
    el(
      "div.unsent",
      { tabindex: -1 },
      !copied && bubble({ author: "patient", text: shortened(entry), tapped: entry.labels }),
      entry.problem ? failure(entry, conversation) : el("p.waiting", t("waiting")),
    );
  return { key: entry.key, version: `${entry.problem?.status} ${copied}`, build };
}

/** A refused text goes back to the box, and must not push the help lines out of view. */
function shortened({ text, problem }) {
  return problem && text.length > 200 ? `${[...text].slice(0, 200).join("")}…` : text;
}

function failure(entry, conversation) {
  const { status, reply: told } = entry.problem;
  const buttons =
    status !== 413 &&
    el(
      "div.pair",
      button(".primary", () => conversation.deliver(entry), t("retry")),
      button("", () => conversation.discard(entry), t("discard")),
    );
  if (told) return el("div.failure", reply({ ...told, menu: null }, buttons));
  return el(
    "div.failure.bubble",
    el("p.caution", icon("warning"), el("span", t("failed"))),
    buttons,
    el("p", t("failed.help")),
    helpLines(given.helpLines[language]),
  );
}
