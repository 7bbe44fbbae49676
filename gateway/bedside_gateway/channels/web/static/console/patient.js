// One patient's whole story.

import { button, el, put } from "../shared/dom.js";
import { call } from "../shared/http.js";
import { named, t, when } from "../shared/words.js";
import { careCards } from "./care.js";
import { openConcerns, pastChecks } from "./concerns.js";
import { editPatient, enrolCaregiver } from "./enrolment.js";
import { paged } from "./lists.js";
import { askForPeriodNote } from "./nursing-note.js";
import { patientFacts, whoIs } from "./patient-facts.js";
import { personCard } from "./people.js";
import { messageFields, messageIn } from "./reply-box.js";
import { labels, stateChip } from "./timeline.js";
import { ask, card, errorLine, field, following, guarded, pageHead, table } from "./widgets.js";

export function patientView({ id, may, me, signal }) {
  const path = `/v1/patients/${encodeURIComponent(id)}`;
  const [errors, stale, body] = [errorLine(), errorLine(), el("div.stack", t("loading"))];
  const alerts = may("care") && paged("", (query) => call("GET", `${path}/alerts?${query}`), alertTable);
  let [shown, latest] = ["", null];
  const care = may("care") && careCards(path, () => latest, signal);
  const reload = following(path, { signal, errors: stale, gone: () => put(body) }, (detail) => {
    if (JSON.stringify(detail) === shown) return;
    if (shown) alerts && alerts.reload();
    const takeFocus = !shown || body.contains(document.activeElement);
    [shown, latest] = [JSON.stringify(detail), detail];
    care && care.reload();
    put(body, story(detail));
    if (takeFocus) body.querySelector("h1").focus({ preventScroll: true });
  });

  function write({ patient, people, sessions }) {
    const own = people.find(({ relation }) => relation === "patient");
    const signedIn = sessions.some(({ writer_id, revoked_at }) => writer_id === own.id && !revoked_at);
    const unopened = !signedIn && el("p.caution", t("patient.write_unopened"));
    const send = async (values, key) => {
      const { conversation_id } = await call("POST", `${path}/messages`, { json: messageIn(values), key });
      location.hash = `conversation=${conversation_id}`;
    };
    ask(t("patient.write"), [el("p", el("b", whoIs(patient))), unopened, messageFields(t("patient.message"))], t("send"), send, `write.${id}`);
  }

  function story(detail) {
    const { patient, people } = detail;
    const actions = [
      may("care") && [
        button(".primary", () => write(detail), t("patient.write")),
        button("", () => askForPeriodNote(detail, me), t("nursing_note")),
      ],
      may("enrol") && [
        button("", guarded(errors, () => editPatient(path, reload)), t("patient.edit")),
        button("", () => enrolCaregiver(patient, reload), t("enrol.caregiver")),
      ],
    ];
    return [
      pageHead(whoIs(patient), actions),
      errors,
      el(
        "div.columns.record",
        el(
          "div.stack",
          may("care") && [openConcerns(detail), care.left, card(t("patient.alerts"), alerts), pastChecks(detail), conversations(detail)],
          people.filter(({ removed_at }) => !removed_at).map((person) => personCard(person, detail, may, reload)),
        ),
        el("div.stack", card(t("patient"), patientFacts(detail)), care && care.right, may("administer") && privacy(patient, path)),
      ),
    ];
  }
  return el("div.page", stale, body);
}

function alertTable(records) {
  const note = ({ at, actor, note: text }) => el("li", el("small", when(at), ` ${actor}`), el("p.words", text));
  const row = ({ alert, timeline }) => [
    el("a", { href: `#alert=${alert.id}` }, when(alert.opened_at)),
    el("p.row", labels(alert)),
    [stateChip(alert), alert.reason && el("p", el("small", named("reason", alert.reason)))],
    el("ul", timeline.filter((entry) => entry.note).map(note)),
  ];
  return table(t("patient.alerts"), [t("time"), t("concerns.what"), t("release.state"), t("note")], records.map(row));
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
