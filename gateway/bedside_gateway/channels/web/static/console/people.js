// One person who writes about a patient: when they last did, their link and their devices.

import { button, el } from "../shared/dom.js";
import { call } from "../shared/http.js";
import { named, t, when } from "../shared/words.js";
import { editCaregiver } from "./enrolment.js";
import { whoIs } from "./patient-facts.js";
import { showSheets } from "./sheets.js";
import { card, chip, confirming, errorLine, guarded, table, terms } from "./widgets.js";

export function personCard(person, { patient, sessions, links, last_wrote }, may, reload) {
  const errors = errorLine();
  const path = `/v1/patients/${patient.id}`;
  const theirs = `${path}/people/${person.id}`;
  const title = t("access.of", { name: person.name || named("author", person.relation) });
  const remove = (address) => () => call("DELETE", address).then(reload);
  const row = ({ id, created_at, revoked_at, expires_at, line }) => [
    [when(created_at), " ", line && chip(line === "blocked" ? "urgent" : "good", t(`access.line_${line}`))],
    when(revoked_at ?? expires_at),
    revoked_at ? t("revoked") : may("enrol") && confirming(".danger.small", t("revoke"), t("access.revoke_ask"), remove(`${path}/sessions/${id}`)),
  ];
  const newLink = async () => {
    const holder = [whoIs(patient), person.name].filter(Boolean).join(" · ");
    showSheets([{ link: await call("POST", `${theirs}/link`), holder, language: person.language ?? patient.language }]);
    reload();
  };
  const own = sessions.filter((session) => session.writer_id === person.id);
  const link = links.find(({ writer_id }) => writer_id === person.id);
  const signedIn = own.some(({ revoked_at, expires_at }) => !revoked_at && new Date(expires_at) > Date.now());
  const access = signedIn ? chip("good", t("access.signed_in")) : link ? chip("today", t("access.unopened")) : chip("urgent", t("access.no_way_in"));
  return card(
    title,
    terms([
      [t("release.state"), access],
      link && [t("access.link_until"), when(link.expires_at)],
      may("care") && [t("patient.last_wrote"), last_wrote[person.id] ? when(last_wrote[person.id]) : t("patient.never_wrote")],
    ]),
    own.length > 0 && table(title, [t("access.opened"), t("access.ends"), t("actions")], own.map(row)),
    may("enrol") &&
      el(
        "div.row",
        link ? confirming(".small", t("access.new_link"), t("access.new_link_ask"), newLink) : button(".small", guarded(errors, newLink), t("access.new_link")),
        (link || signedIn) && confirming(".danger.small", t("access.withdraw"), t("access.withdraw_ask"), remove(`${theirs}/access`)),
        person.relation === "caregiver" && [
          button(".small", () => editCaregiver(person, patient, reload), t("caregiver.edit")),
          confirming(".danger.small", t("caregiver.remove"), t("caregiver.remove_ask", person), remove(`${path}/caregivers/${person.id}`)),
        ],
      ),
    errors,
  );
}
