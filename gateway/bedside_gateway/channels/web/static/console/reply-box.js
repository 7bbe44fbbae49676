// Where a nurse replies, with the patient's questions ticked off as the draft answers them.

import { el, icon, put } from "../shared/dom.js";
import { call, newKey } from "../shared/http.js";
import { t } from "../shared/words.js";
import { errorLine, field, guarded } from "./widgets.js";

const PAUSE_MS = 450;
/** Drafts outlive a look at another alert. They stay in memory: ward computers are shared. */
const drafts = new Map();

/** An element with `check()`, for when the patient has written again. */
export function replyBox(path, sent) {
  const errors = errorLine();
  const box = el("textarea", { rows: 3, maxlength: 4000, required: true });
  const questions = el("div.questions", { "aria-live": "polite" });
  const send = el("button.primary", t("reply.send"));
  let [timer, latest, key] = [0, 0, newKey()];
  box.value = drafts.get(path) ?? "";

  async function check() {
    const mine = ++latest;
    const result = await call("POST", `${path}/check`, { json: { text: box.value } }).catch(() => null);
    if (mine !== latest) return;
    send.textContent = t(result?.unanswered && box.value.trim() ? "reply.send_anyway" : "reply.send");
    put(questions, result ? checklist(result) : el("p.muted", t("reply.unchecked")));
  }

  box.addEventListener("input", () => {
    drafts.set(path, box.value);
    key = newKey();
    clearTimeout(timer);
    timer = setTimeout(check, PAUSE_MS);
  });
  const onsubmit = guarded(errors, async () => {
    const text = box.value;
    await call("POST", `${path}/replies`, { json: { text }, key });
    if (box.value === text) box.value = "";
    drafts.set(path, box.value);
    key = newKey();
    await sent();
  });
  const form = el("form.stack", { onsubmit }, field(t("reply.label"), box), questions, errors, el("div.row", send));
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
