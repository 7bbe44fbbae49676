// A patient's check-ins, follow-up and safety plan.

import { button, el, put } from "../shared/dom.js";
import { call, newKey } from "../shared/http.js";
import { language, named, t, when } from "../shared/words.js";
import { nextContactField, nextContactIn, noteField, recordContact } from "./contacts.js";
import { observationCards } from "./observations.js";
import { caregivers, whoIs } from "./patient-facts.js";
import { ask, card, chip, errorLine, field, following, select, table, terms, ticks } from "./widgets.js";

const TONES = { completed: "good", by_caregiver: "good", missed: "urgent" };

/** Two parts of the patient's page, which keep up to date by themselves. `detail()` is the rest. */
export function careCards(path, detail, signal) {
  const [errors, left, right, observed] = [errorLine(), el("div.stack"), el("div.stack"), el("div.stack")];
  const watch = (address, target, draw) => {
    let shown = "";
    return following(`${path}/${address}`, { signal, errors, gone: () => put(target) }, (found) => {
      const summary = JSON.stringify([found, detail()?.patient, detail()?.people]);
      if (summary === shown || !detail()) return;
      shown = summary;
      draw(found);
    });
  };
  const reloadObservations = watch("observations", observed, (found) => put(observed, observationCards(found)));
  const reloadCare = watch("care", left, (care) => {
    const within = { ...detail(), care, path, reload };
    put(left, followUp(within), observed, checkIns(within), contacts(within));
    put(right, safetyPlan(within));
  });
  const reload = () => Promise.all([reloadCare(), reloadObservations()]);
  return { left: el("div.stack", errors, left), right, reload };
}

function form({ patient, path, reload }, title, fields, send, draft) {
  const submit = async (values, key) => {
    const [method, address, json, own] = send(values);
    await call(method, `${path}/${address}`, { json, key: own ?? key }).finally(reload);
  };
  return ask(title, [el("p", el("b", whoIs(patient))), fields], title, submit, draft && `${draft}.${patient.id}`);
}

function followUp(within) {
  const { care } = within;
  const running = care.follow_ups.find(({ ended_at }) => !ended_at);
  const owed = care.follow_ups.find(({ report_due_at }) => report_due_at);
  if (!running && !owed) return null;
  const outcomes = ["reported", "no_act"].map((each) => [each, named("contact", each)]);
  const settle = () =>
    form(within, t("report.settle"), [ticks("radio", t("contact.outcome"), "outcome", outcomes), noteField()], (json) => ["POST", `follow-ups/${owed.id}/report`, json]);
  const end = () => form(within, t("follow_up.end"), noteField(true), (json) => ["POST", `follow-ups/${running.id}/end`, json], "end");
  return card(
    t("follow_up"),
    owed && [dutyReminder(care.duty_to_report, owed.report_due_at), el("div.row", button(".small", settle, t("report.settle")))],
    running && [
      terms([
        [t("concerns.since"), [when(running.started_at), ` · ${running.started_by}`]],
        [t("follow_up.next"), el("b", when(running.next_contact_at))],
      ]),
      el("small", t("follow_up.explain")),
      el("div.row", contactButton(within), button(".small", () => begin(within, t("follow_up.move")), t("follow_up.move")), button(".small", end, t("follow_up.end"))),
    ],
  );
}

export function dutyReminder(text, dueAt) {
  return el("p.caution", el("span", el("b", t("report.due"), " ", when(dueAt)), el("br"), text?.[language]));
}

function begin(within, title) {
  form(within, title, nextContactField(), (values) => ["POST", "follow-ups", nextContactIn(values)]);
}

function contactButton({ patient, care, reload }) {
  const underFollowUp = care.follow_ups.some(({ ended_at }) => !ended_at);
  return button(".small", () => recordContact(patient.id, whoIs(patient), { underFollowUp, done: reload }), t("contact.record"));
}

function checkIns(within) {
  const { patient, people, care } = within;
  const { plan } = care;
  const firstDay = [plan.started_on, patient.discharge_date].filter(Boolean).sort().at(-1);
  const running = Boolean(firstDay) && !plan.stopped_by;
  const standing = () => {
    if (patient.status !== "active") return t("plan.inactive");
    if (plan.stopped_by) return named("plan.stopped_by", plan.stopped_by);
    return running ? t("plan.running", { day: firstDay }) : t("plan.none");
  };
  const send = () => {
    const key = newKey();
    form(within, t("check_ins.send"), el("p", t("check_ins.send_ask")), () => ["POST", "check-ins", {}, key]);
  };
  const change = () => {
    const helpers = [["", t("plan.no_caregiver")], ...caregivers(people).map(({ id, name }) => [id, name])];
    const fields = [
      field(t("check_ins"), select("running", [["yes", t("plan.on")], ["no", t("plan.off")]], running ? "yes" : "no")),
      helpers.length > 1 && field(t("plan.caregiver"), select("caregiver_id", helpers, plan.caregiver_id), t("plan.caregiver_hint")),
    ];
    // Only what she changed, so that a stale page cannot undo the patient's Stop.
    const changed = ({ running: on, caregiver_id: id = "" }) => ({
      ...((on === "yes") !== running && { running: on === "yes" }),
      ...((id || null) !== plan.caregiver_id && { caregiver_id: id || null }),
    });
    form(within, t("plan.change"), fields, (values) => ["PATCH", "plan", changed(values)]);
  };
  const row = ({ sent_at, outcome }) => [when(sent_at), chip(TONES[outcome] ?? "today", named("check_in", outcome ?? "waiting"))];
  return card(
    t("check_ins"),
    el("p", standing()),
    el("div.row", patient.status === "active" && button(".small", send, t("check_ins.send")), button(".small", change, t("plan.change"))),
    care.check_ins.length > 0 && el("details", el("summary", t("check_ins.sent", { count: care.check_ins.length })), table(t("check_ins"), [t("time"), t("checks.outcome")], care.check_ins.map(row))),
  );
}

function safetyPlan(within) {
  const sections = within.care.safety_plan;
  const edit = () => {
    const fields = sections.map(({ id, heading, hint, text }) => field(heading[language], el("textarea", { name: id, rows: 2, maxlength: 4000 }, text), hint[language]));
    form(within, t("safety_plan.write"), [el("p.muted", t("safety_plan.private")), fields], (values) => {
      const changed = sections.filter(({ id, text }) => values[id].replaceAll("\r", "").trim() !== text);
      const by = (read) => Object.fromEntries(changed.map((each) => [each.id, read(each)]));
      return ["PATCH", "safety-plan", { sections: by(({ id }) => values[id].replaceAll("\r", "")), expected: by(({ text }) => text) }];
    });
  };
  const written = sections.filter(({ text }) => text);
  return card(
    t("safety_plan"),
    written.map(({ heading, text }) => el("div", el("small", heading[language]), el("p.words", text))),
    el("div.row", button(".small", edit, t("safety_plan.write"))),
  );
}

function contacts(within) {
  const { care } = within;
  const entry = ({ at, actor, outcome, note }) =>
    el("li", el("p.spread", el("b", named("contact", outcome)), when(at)), el("small", actor), note && el("p.words", note));
  const running = care.follow_ups.some(({ ended_at }) => !ended_at);
  return card(
    t("contacts"),
    care.contacts.length ? el("ol.timeline", care.contacts.slice(0, 20).map(entry)) : el("p.muted", t("none")),
    !running && el("div.row", contactButton(within), button(".small", () => begin(within, t("follow_up.begin")), t("follow_up.begin"))),
  );
}
