// Draws the conversation, and what is still on its way.

import { button, el, icon, reconcile } from "../shared/dom.js";
import { mediaAt } from "../shared/media.js";
import { helpLines, replyParts } from "../shared/reply.js";
import { given, language, named, t, when } from "../shared/words.js";
import { asksYesOrNo, choices } from "./choices.js";
import { isUnfit } from "./outbox.js";
import { viewport } from "./viewport.js";

const SECOND_TAP_MS = 700;
const SHOWN = ["photo", "recording", "video"];

export function thread(conversation, top) {
  const log = el("div.log", { role: "log", "aria-label": t("conversation") });
  const earlier = button(".quiet", () => conversation.loadEarlier().catch(() => {}), t("earlier"));
  const view = viewport(log);
  const attributes = { tabindex: 0, role: "region", "aria-label": t("conversation") };
  const element = el("div.thread", attributes, top, earlier, log);
  const [drawn, failures] = [new Set(), new Set()];

  // The next reply's buttons may lie just where the finger comes down a second time.
  log.addEventListener("click", ({ target, detail }) => {
    if (!detail || !target.closest("button:not([aria-pressed])")) return;
    log.classList.add("settling");
    setTimeout(() => log.classList.remove("settling"), SECOND_TAP_MS);
  });

  function draw() {
    const hadFocus = log.contains(document.activeElement);
    const [{ messages }, { entries }] = [conversation, conversation.outbox];
    const waiting = entries.map((each) => {
      const queue = each.file ? [each] : entries.filter(({ file }) => !file);
      const stuck = queue.some(({ problem }) => problem && !problem.reply && !isUnfit(problem));
      return unsent(each, conversation, stuck, each === queue.at(-1));
    });
    reconcile(log, [...stored(conversation, messages, entries), ...waiting]);
    earlier.hidden = !conversation.hasEarlier;

    const sent = entries.findLast(({ key }) => !drawn.has(key));
    const failed = entries.findLast(({ key, problem }) => problem && !failures.has(key));
    const known = messages.findIndex(({ id }) => drawn.has(id));
    const from = known < 0 ? messages.findLastIndex(({ author }) => author === "patient") : known;
    const replies = messages.filter(({ id, author }, at) => at > from && author !== "patient" && !drawn.has(id));
    if (sent) view.sent(sent.key);
    else if (failed) view.failed(failed.key);
    const shown = replies.length > 0 && view.arrived(replies.map(({ id }) => id), { first: known < 0 });
    if (known < 0 && !replies.length) log.lastChild?.scrollIntoView({ block: "start" });
    view.redrawn();
    for (const { id } of messages) drawn.add(id);
    for (const { key, problem } of entries) [drawn, problem && failures].forEach((keys) => keys && keys.add(key));
    // The button that was pressed is gone; the keyboard goes on from the new message.
    if (hadFocus && (shown || !log.contains(document.activeElement))) (shown || log.lastChild)?.focus({ preventScroll: true });
  }
  /** What is ticked on the open menu, which Send must take along. */
  const ticked = () => [...log.querySelectorAll(".several")].at(-1)?.ticked() ?? [];
  return { element, pointer: view.pointer, draw, ticked };
}

function stored(conversation, messages, entries) {
  const lastWritten = messages.findLastIndex(({ author }) => author === "patient");
  const answering = entries.filter((entry) => entry.choices.length || !entry.problem);
  const answered = ({ position, near }) => answering.some(({ after }) => (position ?? near) <= after);
  // Someone who has been away finds only the latest check-in to answer.
  const lastAsked = messages.findLastIndex(({ reply }) => reply?.menu?.check);
  return messages.map((message, at) => {
    const overtaken = at < lastAsked && message.reply?.menu;
    const open = at > lastWritten && !answered(message) && !overtaken;
    const buttons = () => open && message.reply && choices(message, conversation);
    const changes = message.author === "nurse" || message.reply?.menu || message.reply?.actions.length;
    const arrived = SHOWN.includes(message.media) && !message.unsent && !entries.some(({ key }) => key === message.key);
    const file = () => arrived && mediaAt(`/v1/conversations/${conversation.id}/messages/${message.id}`, message.media);
    const version = [Boolean(open && changes), message.media, arrived].join();
    return { key: message.id, version, build: () => bubble(message, buttons(), open, file()) };
  });
}

function bubble(message, buttons, isNew, file) {
  const kind = message.unsent ? t("media.unsent") : message.media && named("media", message.media);
  const name = { patient: "you", nurse: "nurse", bedside: "bedside" }[message.author];
  return el(
    `article.message.${message.author}`,
    { tabindex: -1 },
    el("p.by", t(name), message.created_at && when(message.created_at), isNew && message.author === "nurse" && el("b.new", t("new"))),
    message.reply
      ? reply(message.reply, buttons)
      : el("div.bubble", el("p", [kind, ...message.tapped, message.text].filter(Boolean).join("\n")), file),
  );
}

function reply(content, buttons) {
  // Nothing may come between a question about safety and the buttons that answer it.
  const yesOrNo = asksYesOrNo(content);
  const asked = yesOrNo && content.parts.findLast(({ kind }) => kind === "text");
  const isFootnote = ({ kind }) => (content.calm || yesOrNo) && kind === "note";
  const only = (wanted) => replyParts({ ...content, parts: content.parts.filter(wanted) });
  const looks = { calm: content.calm, check: content.menu?.check, asks: content.menu?.check || yesOrNo };
  return el(
    ["div.bubble", ...Object.keys(looks).filter((name) => looks[name])].join("."),
    { lang: content.language },
    only((part) => part !== asked && !isFootnote(part)),
    content.menu?.heading && el("p.asked", content.menu.heading),
    content.menu && el("p.question", content.menu.prompt),
    buttons && content.menu?.hint && el("p.asked", content.menu.hint),
    buttons?.menu,
    asked && el("p.question", asked.text),
    buttons?.actions,
    helpLines(content.help_lines),
    only(isFootnote),
  );
}

/** When the queue is `stuck`, each entry says so, and the last gives the help lines. */
function unsent(entry, conversation, stuck, last) {
  const { outbox } = conversation;
  const [copied, told] = [conversation.has(entry), entry.problem?.reply];
  const discard = button("", () => outbox.discard(entry), t("discard"));
  const buttons = !isUnfit(entry.problem) && el("div.pair", button(".primary", () => outbox.retry(), t("retry")), discard);
  const notice = () => {
    if (told) return el("div.failure", reply({ ...told, menu: null, actions: [] }, { actions: buttons }));
    if (!stuck || copied) return el("p.waiting", t("waiting"));
    if (!last) return el("p.row.waiting", t("not_sent"), discard);
    const warning = el("p.caution", icon("warning"), el("span", t("failed")));
    return el("div.failure.bubble", warning, buttons, el("p", t("failed.help")), helpLines(given.helpLines[language]));
  };
  const said = { author: "patient", text: shortened(entry), tapped: entry.labels, media: entry.file && "file" };
  const build = () => el("div.unsent", { tabindex: -1 }, !copied && bubble(said), notice());
  return { key: entry.key, version: [told && entry.problem.status, copied, stuck, last].join(), build };
}

/** A refused text goes back to the box, and must not push the help lines out of view. */
function shortened({ text, problem }) {
  return problem && text.length > 200 ? `${[...text].slice(0, 200).join("")}…` : text;
}
