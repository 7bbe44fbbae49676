// The queue beside the alert that is open.

import { button, el, icon, reconcile } from "../shared/dom.js";
import { call } from "../shared/http.js";
import { named, t } from "../shared/words.js";
import { alertPane } from "./alert.js";
import { paged } from "./lists.js";
import { live } from "./live.js";
import { whoIsQueued } from "./patient-facts.js";
import { labels, stateChip } from "./timeline.js";
import { wardName } from "./wards.js";
import { duration, errorLine, guarded, sieve } from "./widgets.js";

const SEARCHED_FROM = 8;

export function queueView({ id, me, signal }) {
  const [list, note, errors] = [el("ul.queue"), el("p.muted.queue-note"), errorLine()];
  const search = sieve(t("nav.queue"), () => [...list.children]);
  const more = button(".quiet", guarded(errors, () => live.showMore()), t("show_more"));
  const resolved = el("details.resolved", el("summary", t("queue.resolved")));

  function draw() {
    const alerts = live.alerts ?? [];
    const entry = (alert) => ({
      key: alert.id,
      version: `${JSON.stringify(alert)} ${age(alert)}`,
      build: () => row(alert, id),
    });
    reconcile(list, alerts.map(entry));
    search.hidden = alerts.length < SEARCHED_FROM && !search.value;
    search.sift();
    // An empty queue is good news only while it is known to be current.
    const empty = !live.connected ? "" : live.alerts ? t("queue.empty") : t("loading");
    const hidden = live.total - alerts.length;
    note.textContent = !alerts.length ? empty : hidden > 0 ? t("queue.more", { count: hidden }) : "";
    more.hidden = hidden <= 0;
  }
  resolved.addEventListener("toggle", () => {
    resolved.querySelector("div")?.remove();
    if (resolved.open) resolved.append(resolvedList(id));
  });
  live.addEventListener("checked", draw, { signal });
  draw();
  return el(
    id ? "div.split.has-detail" : "div.split",
    el("div.list-pane", el(id ? "h2" : "h1", { tabindex: -1 }, t("nav.queue")), search, list, note, more, errors, resolved),
    el("div.detail-pane", id ? alertPane(id, me, signal) : el("p.placeholder", icon("bell"), t("queue.choose"))),
  );
}

function resolvedList(selected) {
  const draw = (alerts) => (alerts.length ? el("ul.queue", alerts.map((alert) => row(alert, selected))) : el("p.queue-note", t("none")));
  return paged(t("patient.search"), async (query) => (await call("GET", `/v1/alerts?state=resolved&${query}`)).alerts, draw);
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
      el("span.spread", el("b", whoIsQueued(alert)), el("small", age(alert))),
      el("span.row", labels(alert)),
      el("span.spread", stateChip(alert), el("small", [wardName(alert.ward), alert.author && named("author", alert.author)].filter(Boolean).join(" · "))),
    ),
  );
}
