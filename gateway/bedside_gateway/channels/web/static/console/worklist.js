// Who needs a nurse today, and why.

import { button, el } from "../shared/dom.js";
import { call } from "../shared/http.js";
import { language, named, t, when } from "../shared/words.js";
import { recordContact } from "./contacts.js";
import { paged } from "./lists.js";
import { live } from "./live.js";
import { valueOf } from "./observations.js";
import { whoIsQueued } from "./patient-facts.js";
import { chip, pageHead, plainTable } from "./widgets.js";

const TONES = { unreachable: "emergency", report_due: "urgent", follow_up_due: "urgent", getting_worse: "today" };
const REFRESH_MS = 60_000;

export function worklistView({ signal }) {
  const standing = el("p.muted", { role: "status" });
  let [readAt, shown] = [null, 0];
  const fetchPage = async (query) => {
    const { patients, total, as_of, complete } = await call("GET", `/v1/worklist?${query}`);
    if (query.get("offset") === "0") readAt = as_of;
    standing.textContent = [t("worklist.total", { count: total }), !complete && t("worklist.incomplete")].filter(Boolean).join(" ");
    return patients;
  };
  const row = (entry) => {
    const who = whoIsQueued(entry);
    const underFollowUp = entry.reasons.some(({ why }) => why === "follow_up_due");
    const record = () => recordContact(entry.patient_id, who, { underFollowUp, readAt, done: list.reload });
    return [
      [el("a", { href: `#patient=${entry.patient_id}` }, who), entry.case_manager && el("p", el("small", entry.case_manager))],
      el("ul.stack.tight", entry.reasons.map(reason)),
      entry.patient_reference !== null && button(".small", record, t("contact.record")),
    ];
  };
  const list = paged("", fetchPage, (entries) => {
    shown = entries.length;
    return plainTable(t("nav.worklist"), [t("hand_over.patient"), t("worklist.why"), t("worklist.action")], entries.map(row), t("worklist.empty"));
  });
  // Not under her hands, and not once she has asked for more.
  const refresh = () => list.contains(document.activeElement) || shown > 50 || document.hidden || list.reload();
  const timer = setInterval(refresh, REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  live.addEventListener("moved", refresh, { signal });
  return el("div.page", pageHead(t("nav.worklist")), standing, el("section.card.stack.worklist", list));
}

function reason({ why, at, count, alert_id, observation, measure, unit }) {
  const label = chip(TONES[why] ?? "soon", named("why_listed", why));
  const detail = observation
    ? `${measure?.[language] ?? observation.measure}: ${valueOf(observation, unit)} · ${named("finding", observation.finding)}`
    : count > 0 && t("worklist.missed", { count });
  const due = why.endsWith("_due");
  return el(
    "li.row",
    alert_id ? el("a", { href: `#alert=${alert_id}` }, label) : label,
    detail && el("span", detail),
    el("small", due ? t(new Date(at) < new Date() ? "worklist.overdue" : "worklist.due") : "", " ", when(at)),
  );
}
