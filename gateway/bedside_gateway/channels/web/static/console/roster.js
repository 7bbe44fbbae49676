// Enrolling a ward's patients from a spreadsheet.

import { button, dialog, el, put } from "../shared/dom.js";
import { call } from "../shared/http.js";
import { t } from "../shared/words.js";
import { wardField } from "./enrolment.js";
import { problemTable } from "./builds.js";
import { whoIs } from "./patient-facts.js";
import { showSheets } from "./sheets.js";
import { confirming, errorLine, field, guarded } from "./widgets.js";

const MAX_BYTES = 1024 * 1024;
const COLUMNS = ["reference", "name", "ward", "surgery_date", "discharge_date", "case_manager", "contact"];
const sheetOf = (patient, link) => ({ link, holder: whoIs(patient), language: patient.language });

export function enrolRoster(done) {
  const [errors, result] = [errorLine(), el("div.stack", { role: "status" })];
  const file = el("input", { type: "file", required: true, accept: ".xlsx,.csv,.tsv,.txt" });
  const onsubmit = guarded(errors, async () => {
    const [body] = file.files;
    if (body.size > MAX_BYTES) return put(errors, t("roster.too_large"));
    const query = new URLSearchParams({ filename: body.name.slice(-100), ward: new FormData(form).get("ward") ?? "" });
    try {
      put(result, receipt(await call("POST", `/v1/rosters?${query}`, { body, seconds: 120 })));
      done();
    } catch (problem) {
      put(result, problem.body?.problems && problemTable(problem.body.problems));
      throw problem;
    } finally {
      // A browser will not send a file that has been corrected since it was chosen.
      file.value = "";
    }
  });
  const headings = COLUMNS.map((name) => t(`patient.${name}`)).join(", ");
  const form = el("form.stack", { onsubmit }, el("p.muted", t("roster.explain", { headings })), wardField({}), field(t("roster.file"), file), el("div.row", el("button.primary", t("roster.submit"))));
  dialog(t("roster"), t("close"), form, errors, result).classList.add("wide");
}

function receipt({ enrolled, known, problems }) {
  // Their sheets may have been lost with the answer to an earlier upload.
  const unopened = known.filter(({ has_signed_in }) => has_signed_in === false);
  const renew = async () => {
    const sheets = [];
    for (const { patient_id, writer_id } of unopened) {
      const { patient } = await call("GET", `/v1/patients/${patient_id}`);
      sheets.push(sheetOf(patient, await call("POST", `/v1/patients/${patient_id}/people/${writer_id}/link`)));
    }
    showSheets(sheets);
  };
  const show = () => showSheets(enrolled.map(({ patient, link }) => sheetOf(patient, link)));
  return [
    el("p.row", el("b", t("roster.enrolled", { count: enrolled.length })), enrolled.length > 0 && button(".primary", show, t("roster.sheets"))),
    known.length > 0 && el("p", t("roster.known", { references: known.map(({ reference }) => reference).join(", ") })),
    unopened.length > 0 && el("div.row", confirming(".small", t("roster.renew", { count: unopened.length }), t("roster.renew_ask"), renew)),
    problems.length > 0 && problemTable(problems),
  ];
}
