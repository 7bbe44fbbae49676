// What stays in view: who reads this, when they work, and how to get help.

import { button, dialog, el, icon } from "../shared/dom.js";
import { call } from "../shared/http.js";
import { helpLines } from "../shared/reply.js";
import { formatDate, given, language, t } from "../shared/words.js";

export function facts(guide) {
  return [
    el("li", icon("info"), t("automated")),
    el("li", icon("clock"), dutyText(guide?.duty)),
    guide?.notice && el("li.notice", icon("warning"), guide.notice),
  ];
}

export function helpButtons(conversation, guide) {
  const [urgent] = given.helpLines[language];
  const ask = () => conversation.outbox.add({ choices: ["nurse"], labels: [t("ask_nurse")] });
  return el(
    "div.help-buttons",
    el("a.button.danger", { href: `tel:${urgent.number}` }, t("urgent", urgent)),
    button("", ask, t("ask_nurse")),
    button(".more-help", () => dialog(t("help"), t("close"), allHelp(), el("ul.facts", facts(guide()))), t("help")),
  );
}

export function signedInAs(writer) {
  if (!writer?.relation) return t("subtitle");
  return t(`signed_in.${writer.relation}`, { name: writer.name }).trim();
}

/** Says who reads what is typed, and gives the way back. */
export function addressee(conversation, guide) {
  if (conversation.paused) return el("span", t("paused"));
  if (!conversation.withNurse) return null;
  const label = guide?.ask_bedside.label ?? "Bedside";
  const back = () => conversation.outbox.add({ choices: ["bedside"], labels: [label] });
  return [el("span", t("with_nurse")), button("", back, label)];
}

export function allHelp() {
  return [el("p.muted", t("help.intro")), helpLines(given.helpLines[language]), button(".quiet", signOut, t("sign_out"))];
}

async function signOut() {
  if (!confirm(t("sign_out.confirm"))) return;
  try {
    await call("DELETE", "/v1/session");
    localStorage.clear();
    location.reload();
  } catch {
    alert(t("offline"));
  }
}

function dutyText(duty) {
  if (!duty) return t("duty.unknown");
  if (duty.always) return t("duty.always");
  const daysByHours = new Map();
  for (const { weekday, start, end } of duty.week) {
    const hours = `${start}–${end}`;
    daysByHours.set(hours, [...(daysByHours.get(hours) ?? []), weekday]);
  }
  const hours = [...daysByHours].map(([times, days]) => `${dayNames(days)} ${times}`).join("; ");
  return t(duty.on_duty ? "duty.on" : "duty.off", { hours });
}

function dayNames(days) {
  if (days.length === 7) return t("duty.every_day");
  // 1 January 2024 was a Monday, which is day 0.
  const name = (day) => formatDate(new Date(2024, 0, 1 + day), { weekday: "short" });
  const unbroken = days.length > 2 && days.at(-1) - days[0] === days.length - 1;
  return unbroken ? `${name(days[0])}–${name(days.at(-1))}` : days.map(name).join(", ");
}
