// One alert: who it is about, what they wrote, and what has been done.

import { button, el, put } from "../shared/dom.js";
import { named, t, when } from "../shared/words.js";
import { dutyReminder } from "./care.js";
import { concernName } from "./concerns.js";
import { conversationPanel } from "./conversation.js";
import { handling } from "./handling.js";
import { live } from "./live.js";
import { patientFacts, reachThem, whoIs } from "./patient-facts.js";
import { reading } from "./reading.js";
import { labels, stateChip, timeline } from "./timeline.js";
import { usePass, wardName } from "./wards.js";
import { card, chip, errorLine, following, strength, table } from "./widgets.js";

export function alertPane(id, me, signal) {
  const [errors, stale] = [errorLine(), errorLine()];
  const [head, talk, side] = [el("div.card.alert-head", t("loading")), el("div.stack"), el("div.stack")];
  const pane = el("div.stack", el("a.back", { href: "#queue" }, t("alert.back")), head, stale, el("div.columns", talk, side));
  const toUnread = button(".primary.small.to-unread", () => read.showNext());
  const read = reading(talk, pointToUnread, signal);
  const panels = new Map();
  let [shown, actions] = ["", null];
  const gone = () => put(pane, stale);
  const refresh = following(`/v1/alerts/${encodeURIComponent(id)}`, { signal, errors: stale, gone }, draw);

  function pointToUnread() {
    toUnread.hidden = !read.unread();
    toUnread.textContent = t("alert.unread", { count: read.unread() });
    if (!read.unread() && errors.textContent === t("alert.read_first")) errors.textContent = "";
  }

  // Whoever replies has read it, and must not go on being paged while she writes.
  const beforeReply = () => actions.acknowledge().catch(() => {});

  function draw(detail) {
    if (detail.page_pass) usePass(detail.page_pass);
    if (!detail.complete) stale.textContent = t("alert.incomplete");
    for (const transcript of detail.transcripts.toReversed()) {
      const key = transcript.conversation.id;
      if (!panels.has(key)) panels.set(key, talk.appendChild(conversationPanel(transcript.conversation, refresh, beforeReply)));
      panels.get(key).show(transcript);
    }
    const summary = JSON.stringify({ ...detail, transcripts: null, page_pass: null });
    if (summary !== shown) {
      const takeFocus = !shown || head.contains(document.activeElement);
      [shown, actions] = [summary, handling(detail, { me, read, errors, refresh })];
      put(head, heading(detail), actions.buttons, toUnread, errors);
      put(side, detail.patient && card(t("patient"), patientFacts(detail)), card(t("alert.timeline"), timeline(detail.timeline)), signals(detail));
      if (takeFocus) head.querySelector("h1").focus({ preventScroll: true });
    }
    // What is scrolled to must not end up under the heading, which stays in place.
    pane.parentElement.style.setProperty("--head", `${head.offsetHeight}px`);
    read.update(detail);
  }

  live.addEventListener("moved", refresh, { signal });
  return pane;
}

function heading(detail) {
  const { alert, patient, events } = detail;
  const title = patient ? el("a", { href: `#patient=${patient.id}` }, whoIs(patient)) : alert.patient_id;
  return el(
    "div.stack.tight",
    el("div.row", el("h1", { tabindex: -1 }, title), el("span.muted", wardName(alert.ward)), patient && reachThem(detail)),
    el("p.row", labels(alert), events.some((event) => event.imminent) && chip("emergency", t("alert.imminent")), detail.follow_up && chip("soon", t("follow_up.under")), stateChip(alert)),
    events.some((event) => event.kind === "unscreened") && el("p.caution", t("alert.unscreened")),
    alert.waiting_until && el("p.muted", t("alert.waiting"), " ", when(alert.waiting_until)),
    alert.reason && el("p", named("reason", alert.reason), alert.returns_at && [" · ", t("alert.returns"), " ", when(alert.returns_at)]),
    alert.state !== "resolved" && detail.duty_to_report?.due_at && dutyReminder(detail.duty_to_report.text, detail.duty_to_report.due_at),
  );
}

function signals({ events, transcripts }) {
  // An event's signals say neither the kind of problem nor whether they were unsure.
  const messages = new Map(transcripts.flatMap((each) => each.messages).map((each) => [each.id, each]));
  const fullest = ({ message_id, signals: own }) => (messages.get(message_id)?.signals.length ? messages.get(message_id).signals : own);
  const event = (each) =>
    el(
      "li.stack.tight",
      el("p.spread", el("b", named("event", each.to_nurse ? "to_nurse" : each.kind)), each.occurred_at && when(each.occurred_at)),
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
