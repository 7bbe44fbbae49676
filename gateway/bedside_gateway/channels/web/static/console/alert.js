// One alert: who it is about, what they wrote, and what has been done.

import { button, el, put } from "../shared/dom.js";
import { call } from "../shared/http.js";
import { named, t, when } from "../shared/words.js";
import { concernName } from "./concerns.js";
import { conversationPanel, keepFresh } from "./conversation.js";
import { live } from "./live.js";
import { patientFacts } from "./patient.js";
import { ask, card, chip, errorLine, explain, field, guarded, strength, table, ticks } from "./widgets.js";

const REASONS = ["contacted", "referred", "emergency_services", "answered", "false_alarm", "unreachable", "other"];

export function labels(alert) {
  const what = alert.categories.map((category) => named("category", category)).join(" · ");
  return [chip(alert.urgency, named("urgency", alert.urgency)), el("span", what || named("kind", alert.kind))];
}

export function stateChip(alert) {
  const by = { acknowledged: alert.acknowledged_by, resolved: alert.resolved_by }[alert.state];
  return el(`span.state.${alert.state}`, named("state", alert.state), by && ` · ${by}`);
}

export function alertPane(id, signal) {
  const path = `/v1/alerts/${encodeURIComponent(id)}`;
  const [errors, stale] = [errorLine(), errorLine()];
  const [head, talk, side] = [el("div.card.alert-head", t("loading")), el("div.stack"), el("div.stack")];
  const panels = new Map();
  let [shown, latest] = ["", 0];

  async function refresh() {
    const mine = ++latest;
    try {
      const detail = await call("GET", path);
      if (mine !== latest) return;
      stale.textContent = detail.complete ? "" : t("alert.incomplete");
      draw(detail);
    } catch (problem) {
      stale.textContent = explain(problem);
    }
  }

  function draw(detail) {
    for (const transcript of detail.transcripts) {
      const key = transcript.conversation.id;
      if (!panels.has(key)) panels.set(key, conversationPanel(transcript.conversation, refresh));
      if (!panels.get(key).isConnected) talk.append(panels.get(key));
      panels.get(key).show(transcript);
    }
    const summary = JSON.stringify({ ...detail, transcripts: null });
    if (summary === shown) return;
    const takeFocus = !shown || head.contains(document.activeElement);
    shown = summary;
    put(head, heading(detail), actions(detail.alert));
    put(side, detail.patient && card(t("patient"), patientFacts(detail)), signals(detail), timeline(detail));
    if (takeFocus) head.querySelector("h1").focus({ preventScroll: true });
  }

  // `seen_events` is what this nurse was shown, so nothing newer is closed unread.
  function actions({ state, event_count: seen_events }) {
    const post = (action, json) => call("POST", `${path}/${action}`, { json: { ...json, seen_events } }).finally(refresh);
    const fields = () => [
      ticks("radio", t("alert.reason"), "reason", REASONS.map((reason) => [reason, named("reason", reason)])),
      field(t("alert.note"), el("textarea", { name: "note", rows: 2, maxlength: 2000 })),
    ];
    const resolve = () => ask(t("alert.resolve"), fields(), t("alert.resolve"), (json) => post("resolve", json));
    return el(
      "div.row",
      state === "open" && button(".primary", guarded(errors, () => post("acknowledge")), t("alert.acknowledge")),
      state !== "resolved" && button("", resolve, t("alert.resolve")),
    );
  }

  live.addEventListener("moved", refresh, { signal });
  keepFresh(refresh, signal);
  return el("div.stack", el("a.back", { href: "#queue" }, t("alert.back")), head, errors, stale, el("div.columns", talk, side));
}

function heading({ alert, patient, events }) {
  const title = patient ? el("a", { href: `#patient=${patient.id}` }, patient.reference) : alert.patient_id;
  return el(
    "div.stack.tight",
    el("h1", { tabindex: -1 }, title),
    el("p.row", labels(alert), events.some((event) => event.imminent) && chip("emergency", t("alert.imminent")), stateChip(alert)),
    events.some((event) => event.kind === "unscreened") && el("p.caution", t("alert.unscreened")),
    alert.waiting_until && el("p.muted", t("alert.waiting"), " ", when(alert.waiting_until)),
    alert.reason && el("p", named("reason", alert.reason), alert.note && ` — ${alert.note}`),
  );
}

function signals({ events, transcripts }) {
  // An event's signals say neither the kind of problem nor whether they were unsure.
  const messages = new Map(transcripts.flatMap((each) => each.messages).map((each) => [each.id, each]));
  const fullest = ({ message_id, signals: own }) => (messages.get(message_id)?.signals.length ? messages.get(message_id).signals : own);
  const event = (each) =>
    el(
      "li.stack.tight",
      el("p.spread", el("b", named("event", each.kind)), each.occurred_at && when(each.occurred_at)),
      el("small", each.author && named("author", each.author), each.degraded && ` · ${t("degraded")}`),
      each.categories.length > 0 && el("small", each.categories.map((category) => named("category", category)).join(" · ")),
      each.signals.length > 0 && signalTable(fullest(each)),
    );
  return card(t("alert.signals"), el("ul.stack", events.toReversed().map(event)));
}

/** The strongest signal of each channel and concern. */
function signalTable(all) {
  const weakestFirst = all.toSorted((a, b) => a.score - b.score);
  const found = [...new Map(weakestFirst.map((each) => [`${each.channel} ${concernName(each)}`, each])).values()];
  const cells = (each) => [named("channel", each.channel), concernName(each), strength(each)];
  return table(t("alert.signals"), [t("signal.channel"), t("signal.category"), t("score")], found.map(cells));
}

function timeline({ timeline: entries }) {
  const detail = ({ action, detail: code }) =>
    action === "deferred" && Date.parse(code) ? when(code) : named(action === "resolved" ? "reason" : "urgency", code);
  const entry = (each) =>
    el(
      "li",
      el("p.spread", el("b", named("action", each.action)), when(each.at)),
      el("small", each.actor, each.actor && each.detail && " · ", each.detail && detail(each)),
    );
  return card(t("alert.timeline"), el("ol.timeline", entries.map(entry)));
}
