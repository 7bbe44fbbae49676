// What Bedside said, drawn alike for the patient and the care team.

import { el, icon } from "./dom.js";
import { given, language, t } from "./words.js";

// Where one sentence has several marks, the first of these wins.
const MARKS = { warning: "warning", action: "check", outlook: "clock" };

/** Split text into runs by `kindAt(offset)`. Offsets count code points, as the server's do. */
export function runs(text, kindAt) {
  const found = [];
  [...text].forEach((character, offset) => {
    const kind = kindAt(offset);
    if (found.length && found.at(-1).kind === kind) found.at(-1).text += character;
    else found.push({ kind, text: character });
  });
  return found;
}

export function replyParts(reply) {
  const word = (key) => given.words[reply.language ?? language][key];
  return reply.parts.map((part) =>
    el(
      `div.part.${part.kind}`,
      part.heading && el("p.asked", part.heading),
      part.kind === "answer" ? answer(part, word) : el("p", part.text),
    ),
  );
}

function answer(part, word) {
  return [
    el("p.question", part.item_question),
    part.caution && el("p.caution", icon("info"), el("span", part.caution)),
    blocks(part).map(({ kind, text }) =>
      kind
        ? el(`div.mark.${kind}`, el("p.label", icon(MARKS[kind]), word(`mark.${kind}`)), el("p", text))
        : el("p", text),
    ),
    el(
      "div.sources",
      el("p", icon("book"), el("span", `${word("source")}: `, part.sources.map(source))),
      part.notice && el("p", part.notice),
    ),
  ];
}

/** The answer in its own order, with neighbouring sentences of one kind joined. */
function blocks({ text, marks }) {
  const characters = [...text];
  let kind;
  return runs(text, (offset) => {
    if (characters[offset].trim()) {
      const here = marks.filter((mark) => mark.start <= offset && offset < mark.end);
      kind = Object.keys(MARKS).find((name) => here.some((mark) => mark.kind === name));
    }
    return kind;
  }).map((run) => ({ kind: run.kind, text: run.text.trim() }));
}

function source({ title, url }, at) {
  const host = /^https?:\/\/([^/?#]+)/i.exec(url)?.[1];
  const attributes = { href: url, target: "_blank", rel: "noopener noreferrer" };
  const shown = host
    ? el("a", attributes, title || host, el("span.unseen", t("opens_elsewhere")))
    : title || url;
  return [at > 0 && " · ", shown];
}

export function helpLines(lines) {
  const line = ({ name, number, url, note, needs_speech }) =>
    el(
      /^(tel|sms|https):/i.test(url) ? "a.line" : "div.line",
      /^(tel|sms|https):/i.test(url) ? { href: url } : {},
      icon(needs_speech ? "phone" : "chat"),
      el("span.name", name, note && el("small", note)),
      el("b", number),
    );
  return lines.length > 0 && el("ul.lines", lines.map((each) => el("li", line(each))));
}
