// The forms that enrol a patient or a caregiver, and the sheet that carries their link.

import { button, dialog, el } from "../shared/dom.js";
import { call } from "../shared/http.js";
import { given, language, languageOptions, named, t } from "../shared/words.js";
import { ask, field, select } from "./widgets.js";

const PHASES = ["before_surgery", "after_surgery", "chemoradiation", "survivorship"];
const RESTRICTION = "restriction:";
const yesNo = () => ["unknown", "yes", "no"].map((value) => [value, t(value)]);

export function speech({ can_speak }) {
  return { true: "yes", false: "no" }[can_speak] ?? "unknown";
}

function languageField(chosen) {
  return field(t("language"), el("select", { name: "language" }, languageOptions(chosen)));
}

function contactField(value) {
  return field(t("patient.contact"), el("input", { name: "contact", maxlength: 200, value }), t("patient.contact_hint"));
}

async function detailFields(patient) {
  const phases = [["", t("unknown")], ...PHASES.map((phase) => [phase, named("treatment_phase", phase)])];
  const restriction = ({ id, label }) =>
    field(label[language] ?? Object.values(label)[0], select(RESTRICTION + id, yesNo(), patient.restrictions?.[id]));
  return [
    contactField(patient.contact),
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

function details(values) {
  const json = { restrictions: {} };
  for (const [name, value] of Object.entries(values)) {
    if (name.startsWith(RESTRICTION)) json.restrictions[name.slice(RESTRICTION.length)] = value;
    else json[name] = value;
  }
  return { ...json, can_speak: { yes: true, no: false }[values.can_speak] ?? null };
}

export async function enrolPatient(done) {
  const reference = field(t("patient.reference"), el("input", { name: "reference", required: true, maxlength: 100 }));
  ask(t("enrol.patient"), [reference, await detailFields({})], t("enrol.submit"), async (values) => {
    const { patient, link } = await call("POST", "/v1/patients", { json: details(values) });
    showSheet(link, patient.reference, patient.language);
    done();
  });
}

export async function editPatient(patient, done) {
  const save = (values) => call("PATCH", `/v1/patients/${patient.id}`, { json: details(values) }).then(done);
  ask(t("patient.edit"), await detailFields(patient), t("save"), save);
}

export function enrolCaregiver(patient, done) {
  const name = field(t("name"), el("input", { name: "name", required: true, maxlength: 100 }));
  ask(t("enrol.caregiver"), [name, contactField(""), languageField(patient.language)], t("enrol.submit"), async (json) => {
    const { link } = await call("POST", `/v1/patients/${patient.id}/caregivers`, { json });
    showSheet(link, `${patient.reference} · ${json.name}`, json.language);
    done();
  });
}

/** The part that is printed is in its reader's language, not the nurse's. */
export function showSheet(link, holder, readerLanguage) {
  const words = given.words[readerLanguage];
  const until = link.expires_at.slice(0, "2000-01-01".length);
  const sheet = el(
    "div.sheet",
    { lang: readerLanguage },
    el("h3", words["sheet.title"]),
    el("p", holder),
    el("img", { src: link.qr_code, alt: words["sheet.code"] }),
    el("p", words["sheet.how"]),
    el("p", words["sheet.urgent"]),
    el("small", `${words["sheet.until"]} ${until}`),
    el("code", link.url),
  );
  dialog(t("sheet"), t("close"), sheet, el("div.row", button(".primary", () => print(), t("sheet.print"))));
}
