// What Bedside is worried about for a patient, and what it has asked.

import { el } from "../shared/dom.js";
import { named, t, when } from "../shared/words.js";
import { card, chip, table } from "./widgets.js";

const PHYSICAL = ["emergency", "contact_today"];
const TONES = { waiting: "today", no: "good" };

/** The kind of physical problem. Other categories' kinds are names of rules, and have no words. */
export function problem({ category, kind }) {
  return kind && PHYSICAL.includes(category) ? named("concern", kind) : "";
}

export function concernName(concern) {
  return [named("category", concern.category), problem(concern)].filter(Boolean).join(" · ");
}

function writer(people, id) {
  const person = people.find((each) => each.id === id);
  return person ? person.name || named("author", person.relation) : named("author", "application");
}

export function openConcerns({ concerns, people }) {
  // Each message about a problem opens it anew. They come latest first.
  const merged = new Map();
  for (const each of concerns) {
    const key = [each.category, each.kind, each.writer_id].join();
    merged.set(key, { ...each, until: merged.get(key)?.until ?? each.until });
  }
  const row = (each) => [el("b", concernName(each)), writer(people, each.writer_id), when(each.opened_at), when(each.until)];
  const headings = [t("concerns.what"), t("patient.writer"), t("concerns.since"), t("concerns.until")];
  return card(
    t("concerns"),
    table(t("concerns"), headings, [...merged.values()].map(row), t("concerns.none")),
    merged.size > 0 && el("small", t("concerns.explain")),
  );
}

export function pastChecks({ checks, people }) {
  const row = (each) => {
    const outcome = each.outcome ?? "waiting";
    return [
      el("a", { href: `#conversation=${each.conversation_id}` }, concernName(each)),
      writer(people, each.writer_id),
      when(each.asked_at),
      [chip(TONES[outcome] ?? "urgent", named("outcome", outcome)), each.due_at && el("p", el("small", t("checks.due"), " ", when(each.due_at)))],
    ];
  };
  const headings = [t("checks.about"), t("patient.writer"), t("time"), t("checks.outcome")];
  return card(
    t("checks"),
    table(t("checks"), headings, checks.map(row), t("checks.none")),
    checks.length > 0 && el("small", t("checks.explain")),
  );
}
