// What a patient has answered and volunteered.

import { el } from "../shared/dom.js";
import { language, named, t, when } from "../shared/words.js";
import { plot } from "./chart.js";
import { card, chip, table } from "./widgets.js";

const PLOTTED = ["weight", "pain", "mood"];
const TONES = { severe: "urgent", trend: "urgent", watch: "today", steady: "soon" };
const MOST_LISTED = 200;

export function valueOf({ value, answer }, unit = "") {
  const figure = value !== null && (unit || !answer) && `${value}${unit}`;
  return [figure, answer].filter(Boolean).join(" ");
}

export function observationCards({ observations, measures }) {
  if (!observations.length) return card(t("observations"), el("p.muted", t("observations.none")));
  const name = (id) => measures[id]?.label[language] ?? id;
  const span = [observations[0].at, observations.at(-1).at];
  const picture = (id) => {
    const points = observations.filter(({ measure, value }) => measure === id && value !== null);
    const { unit, range } = measures[id] ?? {};
    const marked = points.map((each) => ({ ...each, marked: each.level !== "none", label: valueOf(each, unit) }));
    // A weight moves little within its range.
    return points.length > 0 && plot(name(id), marked, span, id === "weight" ? null : range);
  };
  const row = (each) => [
    when(each.at),
    name(each.measure),
    [valueOf(each, measures[each.measure]?.unit), each.relation === "caregiver" && el("small", ` ${t("author.caregiver")}`)],
    each.finding && chip(TONES[each.finding], named("finding", each.finding)),
  ];
  const headings = [t("time"), t("observations.measure"), t("observations.answer"), t("observations.finding")];
  const rows = observations.slice(-MOST_LISTED).toReversed().map(row);
  return card(
    t("observations"),
    el("div.plots", PLOTTED.map(picture)),
    el("small", t("observations.explain")),
    el("details", el("summary", t("chart.figures")), table(t("observations"), headings, rows)),
  );
}
