// The buttons of an alert.

import { button, el } from "../shared/dom.js";
import { call } from "../shared/http.js";
import { language, named, t } from "../shared/words.js";
import { nextContactField, nextContactIn } from "./contacts.js";
import { live } from "./live.js";
import { showAlertNote } from "./nursing-note.js";
import { whoIs } from "./patient-facts.js";
import { subject } from "./timeline.js";
import { ask, field, guarded, ticks } from "./widgets.js";

const REASONS = ["contacted", "referred", "emergency_services", "answered", "false_alarm", "unreachable", "other"];

export function handling(detail, { me, read, errors, refresh }) {
  const { alert, patient } = detail;
  const post = (action, json, key) => call("POST", `/v1/alerts/${alert.id}/${action}`, { json, key }).finally(refresh);
  const noteField = (label, required) => field(label, el("textarea", { name: "note", rows: 3, maxlength: 2000, required }));
  // Every dialog says whose alert it is, since it covers the page that does.
  const form = (action, verb, fields, submit) =>
    ask(verb, [el("p", el("b", patient ? whoIs(patient) : alert.patient_id), ` · ${subject(alert)}`), fields], verb, submit, `${action}.${alert.id}`);

  async function acknowledge() {
    const seen_events = read.seenEvents();
    // One that has come back is open with nothing new in it.
    const back = alert.state === "open" && seen_events === alert.event_count;
    if (seen_events > alert.seen_events || back) await post("acknowledge", { seen_events });
    if (read.unread()) readFirst();
  }

  function readFirst() {
    errors.textContent = t("alert.read_first");
    read.showNext();
  }

  function resolve() {
    const seen_events = read.seenEvents();
    if (read.unread()) return readFirst();
    errors.textContent = "";
    const reasons = ticks("radio", t("alert.reason"), "reason", REASONS.map((reason) => [reason, named("reason", reason)]));
    const duty = detail.duty_to_report;
    const act = el("input", { type: "checkbox", checked: Boolean(duty?.due_at) });
    const afterwards = alert.categories.includes("suicidal_ideation") && [
      el("p.muted", t("alert.starts_follow_up")),
      nextContactField(),
      duty && el("div", el("label.tick", act, t("report.act")), el("small", duty.text[language])),
    ];
    const urgent = ["urgent", "emergency"].includes(alert.urgency);
    const fields = [reasons, urgent && el("small", t("alert.comes_back")), noteField(t("alert.note")), afterwards];
    form("resolve", t("alert.resolve"), fields, (values) => {
      const act_reported = act.checked === Boolean(duty?.due_at) ? null : act.checked;
      return post("resolve", { reason: values.reason, note: values.note, seen_events, act_reported, ...nextContactIn(values) });
    });
  }

  function handOver() {
    const colleagues = new Set([t("alert.next_shift"), ...(live.alerts ?? []).map(({ owner }) => owner)]);
    const to = el("input", { type: "text", name: "to", required: true, maxlength: 100, list: "colleagues" });
    const known = el("datalist", { id: "colleagues" }, [...colleagues].filter(Boolean).map((value) => el("option", { value })));
    const fields = [field(t("alert.hand_to"), to, t("alert.hand_hint")), known, noteField(t("alert.note"))];
    form("hand-over", t("alert.hand_over"), fields, (json) => post("hand-over", { ...json, seen_owner: alert.owner }));
  }

  const annotate = () => form("notes", t("alert.annotate"), noteField(t("note"), true), (json, key) => post("notes", json, key));
  const reopen = () => form("reopen", t("alert.reopen"), noteField(t("alert.note")), (json) => post("reopen", json));
  const take = () => post("take", { seen_owner: alert.owner });
  const resolved = alert.state === "resolved";
  return {
    acknowledge,
    buttons: el(
      "div.row",
      alert.state === "open" && button(".primary", guarded(errors, acknowledge), t("alert.acknowledge")),
      resolved ? button("", reopen, t("alert.reopen")) : button("", resolve, t("alert.resolve")),
      !resolved && (alert.owner !== me.name || alert.handed_to) && button(".small", guarded(errors, take), t("alert.take")),
      !resolved && button(".small", handOver, t("alert.hand_over")),
      button(".small", annotate, t("alert.annotate")),
      patient && button(".small", () => showAlertNote(detail, me), t("nursing_note")),
    ),
  };
}
