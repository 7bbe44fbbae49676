// Enrolled patients, the people who write for them, and their sessions.

import { button, el } from "../shared/dom.js";
import { call } from "../shared/http.js";
import { named, t, when } from "../shared/words.js";
import { openConcerns, pastChecks } from "./concerns.js";
import { editPatient, enrolCaregiver, enrolPatient, showSheet, speech } from "./enrolment.js";
import { ask, card, confirming, errorLine, field, guarded, loading, pageHead, table, terms } from "./widgets.js";

const phase = ({ treatment_phase: id }) => (id ? named("treatment_phase", id) : t("unknown"));

export function patientFacts({ patient, people }) {
  const restriction = ([id, status]) => el("p", `${named("restriction", id)}: `, el(status === "yes" ? "b" : "span", t(status)));
  const known = Object.entries(patient.restrictions).filter(([, status]) => status !== "unknown");
  return terms([
    [t("patient.contact"), patient.contact && el("b", patient.contact)],
    [t("patient.can_speak"), patient.can_speak === false ? el("b", t("patient.cannot_speak")) : t(speech(patient))],
    [t("facet.treatment_phase"), phase(patient)],
    [t("patient.restrictions"), known.length ? known.map(restriction) : t("unknown")],
    ...people
      .filter(({ relation }) => relation === "caregiver")
      .map(({ name, contact }) => [t("author.caregiver"), [name, contact].filter(Boolean).join(" · ")]),
  ]);
}

export function patientsView({ may }) {
  const errors = errorLine();
  const search = el("input", { type: "search", maxlength: 100 });
  const row = (each) => [el("a", { href: `#patient=${each.id}` }, each.reference), phase(each), each.contact, when(each.created_at)];
  const list = loading(async () => {
    const found = await call("GET", `/v1/patients?reference=${encodeURIComponent(search.value)}`);
    const headings = [t("patient.reference"), t("facet.treatment_phase"), t("patient.contact"), t("patient.enrolled")];
    return table(t("nav.patients"), headings, found.map(row), t("patient.none"));
  });
  const enrol = may("enrol") && button(".primary", guarded(errors, () => enrolPatient(list.reload)), t("enrol.patient"));
  const finder = el("form.inline", { onsubmit: guarded(errors, list.reload) }, field(t("patient.reference"), search), el("button", t("search")));
  return el("div.page", pageHead(t("nav.patients"), enrol), errors, el("div.card.stack", finder, list));
}

export function patientView({ id, may }) {
  const path = `/v1/patients/${encodeURIComponent(id)}`;
  const errors = errorLine();
  const load = async (reload) => {
    const detail = await call("GET", path);
    const { patient } = detail;
    const actions = may("enrol") && [
      button("", guarded(errors, () => editPatient(patient, reload)), t("patient.edit")),
      button("", () => enrolCaregiver(patient, reload), t("enrol.caregiver")),
    ];
    return [
      pageHead(patient.reference, actions),
      errors,
      el(
        "div.columns",
        el(
          "div.stack",
          may("care") && [openConcerns(detail), pastChecks(detail), conversations(detail)],
          detail.people.map((person) => access(person, detail, path, may, reload)),
        ),
        el("div.stack", card(t("patient"), patientFacts(detail)), may("administer") && privacy(patient, path)),
      ),
    ];
  };
  return el("div.page", loading(load));
}

function conversations(detail) {
  const row = ({ id, relation, writer_name, length, updated_at }) => [
    el("a", { href: `#conversation=${id}` }, writer_name || named("author", relation)),
    length,
    when(updated_at),
  ];
  const headings = [t("patient.writer"), t("messages"), t("patient.latest")];
  return card(t("conversations"), table(t("conversations"), headings, detail.conversations.map(row)));
}

function access(person, { patient, sessions }, path, may, reload) {
  const errors = errorLine();
  const theirs = `${path}/people/${person.id}`;
  const title = t("access.of", { name: person.name || named("author", person.relation) });
  const revoke = ({ id }) => () => call("DELETE", `${path}/sessions/${id}`).then(reload);
  const row = (session) => [
    when(session.created_at),
    when(session.revoked_at ?? session.expires_at),
    session.revoked_at ? t("revoked") : may("enrol") && confirming(".danger.small", t("revoke"), t("access.revoke_ask"), revoke(session)),
  ];
  const newLink = async () => {
    const holder = [patient.reference, person.name].filter(Boolean).join(" · ");
    showSheet(await call("POST", `${theirs}/link`), holder, person.language ?? patient.language);
  };
  const own = sessions.filter((session) => session.writer_id === person.id);
  return card(
    title,
    table(title, [t("access.opened"), t("access.ends"), t("actions")], own.map(row), t("access.none")),
    may("enrol") &&
      el(
        "div.row",
        button(".small", guarded(errors, newLink), t("access.new_link")),
        confirming(".danger.small", t("access.withdraw"), t("access.withdraw_ask"), () => call("DELETE", `${theirs}/access`).then(reload)),
      ),
    errors,
  );
}

function privacy(patient, path) {
  const erase = () => {
    const typed = el("input", { required: true });
    typed.oninput = () => typed.setCustomValidity(typed.value === patient.reference ? "" : t("privacy.mismatch"));
    const work = () => call("DELETE", path).then(() => (location.hash = "patients"));
    ask(t("privacy.erase"), [el("p", t("privacy.erase_ask")), field(t("patient.reference"), typed)], t("privacy.erase"), work);
  };
  const download = el("a.button.small", { href: `${path}/export`, download: "patient.json" }, t("privacy.export"));
  return card(t("privacy"), el("div.row", download, button(".danger.small", erase, t("privacy.erase"))));
}
