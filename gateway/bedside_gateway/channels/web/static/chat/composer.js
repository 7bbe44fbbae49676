// The box to type in.

import { button, el, icon } from "../shared/dom.js";
import { keep, recall } from "../shared/storage.js";
import { t } from "../shared/words.js";
import { asMessage } from "./choices.js";

// Safari ends a composition before it reports the Enter that ended it, under this code.
const IME_KEY_CODE = 229;
const COUNT_FROM = 0.9;
const MOST_BYTES = 20 * 1024 * 1024;

export function composer(conversation, limit, ticked) {
  const box = el("textarea", { id: "message", rows: 1, placeholder: t("placeholder"), enterkeyhint: "send" });
  const count = el("p.count", { "aria-live": "polite" });
  const picker = el("input", { type: "file", accept: "image/*,audio/*,video/*,.heic,.m4a", hidden: true, onchange: attach });
  const draft = recall("draft");
  if (draft && (draft.writer ?? conversation.writer?.id) === conversation.writer?.id) box.value = draft.text;

  function fit() {
    keep("draft", box.value ? { writer: conversation.writer?.id, text: box.value } : null);
    box.style.height = "auto";
    box.style.height = `${box.scrollHeight + 2}px`;
    const length = [...box.value].length;
    count.textContent = length > limit() * COUNT_FROM ? t("length", { length, limit: limit() }) : "";
  }

  // A text past the limit is sent all the same: the server reads it before refusing it.
  function send(event) {
    event.preventDefault();
    const text = box.value.trim();
    if (!text && !ticked().length) return box.focus();
    conversation.outbox.add({ text, ...asMessage(ticked()) }, (refused) => {
      box.value = refused + box.value;
      fit();
    });
    box.value = "";
    fit();
  }

  function attach() {
    const [file] = picker.files;
    count.textContent = file?.size > MOST_BYTES ? t("attach.too_large") : "";
    if (file?.size <= MOST_BYTES) conversation.outbox.add({ file });
    picker.value = "";
  }

  if (box.value) requestAnimationFrame(fit);
  box.addEventListener("input", fit);
  box.addEventListener("keydown", (event) => {
    const composing = event.isComposing || event.keyCode === IME_KEY_CODE;
    if (event.key === "Enter" && !event.shiftKey && !composing) send(event);
  });
  return el(
    "form.composer",
    { onsubmit: send },
    el("label.unseen", { for: "message" }, t("message")),
    picker,
    button(".attach", () => picker.click(), icon("camera"), el("span.unseen", t("attach"))),
    box,
    el("button.primary", t("send")),
    count,
  );
}
