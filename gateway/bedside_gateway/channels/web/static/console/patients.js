// The list of patients.

import { button, el } from "../shared/dom.js";
import { call } from "../shared/http.js";
import { t, when } from "../shared/words.js";
import { enrolPatient } from "./enrolment.js";
import { paged } from "./lists.js";
import { phase } from "./patient-facts.js";
import { enrolRoster } from "./roster.js";
import { wardName, wards } from "./wards.js";
import { errorLine, guarded, pageHead, plainTable } from "./widgets.js";

export function patientsView({ may }) {
  const errors = errorLine();
  const columns = [
    ["patient.reference", (each) => el("a", { href: `#patient=${each.id}` }, each.reference)],
    ["patient.name", (each) => each.name],
    wards.all.length > 1 && ["patient.ward", (each) => wardName(each.ward)],
    ["patient.case_manager", (each) => each.case_manager],
    ["facet.treatment_phase", phase],
    ["patient.contact", (each) => each.contact],
    ["patient.enrolled", (each) => when(each.created_at)],
  ].filter(Boolean);
  const draw = (found) =>
    plainTable(t("nav.patients"), columns.map(([key]) => t(key)), found.map((each) => columns.map(([, cell]) => cell(each))), t("patient.none"));
  const list = paged(t("patient.search"), (query) => call("GET", `/v1/patients?${query}`), draw);
  const actions = may("enrol") && [
    button("", () => enrolRoster(list.reload), t("roster")),
    button(".primary", guarded(errors, () => enrolPatient(list.reload)), t("enrol.patient")),
  ];
  return el("div.page", pageHead(t("nav.patients"), actions), errors, el("div.card", list));
}
