// A transcript with its triggering words marked, and the nurse's part in it.

import { button, el, put, reconcile } from "../shared/dom.js";
import { call } from "../shared/http.js";
import { mediaAt } from "../shared/media.js";
import { replyParts, runs } from "../shared/reply.js";
import { named, t, when } from "../shared/words.js";
import { concernName, problem } from "./concerns.js";
import { live } from "./live.js";
import { whoIs } from "./patient-facts.js";
import { replyBox } from "./reply-box.js";
import { showWhy } from "./why.js";
import { ask, chip, errorLine, following, guarded, pageHead, ticks } from "./widgets.js";

const CATEGORIES = ["suicidal_ideation", "distress", "emergency", "contact_today"];
const DELIVERY_TONES = { accepted: "good", waiting: "today", withdrawn: "soon" };

export function conversationView({ id, signal }) {
  const errors = errorLine();
  const body = el("div.stack");
  let panel;
  const refresh = following(`/v1/transcripts/${encodeURIComponent(id)}`, { signal, errors, gone: () => put(body) }, (transcript) => {
    const { conversation } = transcript;
    if (!panel) {
      const patient = el("a", { href: `#patient=${conversation.patient_id}` }, t("conversation.patient"));
      put(body, el("p", patient), (panel = conversationPanel(conversation, refresh)));
      // Without a name, a reply could go to the wrong patient.
      call("GET", `/v1/patients/${conversation.patient_id}`).then((found) => put(patient, whoIs(found.patient)), () => {});
    }
    if (panel.show(transcript)) panel.showLatest();
  });
  live.addEventListener("moved", refresh, { signal });
  return el("div.page.narrow", pageHead(t("conversation")), errors, body);
}

/** An element whose `show(transcript)` says whether it has grown, and leaves a half-written reply alone. */
export function conversationPanel({ id, relation, writer_name }, refresh, beforeReply) {
  const path = `/v1/transcripts/${id}`;
  const writer = [named("author", relation), writer_name].filter(Boolean).join(" · ");
  const title = t("conversation.with", { writer });
  const errors = errorLine();
  const known = new Map();
  let [paused, newest] = [false, 0];

  const loadEarlier = async () => panel.show(await call("GET", `${path}?before=${Math.min(...known.keys())}`));
  const earlier = button(".quiet", guarded(errors, loadEarlier), t("conversation.earlier"));
  const log = el("div.stack", { role: "log", "aria-label": title });
  const scroller = el("div.transcript", { tabindex: 0, role: "group", "aria-label": title }, earlier, log);
  const toggle = () => call("PUT", `${path}/pause`, { json: { paused: !paused } }).then(refresh);
  const pauser = button(".small", guarded(errors, toggle));
  const standing = el("p.caution");
  // Text that another application had screened has nobody to reply to.
  const box = relation !== "application" && replyBox(path, beforeReply, async () => (await refresh(), panel.showLatest()));
  const panel = el("section.card.stack", el("div.spread", el("h2", title), box && pauser), errors, scroller, standing, box);
  panel.showLatest = () => (scroller.scrollTop = scroller.scrollHeight);

  panel.show = ({ conversation, messages }) => {
    paused = conversation.paused;
    pauser.textContent = t(paused ? "conversation.resume" : "conversation.pause");
    const notes = ["blocked", "paused", "with_nurse", "safety_question"].filter((name) => conversation[name]);
    standing.hidden = !notes.length;
    standing.textContent = notes.map((name) => t(`conversation.${name}`)).join(" ");
    const atEnd = scroller.scrollTop + scroller.clientHeight >= scroller.scrollHeight - 2;
    messages.forEach((each) => known.set(each.position, each));
    const ordered = [...known.values()].sort((a, b) => a.position - b.position);
    const entry = (each) => ({
      key: each.id,
      version: [each.status, each.missed, each.helpful, each.categories, each.signals.length, each.unsent, each.media_state, each.delivery].join(),
      build: () => message(each, writer, path, refresh),
    });
    reconcile(log, ordered.map(entry));
    earlier.hidden = !(ordered[0]?.position > 1);
    if (conversation.length === newest) return false;
    if (atEnd) panel.showLatest();
    newest = conversation.length;
    if (box) box.check();
    return true;
  };
  return panel;
}

