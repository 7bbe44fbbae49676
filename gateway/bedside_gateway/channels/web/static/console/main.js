// The console's frame: who is signed in, which view is open, and whether the queue is current.

import { button, el, icon, put } from "../shared/dom.js";
import { call, pause, session } from "../shared/http.js";
import { demoMark, formatDate, given, languagePicker, picked, t, useLanguage } from "../shared/words.js";
import { inTab } from "../shared/storage.js";
import { alarmButton, listen } from "./alarm.js";
import { answerView } from "./answer.js";
import { answersView, gapsView } from "./answers.js";
import { buildView } from "./builds.js";
import { conversationView } from "./conversation.js";
import { draftsBelongTo } from "./drafts.js";
import { handOverView } from "./hand-over.js";
import { knowledgeView } from "./knowledge.js";
import { live } from "./live.js";
import { overviewView } from "./overview.js";
import { patientView } from "./patient.js";
import { patientsView } from "./patients.js";
import { queueView } from "./queue.js";
import { releaseView } from "./release.js";
import { reportView } from "./report.js";
import { systemView } from "./system.js";
import { readWards, usePass } from "./wards.js";
import { worklistView } from "./worklist.js";
import { errorLine, explain, guarded } from "./widgets.js";

// Each section: its icon, the permissions that open it, and its views by address.
const SECTIONS = {
  queue: ["bell", ["care"], { queue: queueView, alert: queueView }],
  worklist: ["check", ["care"], { worklist: worklistView }],
  hand_over: ["swap", ["care"], { hand_over: handOverView }],
  patients: ["person", ["care", "administer"], { patients: patientsView, patient: patientView, conversation: conversationView }],
  knowledge: ["book", ["knowledge"], { knowledge: knowledgeView, release: releaseView, build: buildView, answers: answersView, answer: answerView, gaps: gapsView }],
  overview: ["chart", ["overview"], { overview: overviewView, report: reportView }],
  system: ["key", ["care", "administer"], { system: systemView, proof: systemView }],
};

const may = (...permissions) => permissions.some((permission) => me.permissions.includes(permission));
const signInAddress = () => `/sign-in?next=${encodeURIComponent(`/console${location.hash}`)}`;
const brand = () => el("p.brand", el("img", { src: "/static/shared/logo.svg", alt: "" }), el("b", "Bedside", el("small", t("title"))));
const [main, banner, badge] = [el("main"), el("div.banner", { role: "alert" }), el("span.badge")];
let view = new AbortController();

function showFrame() {
  const errors = errorLine();
  const link = ([name, [picture]]) =>
    el("a", { href: `#${name}`, "data-section": name }, icon(picture), t(`nav.${name}`), name === "queue" && badge);
  const signOut = guarded(errors, async () => {
    session.removeEventListener("ended", showEnded);
    await call("DELETE", "/v1/me/session").catch((problem) => {
      // Her session has ended by itself, and the provider's has not.
      if (problem.status === 401) return;
      session.addEventListener("ended", showEnded, { once: true });
      throw problem;
    });
    draftsBelongTo(null);
    for (const name of ["passes", "build", "gap"]) inTab.keep(name, null);
    // Loading afresh drops every patient's words from the page's memory.
    location.replace("/sign-in/end");
  });
  put(
    document.body,
    el(
      "header.bar",
      brand(),
      demoMark(),
      el("nav", { "aria-label": t("title") }, permitted().map(link)),
      el("div.row.account", may("care") && alarmButton(), el("span", me.name), languagePicker(showFrame), button(".quiet.small", signOut, t("sign_out")), errors),
    ),
    banner,
    main,
  );
  showStatus();
  showView();
}

function permitted() {
  return Object.entries(SECTIONS).filter(([, [, needs]]) => may(...needs));
}

function showView() {
  const address = new URLSearchParams(location.hash.slice(1));
  const [[asked, id] = []] = address;
  usePass(address.get("pass"));
  const [section, [, , views]] = permitted().find(([, [, , known]]) => Object.hasOwn(known, asked)) ?? permitted()[0];
  view.abort();
  view = new AbortController();
  const open = Object.hasOwn(views, asked) ? views[asked] : views[section];
  put(main, open({ id: Object.hasOwn(views, asked) ? id : undefined, may, me, signal: view.signal }));
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.dataset.section === section ? "page" : null;
  main.querySelector("h1")?.focus();
}

function showStatus() {
  const open = live.alerts?.filter(({ state }) => state === "open").length;
  const time = formatDate(live.confirmedAt, { timeStyle: "medium" });
  const warning = live.connected ? "" : t("live.lost", { time });
  badge.textContent = open || "";
  document.title = `${warning ? "⚠ " : ""}${open ? `(${open}) ` : ""}Bedside ${t("title")}`;
  if (banner.dataset.warning === warning) return;
  banner.dataset.warning = warning;
  put(banner, warning && [icon("warning"), warning]);
}

/** Nothing about a patient stays on the screen. The page comes back once somebody signs in. */
async function showEnded() {
  view.abort();
  removeEventListener("hashchange", showView);
  live.removeEventListener("checked", showStatus);
  document.title = `⚠ Bedside ${t("sign_in")}`;
  const time = formatDate(live.confirmedAt, { timeStyle: "medium" });
  const wayIn = given.hasProvider ? el("a.button.primary", { href: signInAddress() }, t("sign_in")) : el("p", t("sign_in.link"));
  showOutside(el("p.error", { role: "alert" }, t("live.signed_out", { time })), wayIn);
  while (!(await call("GET", "/v1/me").catch(() => null))) await pause(3);
  location.reload();
}

function showOutside(...content) {
  put(document.body, el("main.plain", brand(), el("h1", t("sign_in")), content));
}

/** Resolves only for someone who is signed in. */
async function whoAmI() {
  for (;;) {
    try {
      return await call("GET", "/v1/me");
    } catch (problem) {
      if (problem.status === 401) break;
      showOutside(el("p.error", explain(problem)));
      await pause(3);
    }
  }
  if (!given.hasProvider) showOutside(el("p", t("sign_in.link")));
  else if (location.search) showOutside(el("a.button.primary", { href: signInAddress() }, t("sign_in")));
  else location.replace(signInAddress());
  return new Promise(() => {});
}

useLanguage(picked() ?? (navigator.language.startsWith("zh") ? "zh-Hant" : "en"));
const me = await whoAmI();
if (permitted().length) {
  // A link from `bedside keys` gives a new id each time, so there the name tells who it is.
  draftsBelongTo(me.id.startsWith("local-") ? me.name : me.id);
  if (may("enrol", "overview")) await readWards(me);
  session.addEventListener("ended", showEnded, { once: true });
  showFrame();
  addEventListener("hashchange", showView);
  live.addEventListener("checked", showStatus);
  if (may("care")) {
    listen();
    live.follow();
  }
} else {
  showOutside(el("p", t("sign_in.no_role")));
}
