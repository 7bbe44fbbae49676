// The queue beside the alert that is open.

import { el, icon, reconcile } from "../shared/dom.js";
import { call } from "../shared/http.js";
import { named, t } from "../shared/words.js";
import { alertPane, labels, stateChip } from "./alert.js";
import { live } from "./live.js";
import { duration, loading } from "./widgets.js";

export function queueView({ id, signal }) {
  const list = el("ul.queue");
  const note = el("p.muted.queue-note");
  const resolved = el("details.resolved", el("summary", t("queue.resolved")));

  function draw() {
    const alerts = live.alerts ?? [];
    const entry = (alert) => ({
      key: alert.id,
      version: `${JSON.stringify(alert)} ${age(alert)}`,
      build: () => row(alert, id),
    });
    reconcile(list, alerts.map(entry));
    // An empty queue is good news only while it is known to be current.
    const empty = !live.connected ? "" : live.alerts ? t("queue.empty") : t("loading");
    const hidden = live.total - alerts.length;
    note.textContent = !alerts.length ? empty : hidden ? t("queue.more", { count: hidden }) : "";
  }
  resolved.addEventListener("toggle", () => {
    resolved.querySelector("div")?.remove();
    if (resolved.open) resolved.append(loading(() => resolvedList(id)));
  });
  live.addEventListener("checked", draw, { signal });
  draw();
  return el(
    id ? "div.split.has-detail" : "div.split",
    el("div.list-pane", el(id ? "h2" : "h1", { tabindex: -1 }, t("nav.queue")), list, note, resolved),
    el("div.detail-pane", id ? alertPane(id, signal) : el("p.placeholder", icon("bell"), t("queue.choose"))),
  );
}

async function resolvedList(selected) {
  const { alerts } = await call("GET", "/v1/alerts?state=resolved&limit=30");
  return alerts.length ? el("ul.queue", alerts.map((alert) => row(alert, selected))) : el("p.queue-note", t("none"));
}

function age(alert) {
  const seconds = (Date.now() - new Date(alert.opened_at)) / 1000;
  return seconds < 120 ? t("just_now") : t("ago", { time: duration(seconds) });
}

function row(alert, selected) {
  const attributes = { href: `#alert=${alert.id}`, "aria-current": alert.id === selected && "true" };
  return el(
    "li",
    el(
      `a.entry.${alert.urgency}`,
      attributes,
      el("span.spread", el("b", alert.patient_reference ?? alert.patient_id), el("small", age(alert))),
      el("span.row", labels(alert)),
      el("span.spread", stateChip(alert), el("small", alert.author && named("author", alert.author))),
    ),
  );
}