function message(each, writer, path, refresh) {
  const at = `${path}/messages/${each.id}`;
  const by = { patient: writer, nurse: each.staff_name || t("nurse"), bedside: "Bedside" }[each.author];
  const element = el(`article.message.${each.author}`, el("p.by", by, when(each.created_at), each.channel === "line" && "LINE", each.author === "patient" && el("b.unread-mark", t("unread"))));
  if (each.author === "patient") {
    element.classList.toggle("flagged", each.categories.length > 0);
    const tapped = each.tapped.length > 0 && el("p", el("small", t("conversation.tapped")), each.tapped.join(", "));
    element.append(el("div.bubble", tapped, attached(each, at), each.text && el("p", marked(each))), findings(each, at, refresh));
  } else if (each.reply) {
    const { menu, help_lines, language } = each.reply;
    const lines = help_lines.length > 0 && el("small", help_lines.map(({ name, number }) => `${name} ${number}`).join(" · "));
    const whole = [replyParts(each.reply), menu && asked(menu), lines];
    // Fixed wording is folded, so that the patient's own messages fit on the screen together.
    const folded = each.reply.calm && !menu && el("details", el("summary", each.reply.parts[0].text), el("div.stack", whole));
    element.append(
      el("div.bubble", { lang: language }, folded || whole),
      el(
        "p.row",
        each.helpful !== null && chip(each.helpful ? "good" : "today", t(each.helpful ? "helpful" : "unhelpful")),
        each.in_reply_to && button(".quiet.small", () => showWhy(at), t("why")),
      ),
    );
  } else {
    element.append(el("div.bubble", el("p", each.text)));
  }
  // An automatic reply that went as it should needs no mark.
  if (each.delivery && !(each.reply && each.delivery === "accepted")) {
    element.append(el("p.row", chip(DELIVERY_TONES[each.delivery] ?? "urgent", named("delivery", each.delivery))));
  }
  return element;
}

function attached({ media, media_state, unsent }, at) {
  if (unsent) return el("p", el("i", t("media.unsent")));
  const state = !["sticker", "location"].includes(media) && (media_state ?? "awaited");
  return media && [el("p", el("i", named("media", media))), state === "kept" ? mediaAt(at, media) : state && el("small", named("media_state", state))];
}

/** A check's options are numbered, since the answer may be a typed number. */
function asked({ prompt, options, check, numbered }) {
  const labels = options.map(({ label }) => label);
  if (!check || numbered === false) return el("p", prompt, "\n", el("small", labels.join(" / ")));
  return el("div.check", el("p", chip("soon", t("checks.asked")), " ", prompt), el("ol", labels.map((label) => el("li", label))));
}

/** A model's span is a whole clause or message, so a narrower one inside it says more. */
function marked({ text, signals }) {
  const encloses = (wide, narrow) =>
    wide.category === narrow.category && wide.start <= narrow.start && narrow.end <= wide.end;
  const length = ({ start, end }) => end - start;
  const narrowest = signals.filter(
    (each) => !signals.some((other) => length(other) && length(other) < length(each) && encloses(each, other)),
  );
  const markAt = (offset) => {
    const covers = ({ start, end }) => start <= offset && offset < end;
    if (!narrowest.some(covers)) return "";
    return narrowest.filter(covers).every(({ unsure }) => unsure) ? "mark.unsure" : "mark";
  };
  return runs(text, markAt).map((run) => (run.kind ? el(run.kind, run.text) : run.text));
}

/** The kinds of problem that screening was sure of, and what it only suspected. */
function suspicions({ signals, categories }) {
  const sure = signals.filter(({ unsure, channel }) => !unsure && channel !== "disclosure");
  const doubts = signals.filter((each) => each.unsure && !sure.some(({ category }) => category === each.category));
  const kinds = sure.filter(({ category }) => categories.includes(category)).map(problem);
  return [
    [...new Set(kinds)].filter(Boolean).map((name) => chip("urgent", name)),
    [...new Set(doubts.map(concernName))].map((what) => chip("today", t("signal.doubt", { what }))),
  ];
}

function findings(each, at, refresh) {
  const fields = () => [
    el("p", t("missed.explain")),
    ticks("radio", t("signal.category"), "category", CATEGORIES.map((name) => [name, named("category", name)])),
  ];
  const mark = (json) => call("PUT", `${at}/missed`, { json }).then(refresh);
  return el(
    "p.row",
    each.categories.map((category) => chip("urgent", named("category", category))),
    suspicions(each),
    each.status === "unscreened" && chip("today", t("event.unscreened")),
    each.degraded && chip("today", t("degraded")),
    each.unanswered.length > 0 && chip("soon", t("event.unanswered")),
    each.missed && chip("urgent", t("missed.marked", { category: named("category", each.missed) })),
    each.text && !each.missed && button(".quiet.small", () => ask(t("missed"), fields(), t("missed.submit"), mark), t("missed")),
  );
}
