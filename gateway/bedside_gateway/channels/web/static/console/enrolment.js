// The forms that enrol a patient or a caregiver, and change their details.

import { el } from "../shared/dom.js";
import { call } from "../shared/http.js";
import { language, languageOptions, named, t } from "../shared/words.js";
import { speech, whoIs } from "./patient-facts.js";
import { showSheets } from "./sheets.js";
import { wardName, wards } from "./wards.js";
import { ask, field, select } from "./widgets.js";

const PHASES = ["before_surgery", "after_surgery", "chemoradiation", "survivorship"];
const STATUSES = ["active", "admitted", "transferred", "deceased"];
const RESTRICTION = "restriction:";
const yesNo = () => ["unknown", "yes", "no"].map((value) => [value, t(value)]);
const input = (person, name, attributes) => el("input", { name, maxlength: 100, value: person[name], ...attributes });

function languageField(chosen) {
  return field(t("language"), el("select", { name: "language" }, languageOptions(chosen)));
}

function contactField(person) {
  return field(t("patient.contact"), input(person, "contact", { maxlength: 200 }), t("patient.contact_hint"));
}

/** A new patient starts in the nurse's own ward. */
export function wardField({ ward = wards.mine[0] }) {
  const options = wards.all.map(({ id }) => [id === "default" ? "" : id, wardName(id)]);
  return options.length > 1 && field(t("patient.ward"), select("ward", options, ward));
}

async function detailFields(patient) {
  const phases = [["", t("unknown")], ...PHASES.map((phase) => [phase, named("treatment_phase", phase)])];
  const text = (name, attributes) => field(t(`patient.${name}`), input(patient, name, attributes));
  const restriction = ({ id, label }) =>
    field(label[language] ?? Object.values(label)[0], select(RESTRICTION + id, yesNo(), patient.restrictions?.[id]));
  return [
    el("div.fields", text("reference", { required: true }), text("name"), wardField(patient)),
    contactField(patient),
    patient.id && field(t("patient.status"), select("status", STATUSES.map((each) => [each, named("status", each)]), patient.status), t("patient.status_hint")),
    el("div.fields", text("surgery_date", { type: "date" }), text("discharge_date", { type: "date" }), text("case_manager")),
    el("small", t("patient.discharge_hint")),
    el(
      "div.fields",
      languageField(patient.language),
      field(t("patient.can_speak"), select("can_speak", yesNo(), speech(patient))),
      field(t("facet.treatment_phase"), select("treatment_phase", phases, patient.treatment_phase)),
    ),
    el(
      "fieldset",
      el("legend", t("patient.restrictions")),
      el("small", t("patient.restrictions_hint")),
      el("div.fields", (await call("GET", "/v1/restrictions")).map(restriction)),
    ),
  ];
}

function details(entries) {
  const json = { restrictions: {} };
  for (const [name, value] of entries) {
    if (name.startsWith(RESTRICTION)) json.restrictions[name.slice(RESTRICTION.length)] = value;
    else if (name === "can_speak") json[name] = { yes: true, no: false }[value] ?? null;
    else json[name] = name.endsWith("_date") ? value || null : value;
  }
  return json;
}

/** A form whose `save(changed, shown)` gets only the entries that were changed in it. */
function edit(title, fields, save) {
  const form = ask(title, fields, t("save"), (values) => {
    const changed = Object.entries(values).filter(([name, value]) => value !== shown[name]);
    return save(changed, changed.map(([name]) => [name, shown[name]]));
  });
  const shown = Object.fromEntries(new FormData(form));
}

export async function enrolPatient(done) {
  ask(t("enrol.patient"), await detailFields({}), t("enrol.submit"), async (values) => {
    const { patient, link } = await call("POST", "/v1/patients", { json: details(Object.entries(values)) });
    showSheets([{ link, holder: whoIs(patient), language: patient.language }]);
    done();
  });
}

export async function editPatient(path, done) {
  const { patient } = await call("GET", path);
  edit(t("patient.edit"), await detailFields(patient), async (changed, shown) => {
    const { ward } = await call("PATCH", path, { json: { ...details(changed), expected: details(shown) } });
    const stays = !wards.mine.length || wards.mine.includes(ward || "default");
    if (stays) await done();
    else location.hash = "patients";
  });
}

function caregiverFields(person, patient) {
  return [field(t("patient.name"), input(person, "name", { required: true })), contactField(person), languageField(person.language ?? patient.language)];
}

export function enrolCaregiver(patient, done) {
  ask(t("enrol.caregiver"), caregiverFields({}, patient), t("enrol.submit"), async (json) => {
    const { link } = await call("POST", `/v1/patients/${patient.id}/caregivers`, { json });
    showSheets([{ link, holder: `${whoIs(patient)} · ${json.name}`, language: json.language }]);
    done();
  });
}

export function editCaregiver(person, patient, done) {
  const save = (changed) => call("PATCH", `/v1/patients/${patient.id}/caregivers/${person.id}`, { json: Object.fromEntries(changed) }).then(done);
  edit(t("caregiver.edit"), caregiverFields(person, patient), save);
}
