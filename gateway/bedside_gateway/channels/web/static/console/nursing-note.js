// A plain account of an alert or a period, to copy or print for the medical record.

import { button, dialog, el, put } from "../shared/dom.js";
import { call } from "../shared/http.js";
import { named, t } from "../shared/words.js";
import { whoIs } from "./patient-facts.js";
import { detailOf, subject } from "./timeline.js";
import { wardName } from "./wards.js";
import { ask, field, loading } from "./widgets.js";

const MOST = 500;
const DAY_MS = 86_400_000;
// The transcript says these better, or they are of no use in a record.
const LEFT_OUT = ["joined", "replied", "deferred"];

/** Local, with the year first. */
const stamp = (moment) => new Date(moment).toLocaleString("sv-SE", { dateStyle: "short", timeStyle: "short" });
const today = (days = 0) => stamp(Date.now() + days * DAY_MS).split(" ")[0];

export function showAlertNote({ alert, events, timeline, patient, transcripts }, me) {
  const since = new Date(Math.min(...[alert.opened_at, ...events.map((each) => each.occurred_at)].filter(Boolean).map(Date.parse)));
  const until = new Date(alert.resolved_at ?? Date.now());
  const conversations = transcripts.map(({ conversation }) => conversation);
  show(patient, me, since, until, async () => [...(await written(conversations, since, until)), ...done({ alert, timeline })]);
}

export function askForPeriodNote({ patient }, me) {
  const day = (name, value) => field(t(`nursing_note.${name}`), el("input", { type: "date", name, value, required: true }));
  const path = `/v1/patients/${patient.id}`;
  ask(t("nursing_note"), el("div.fields", day("from", today(-6)), day("to", today())), t("nursing_note.make"), ({ from, to }) => {
    const [first, last] = [from, to].sort();
    const [since, until] = [new Date(`${first}T00:00`), new Date(`${last}T23:59:59.999`)];
    show(patient, me, since, until, async () => {
      const { conversations } = await call("GET", path);
      const records = [];
      for (let page; (page?.length ?? MOST) === MOST; records.push(...page)) {
        page = await call("GET", `${path}/alerts?limit=${MOST}&offset=${records.length}`);
      }
      const entries = records.flatMap(done).filter(({ at }) => since <= at && at <= until);
      return [...(await written(conversations, since, until)), ...entries];
    });
  });
}

function show(patient, me, since, until, entries) {
  const load = async () => {
    const lines = (await entries()).sort((a, b) => a.at - b.at).map(({ at, text }) => `${stamp(at)}  ${text.replace(/\s*\n\s*/g, " / ")}`);
    const text = [
      t("nursing_note.title"),
      [whoIs(patient), wardName(patient.ward)].filter(Boolean).join(" · "),
      `${stamp(since)} – ${stamp(until)}`,
      "",
      ...(lines.length ? lines : [t("nursing_note.empty")]),
      "",
      t("nursing_note.caveat"),
      t("nursing_note.by", { name: me.name, time: stamp(Date.now()) }),
    ].join("\n");
    const [note, status] = [el("pre.printed", { tabindex: 0 }, text), el("span", { role: "status" })];
    // The clipboard is missing on plain HTTP, where selecting it is the next best.
    const copy = async () => {
      getSelection().selectAllChildren(note);
      const copied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
      put(status, t(copied ? "copied" : "copy_by_hand"));
    };
    return [note, el("div.row.unprinted", button(".primary", copy, t("copy")), button("", () => print(), t("sheet.print")), status)];
  };
  dialog(t("nursing_note"), t("close"), loading(load)).classList.add("wide");
}

function done({ alert, timeline }) {
  const entry = (each) => {
    const what = [named("action", each.action), each.action === "opened" && subject(alert), detailOf(each), each.actor, each.note];
    return { at: new Date(each.at), text: `[${named("kind", alert.kind)}] ${what.filter(Boolean).join(" · ")}` };
  };
  return timeline.filter(({ action }) => !LEFT_OUT.includes(action)).map(entry);
}

async function written(conversations, since, until) {
  const entries = [];
  for (const { id, relation, writer_name } of conversations.filter((each) => new Date(each.updated_at) >= since)) {
    const writer = [named("author", relation), writer_name].filter(Boolean).join(" ");
    for (let before = "", more = true; more; ) {
      const { messages } = await call("GET", `/v1/transcripts/${id}?limit=${MOST}${before}`);
      entries.push(...messages.map((each) => ({ at: new Date(each.created_at), text: line(each, writer) })));
      more = messages.length === MOST && new Date(messages[0].created_at) >= since;
      before = `&before=${messages[0]?.position}`;
    }
  }
  return entries.filter(({ at, text }) => text && since <= at && at <= until);
}

function line({ author, text, tapped, categories, staff_name, reply, in_reply_to, media, unsent, delivery }, writer) {
  if (author === "nurse") return t("nursing_note.wrote", { who: staff_name || t("nurse"), text }) + (delivery ? ` [${named("delivery", delivery)}]` : "");
  if (author === "patient") {
    const flags = categories.map((category) => named("category", category)).join(", ");
    return t("nursing_note.wrote", { who: writer, text: [unsent ? t("media.unsent") : media && named("media", media), ...tapped, text].filter(Boolean).join(" ") }) + (flags && ` [${flags}]`);
  }
  const told = reply.parts.filter(({ kind }) => kind !== "note").map((part) => (part.item ? t("nursing_note.advice", { question: part.item_question }) : part.text));
  const numbers = reply.help_lines.map(({ number }) => number).join(", ");
  const whole = [...told, reply.menu?.check && reply.menu.prompt, numbers && `(${numbers})`].filter(Boolean).join(" ");
  return in_reply_to && whole ? t("nursing_note.automated", { text: whole }) : "";
}
