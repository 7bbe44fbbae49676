// The ward's figures.

import { el } from "../shared/dom.js";
import { call } from "../shared/http.js";
import { t } from "../shared/words.js";
import { chart } from "./chart.js";
import { paged } from "./lists.js";
import { card, duration, loading, pageHead, percent, plainTable, select } from "./widgets.js";

export function overviewView({ may }) {
  const period = select("days", [7, 30, 90].map((count) => [count, t("overview.days", { count })]), 30);
  const parts = [loading(async () => figures(await call("GET", `/v1/overview?days=${period.value}`, { seconds: 70 })))];
  const fetchGaps = (query) => call("GET", `/v1/gaps?days=${period.value}&${query}`);
  if (may("care", "candidates")) parts.push(paged(t("question"), fetchGaps, gaps));
  period.setAttribute("aria-label", t("overview.period"));
  period.addEventListener("change", () => parts.forEach((part) => part.reload()));
  return el("div.page", pageHead(t("nav.overview"), period), parts[0], parts[1] && card(t("gaps"), parts[1]));
}

function figures({ total: { activity, alerts }, days, open }) {
  const tile = (name, value, note) => el("div.card.tile", el("dt", name), el("dd", el("b", value), el("small", note)));
  const share = { format: percent, ceiling: 1 };
  const one = (key, read, options) => chart(t(key), days, [[t(key), read]], options);
  const kinds = [
    [t("kind.safety"), (day) => day.alerts.safety_alerts],
    [t("kind.request"), (day) => day.alerts.requests],
    [t("kind.question"), (day) => day.alerts.questions],
  ];
  return [
    el(
      "dl.tiles",
      tile(t("conversations"), activity.conversations, t("overview.messages", { count: activity.messages })),
      tile(t("overview.alerts"), alerts.safety_alerts, t("overview.open", { count: open })),
      tile(
        t("overview.acknowledge"),
        duration(alerts.median_seconds_to_acknowledge),
        t("overview.p90", { time: duration(alerts.p90_seconds_to_acknowledge) }),
      ),
      tile(t("overview.false_alarms"), percent(alerts.false_alarm_share), t("overview.missed", { count: activity.missed })),
      tile(t("overview.completeness"), percent(activity.completeness), t("overview.nurses", { share: percent(activity.nurse_completeness) })),
    ),
    el(
      "div.charts",
      one("conversations", (day) => day.activity.conversations),
      chart(t("overview.queue"), days, kinds),
      one("overview.acknowledge", (day) => day.alerts.median_seconds_to_acknowledge, { format: duration }),
      one("overview.false_alarms", (day) => day.alerts.false_alarm_share, share),
      one("overview.completeness", (day) => day.activity.completeness, share),
      one("overview.nurse_completeness", (day) => day.activity.nurse_completeness, share),
    ),
  ];
}

function gaps(found) {
  const row = ({ question, count, last_asked }) => [question, count, last_asked];
  return plainTable(t("gaps"), [t("question"), t("gaps.count"), t("gaps.last")], found.map(row));
}
