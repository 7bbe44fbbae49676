// Bars for each day, and lines over time. The same figures go with them as a table.

import { el, svg } from "../shared/dom.js";
import { formatDate, t } from "../shared/words.js";
import { card, plainTable } from "./widgets.js";

const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [440, 170, 52, 10, 24];

/** `series` is a list of [name, value of a day or null], stacked. `ceiling` fixes the scale. */
export function chart(title, days, series, { format = String, tick = format, ceiling } = {}) {
  const label = ({ date }) => formatDate(`${date}T12:00`, { month: "short", day: "numeric" });
  const values = days.map((day) => series.map(([, read]) => read(day)));
  const top = ceiling ?? roundUp(Math.max(...values.map((day) => day.reduce((sum, value) => sum + value, 0))));
  const y = (value) => TOP + (HEIGHT - TOP - BOTTOM) * (1 - value / top);
  const step = (WIDTH - LEFT) / days.length;

  const rule = (value) => [
    svg("line", { x1: LEFT, x2: WIDTH, y1: y(value), y2: y(value) }),
    svg("text", { x: LEFT - 6, y: y(value) + 4, "text-anchor": "end" }, tick(value)),
  ];
  const bars = (day, at) => {
    let below = 0;
    return values[at].map((value, number) => {
      if (!value) return null;
      const box = { x: LEFT + step * (at + 0.15), width: step * 0.7, y: y(below + value), height: y(0) - y(value) };
      below += value;
      return svg("rect", { ...box, class: `series-${number}` }, svg("title", {}, `${label(day)} ${series[number][0]}: ${format(value)}`));
    });
  };
  const picture = svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": title },
    [0, top / 2, top].map(rule),
    days.map(bars),
    svg("text", { x: LEFT, y: HEIGHT - 5 }, label(days[0])),
    svg("text", { x: WIDTH, y: HEIGHT - 5, "text-anchor": "end" }, label(days.at(-1))),
  );
  const names = series.map(([name]) => name);
  const rows = days.map((day, at) => [label(day), ...values[at].map((value) => (value === null ? "—" : format(value)))]);
  return card(
    title,
    picture,
    series.length > 1 && el("ul.legend", names.map((name, number) => el(`li.series-${number}`, name))),
    el("details", el("summary", t("chart.figures")), plainTable(title, [t("date"), ...names], rows.toReversed())),
  );
}

/** `points` are {at, value, label, marked}, oldest first. Without a `range`, it fits their values. */
export function plot(title, points, [from, to], range) {
  const values = points.map(({ value }) => value);
  const [low, high] = range ?? [Math.floor(Math.min(...values)) - 1, Math.ceil(Math.max(...values)) + 1];
  const [start, length, width] = [Date.parse(from), Date.parse(to) - Date.parse(from), 300];
  const x = ({ at }) => LEFT - 6 + (width - LEFT) * (length ? (Date.parse(at) - start) / length : 0.5);
  const y = (value) => TOP + (HEIGHT - TOP - BOTTOM) * (1 - (value - low) / (high - low));
  const day = (moment) => formatDate(moment, { month: "short", day: "numeric" });
  const rule = (value) => [
    svg("line", { x1: LEFT - 12, x2: width, y1: y(value), y2: y(value) }),
    svg("text", { x: LEFT - 18, y: y(value) + 4, "text-anchor": "end" }, String(value)),
  ];
  const dot = (each) =>
    svg("circle", { cx: x(each), cy: y(each.value), r: each.marked ? 5.5 : 3, class: each.marked && "marked" }, svg("title", {}, `${day(each.at)}: ${each.label}`));
  const picture = svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${width} ${HEIGHT}`, role: "img", "aria-label": title },
    [low, (low + high) / 2, high].map(rule),
    svg("polyline", { points: points.map((each) => `${x(each)},${y(each.value)}`).join(" ") }),
    points.map(dot),
    svg("text", { x: LEFT - 12, y: HEIGHT - 5 }, day(from)),
    svg("text", { x: width, y: HEIGHT - 5, "text-anchor": "end" }, day(to)),
  );
  return el("figure", el("figcaption", el("b", title), " ", el("small", points.at(-1).label)), picture);
}

/** A round number whose half is whole. */
function roundUp(value) {
  const power = 10 ** Math.floor(Math.log10(Math.max(value, 1)));
  return [2, 4, 6, 8, 10].map((factor) => factor * power).find((top) => top >= value);
}
