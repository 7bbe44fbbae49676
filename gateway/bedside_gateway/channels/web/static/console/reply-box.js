// Where a nurse replies, with the patient's questions ticked off as the draft answers them.

import { el, icon, put } from "../shared/dom.js";
import { call } from "../shared/http.js";
import { t } from "../shared/words.js";
import { keepDraft } from "./drafts.js";
import { errorLine, field, guarded } from "./widgets.js";

const PAUSE_MS = 450;

export function messageFields(label) {
  return [
    field(label, el("textarea", { name: "text", rows: 3, maxlength: 4000, required: true })),
    el("label.tick", el("input", { type: "checkbox", name: "about_safety" }), el("small", t("reply.about_safety"))),
  ];
}

export function messageIn({ text, about_safety }) {
  return { text, about_safety: Boolean(about_safety) };
}

/** An element with `check()`, for when the patient has written again. */
export function replyBox(path, beforeSending, sent) {
  const errors = errorLine();
  const questions = el("div.questions", { "aria-live": "polite" });
  const send = el("button.primary", t("reply.send"));
  let [timer, latest] = [0, 0];

  async function check() {
    const [mine, text] = [++latest, form.elements.text.value];
    const result = await call("POST", `${path}/check`, { json: { text } }).catch(() => null);
    if (mine !== latest) return;
    send.textContent = t(result?.unanswered && text.trim() ? "reply.send_anyway" : "reply.send");
    put(questions, result ? checklist(result) : el("p.muted", t("reply.unchecked")));
  }

  function oninput() {
    clearTimeout(timer);
    timer = setTimeout(check, PAUSE_MS);
  }

  const onsubmit = guarded(errors, async () => {
    const [json, key] = [messageIn(Object.fromEntries(new FormData(form))), draft.key()];
    await beforeSending?.();
    await call("POST", `${path}/replies`, { json, key });
    draft.sent(key);
    form.elements.about_safety.checked = false;
    await sent();
  });
  const form = el("form.stack.tight", { onsubmit, oninput }, messageFields(t("reply.label")), questions, errors, el("div.row", send));
  const draft = keepDraft(form, path);
  return Object.assign(form, { check });
}

function checklist({ questions, unanswered }) {
  const entry = ({ text, answered, implicit }) =>
    el(
      answered ? "li.answered" : "li.unanswered",
      icon(answered ? "check" : "warning"),
      el("span", el("b", t(answered ? "reply.answered" : implicit ? "reply.awaits" : "reply.unanswered")), " ", text),
    );
  const summary = unanswered ? t("reply.remaining", { count: unanswered }) : t("reply.complete");
  return questions.length > 0 && [el("p.muted", summary), el("ul", questions.map(entry))];
}
