// The ward's figures, each beside its definition.

import { el } from "../shared/dom.js";
import { call } from "../shared/http.js";
import { language, t } from "../shared/words.js";
import { gapList } from "./answers.js";
import { chart } from "./chart.js";
import { formatOf } from "./report.js";
import { card, duration, loading, pageHead, select } from "./widgets.js";

const TILES = ["conversations", "safety_alerts", "open_safety_alerts", "median_seconds_to_acknowledge", "p90_seconds_to_acknowledge", "false_alarm_share", "missed", "completeness"];
const CHARTS = [["conversations"], ["safety_alerts", "requests", "questions"], ["median_seconds_to_acknowledge"], ["false_alarm_share"], ["completeness"], ["nurse_completeness"]];

export function overviewView({ may }) {
  const period = select("days", [7, 30, 90].map((count) => [count, t("overview.days", { count })]), 30);
  const parts = [loading(async () => figures(await call("GET", `/v1/overview?days=${period.value}`, { seconds: 70 })))];
  if (may("care", "candidates")) parts.push(gapList(may, () => period.value));
  period.setAttribute("aria-label", t("overview.period"));
  period.addEventListener("change", () => parts.forEach((part) => part.reload()));
  const report = el("a.button.small", { href: "#report" }, t("report"));
  return el("div.page", pageHead(t("nav.overview"), report, period), parts[0], parts[1] && card(t("gaps"), parts[1]));
}

function figures({ total, days, definitions, open_safety_alerts }) {
  const values = ({ activity, alerts }) => ({ ...activity, ...alerts, open_safety_alerts });
  const [name, meaning] = ["name", "meaning"].map((part) => (key) => definitions[key][part][language]);
  const tile = (key) => el("div.card.tile", el("dt", name(key)), el("dd", el("b", formatOf(key)(values(total)[key])), el("small", meaning(key))));
  const drawn = (keys) => {
    const [first] = keys;
    const options = { format: formatOf(first), ...(/share|completeness/.test(first) && { ceiling: 1 }), ...(first.includes("seconds") && { tick: duration }) };
    const element = chart(keys.length > 1 ? t("overview.queue") : name(first), days, keys.map((key) => [name(key), (day) => values(day)[key]]), options);
    element.append(...keys.map((key) => el("small", keys.length > 1 && `${name(key)}: `, meaning(key))));
    return element;
  };
  return [el("dl.tiles", TILES.map(tile)), el("div.charts", CHARTS.map(drawn))];
}
