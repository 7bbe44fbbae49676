// What has been done about an alert.

import { el } from "../shared/dom.js";
import { named, t, when } from "../shared/words.js";
import { said } from "./said.js";
import { wardName } from "./wards.js";
import { chip } from "./widgets.js";

export function subject(alert) {
  return alert.categories.map((category) => named("category", category)).join(" · ") || named("kind", alert.kind);
}

export function labels(alert) {
  return [chip(alert.urgency, named("urgency", alert.urgency)), el("span", subject(alert))];
}

export function stateChip(alert) {
  const by = alert.state === "resolved" ? alert.resolved_by : alert.owner || alert.acknowledged_by;
  const next = alert.handed_to && ` → ${alert.handed_to}`;
  return el(`span.state.${alert.state}`, named("state", alert.state), by && ` · ${by}`, next);
}

/** The entry's detail in words. */
export function detailOf({ action, detail }) {
  if (!detail) return "";
  if (action === "deferred" && Date.parse(detail)) return when(detail).textContent;
  if (action === "handed_over") return t("alert.handed_to", { name: detail });
  if (action === "moved") return wardName(detail);
  const word = named(action === "resolved" ? "reason" : "urgency", detail);
  return word === detail ? said(detail) : word;
}

export function timeline(entries) {
  const entry = (each) =>
    el(
      "li",
      el("p.spread", el("b", named("action", each.action)), when(each.at)),
      el("small", [each.actor, detailOf(each)].filter(Boolean).join(" · ")),
      each.note && el("p.words", each.note),
    );
  return el("ol.timeline", entries.map(entry));
}
