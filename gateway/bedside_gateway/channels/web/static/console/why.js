// Why Bedside replied as it did.

import { dialog, el } from "../shared/dom.js";
import { call } from "../shared/http.js";
import { named, t } from "../shared/words.js";
import { problem } from "./concerns.js";
import { loading, strength, table, terms } from "./widgets.js";

export function showWhy(messagePath) {
  const load = async () => explanation(await call("GET", `${messagePath}/why`));
  dialog(t("why"), t("close"), loading(load)).classList.add("wide");
}

function explanation({ signals, trace, items }) {
  const signal = (each) => [
    named("channel", each.channel),
    named("category", each.category),
    strength(each),
    [problem(each) || each.kind, each.rationale].filter(Boolean).join(" · "),
  ];
  const headings = [t("signal.channel"), t("signal.category"), t("score"), t("detail")];
  return [
    trace?.reading && terms([[t("why.reading"), named("reading", trace.reading)]]),
    signals.length > 0 && [el("h3", t("alert.signals")), table(t("alert.signals"), headings, signals.map(signal))],
    trace?.decisions.length ? trace.decisions.map((each) => decision(each, items)) : el("p.muted", t("why.no_search")),
    trace?.unavailable.length > 0 && el("p.caution", t("why.unavailable", { names: trace.unavailable.join(", ") })),
  ];
}

function decision(made, items) {
  const question = (id) => items[id] ?? id;
  const round = ({ facet, gain, shown, chosen, other, skipped }) => {
    const list = (ids) => ids.map((id) => (facet ? named(facet, id) : question(id))).join(" / ");
    const reply = [list(chosen), other && t("why.other"), skipped && t("why.skipped")].filter(Boolean);
    return [facet ? named("facet", facet) : t("why.closest"), facet && gain.toFixed(2), list(shown), reply.join(" / ")];
  };
  const candidate = ({ item, score }) => [el(item === made.item ? "b" : "span", question(item)), score.toFixed(2)];
  return el(
    "section.stack",
    terms([
      [t("why.result"), [named("result", made.result), " ", el("code", made.reason)]],
      made.item && [t("why.item"), question(made.item)],
      made.item && [t("why.wording"), [t(made.generated ? "why.generated" : "why.curated"), " ", el("code", made.fallback)]],
      made.restrictions.length > 0 && [t("why.conflicts"), made.restrictions.map((id) => named("restriction", id)).join(", ")],
      [t("release"), el("code", made.release)],
    ]),
    el("h3", t("why.asked")),
    table(t("why.asked"), [t("why.facet"), t("why.gain"), t("why.shown"), t("why.reply")], made.rounds.map(round)),
    el("h3", t("why.candidates")),
    table(t("why.candidates"), [t("question"), t("score")], made.candidates.map(candidate)),
  );
}
