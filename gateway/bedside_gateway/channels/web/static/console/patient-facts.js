// A patient's record in brief.

import { el } from "../shared/dom.js";
import { named, t } from "../shared/words.js";
import { wardName } from "./wards.js";
import { terms } from "./widgets.js";

export const whoIs = ({ reference, name }) => [reference, name].filter(Boolean).join(" · ");
export const phase = ({ treatment_phase: id }) => (id ? named("treatment_phase", id) : t("unknown"));
export const speech = ({ can_speak }) => ({ true: "yes", false: "no" })[can_speak] ?? "unknown";
export const caregivers = (people) => people.filter(({ relation, removed_at }) => relation === "caregiver" && !removed_at);

/** For an entry of the queue, which has no more than this. */
export function whoIsQueued({ patient_id, patient_reference, patient_name }) {
  return whoIs({ reference: patient_reference ?? patient_id, name: patient_name });
}

/** How to reach them, on one line. */
export function reachThem({ patient, people }) {
  const lines = [
    patient.contact && el("b", patient.contact),
    patient.can_speak === false && el("b", t("patient.write_only")),
    ...caregivers(people).map(({ name, contact }) => contact && el("span", `${name} ${contact}`)),
  ].filter(Boolean);
  return lines.length > 0 && el("p.row.reach", el("span.muted", t("patient.contact")), lines);
}

export function patientFacts({ patient, people }) {
  const restriction = ([id, status]) => el("p", `${named("restriction", id)}: `, el(status === "yes" ? "b" : "span", t(status)));
  const known = Object.entries(patient.restrictions).filter(([, status]) => status !== "unknown");
  const given = (name) => patient[name] && [t(`patient.${name}`), patient[name]];
  return terms([
    patient.status !== "active" && [t("patient.status"), el("b", named("status", patient.status))],
    [t("patient.contact"), patient.contact && el("b", patient.contact)],
    [t("patient.can_speak"), patient.can_speak === false ? el("b", t("patient.cannot_speak")) : t(speech(patient))],
    wardName(patient.ward) && [t("patient.ward"), wardName(patient.ward)],
    ...["case_manager", "surgery_date", "discharge_date"].map(given),
    [t("facet.treatment_phase"), phase(patient)],
    [t("patient.restrictions"), known.length ? known.map(restriction) : t("unknown")],
    ...caregivers(people).map(({ name, contact }) => [t("author.caregiver"), [name, contact].filter(Boolean).join(" · ")]),
  ]);
}
