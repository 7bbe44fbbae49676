// What one shift tells the next.

import { button, el } from "../shared/dom.js";
import { call } from "../shared/http.js";
import { named, t, when } from "../shared/words.js";
import { paged } from "./lists.js";
import { live } from "./live.js";
import { whoIsQueued } from "./patient-facts.js";
import { detailOf, labels, stateChip } from "./timeline.js";
import { card, loading, pageHead, select, table } from "./widgets.js";

// Nurses' own doings, and what called for them.
const WORTH_TELLING = ["opened", "reopened", "raised", "escalated", "page_failed", "moved", "returned"];
const link = (each, id) => el("a", { href: id ? `#alert=${id}` : `#patient=${each.patient_id}` }, whoIsQueued(each));

export function handOverView({ signal }) {
  const hours = select("hours", [8, 12, 24, 72].map((count) => [count, t("hand_over.hours", { count })]), 8);
  const standing = loading(async () => {
    const { open, due } = await call("GET", "/v1/hand-over");
    return [card(t("hand_over.open"), openTable(open)), card(t("hand_over.due"), dueTable(due))];
  });
  const fetchShift = async (query) => (await call("GET", `/v1/hand-over/shift?hours=${hours.value}&offset=${query.get("offset")}`)).alerts;
  const shift = paged("", fetchShift, shiftTable);
  hours.setAttribute("aria-label", t("overview.period"));
  hours.addEventListener("change", shift.reload);
  live.addEventListener("moved", () => standing.contains(document.activeElement) || standing.reload(), { signal });
  return el(
    "div.page",
    pageHead(t("nav.hand_over"), button(".small.unprinted", () => print(), t("sheet.print"))),
    standing,
    el("section.card.stack", el("div.spread", el("h2", t("hand_over.happened")), hours), shift),
  );
}

function openTable(open) {
  const row = (each) => [link(each, each.id), el("p.row", labels(each)), stateChip(each), when(each.opened_at)];
  return table(t("hand_over.open"), [t("hand_over.patient"), t("concerns.what"), t("release.state"), t("concerns.since")], open.map(row), t("queue.empty"));
}

function dueTable(due) {
  const row = (each) => [link(each, each.alert_id), named("due", each.what), when(each.at)];
  return table(t("hand_over.due"), [t("hand_over.patient"), t("problem.what"), t("time")], due.map(row));
}

function shiftTable(happenings) {
  const entry = (each) =>
    el("li", when(each.at), " ", [named("action", each.action), each.actor, detailOf(each)].filter(Boolean).join(" · "), each.note && el("p.words", each.note));
  const row = ({ alert, timeline }) => [
    link(alert, alert.id),
    [el("p.row", labels(alert)), stateChip(alert)],
    el("ul", timeline.filter(({ action, actor }) => actor || WORTH_TELLING.includes(action)).map(entry)),
  ];
  return table(t("hand_over.happened"), [t("hand_over.patient"), t("concerns.what"), t("alert.timeline")], happenings.map(row));
}
