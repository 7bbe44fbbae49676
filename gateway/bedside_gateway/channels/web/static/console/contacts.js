// Recording that a nurse has reached a patient, or tried to.

import { el } from "../shared/dom.js";
import { call } from "../shared/http.js";
import { named, t } from "../shared/words.js";
import { ask, field, ticks } from "./widgets.js";

const OUTCOMES = ["reached", "caregiver", "not_reached", "cannot_be_reached", "reviewed"];

export const noteField = (required) => field(t("note"), el("textarea", { name: "note", rows: 3, maxlength: 2000, required }));
export const nextContactField = () => field(t("follow_up.next"), el("input", { type: "datetime-local", name: "next_contact_at" }), t("follow_up.next_hint"));

/** The form's time, which is in the browser's zone, as the server takes it. */
export function nextContactIn({ next_contact_at: typed }) {
  return { next_contact_at: typed ? new Date(typed).toISOString() : null };
}

export function recordContact(id, who, { underFollowUp, readAt = null, done }) {
  const outcomes = ticks("radio", t("contact.outcome"), "outcome", OUTCOMES.map((each) => [each, named("contact", each)]));
  const save = async (values, key) => {
    const json = { outcome: values.outcome, note: values.note, seen_at: readAt, ...nextContactIn(values) };
    await call("POST", `/v1/patients/${encodeURIComponent(id)}/contacts`, { json, key });
    done();
  };
  const form = ask(t("contact.record"), [el("p", el("b", who)), outcomes, noteField(), underFollowUp && nextContactField()], t("save"), save, `contact.${id}`);
  form.addEventListener("change", () => (form.elements.note.required = form.elements.outcome.value === "cannot_be_reached"));
}
