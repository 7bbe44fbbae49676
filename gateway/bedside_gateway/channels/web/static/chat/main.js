// The patient's page.

import { el, put } from "../shared/dom.js";
import { call } from "../shared/http.js";
import { helpLines } from "../shared/reply.js";
import { demoMark, given, language, languagePicker, picked, t, useLanguage } from "../shared/words.js";
import { composer } from "./composer.js";
import { Conversation } from "./conversation.js";
import { addressee, allHelp, facts, helpButtons, signedInAs } from "./guide.js";
import { ownCare } from "./own-care.js";
import { thread } from "./thread.js";

const GUIDE_REFRESH_MS = 60_000;
const conversation = new Conversation(() => refresh());
let guide = null;
let refresh = () => {};

function header(changed, subtitle = el("small", t("subtitle"))) {
  const logo = el("img", { src: "/static/shared/logo.svg", alt: "" });
  document.title = t("title");
  return el("header.top", el("h1.brand", logo, el("span", "Bedside", subtitle)), demoMark(), languagePicker(changed));
}

function showChat() {
  // On a short screen the second is shown, and scrolls away with the conversation.
  const lists = [el("ul.facts"), el("ul.facts")];
  const [who, to] = [el("small.who"), el("p.addressee", { role: "status" })];
  const status = el("p.status", { role: "status" });
  const messages = thread(conversation, lists[1]);
  const limit = () => guide?.max_message_characters ?? Infinity;
  const care = ownCare(conversation, limit);
  put(
    document.body,
    el(
      "div.chat",
      header(changeLanguage, who),
      el("aside", { "aria-label": t("help") }, lists[0], helpButtons(conversation, () => guide), care.element, el("div.all-help.stack", allHelp())),
      el("main", messages.element, messages.pointer, status, to, composer(conversation, limit, messages.ticked)),
    ),
  );
  refresh = () => {
    if (conversation.signedOut) return showSignedOut();
    lists.forEach((list) => put(list, facts(guide)));
    who.textContent = signedInAs(conversation.writer);
    const text = conversation.connected ? "" : t("offline");
    if (status.textContent !== text) status.textContent = text;
    const reader = [conversation.paused, conversation.withNurse, guide?.language].join();
    if (to.dataset.reader !== reader) put(to, addressee(conversation, guide)).dataset.reader = reader;
    messages.draw();
    care.read();
  };
  refresh();
}

function showSignedOut() {
  refresh = () => {};
  put(
    document.body,
    header(showSignedOut),
    el("main.plain", el("h2", t("signed_out.title")), el("p", t("signed_out.text")), helpLines(given.helpLines[language])),
  );
}

async function readGuide(wanted) {
  try {
    guide = await call("GET", `/v1/guide${wanted ? `?language=${wanted}` : ""}`, { seconds: 5 });
    conversation.signedInAs({ ...guide.writer, language: guide.language });
  } catch (problem) {
    conversation.failed(problem.status);
  }
  refresh();
}

function changeLanguage() {
  showChat();
  readGuide(language);
  if (conversation.isEmpty) conversation.follow();
}

async function keepForOutages() {
  const address = "/chat-offline.js";
  const policy = window.trustedTypes?.createPolicy("worker", { createScriptURL: () => address });
  await navigator.serviceWorker.register(policy?.createScriptURL("") ?? address, { scope: "/chat" });
  const files = performance.getEntriesByType("resource").map(({ name }) => name);
  (await navigator.serviceWorker.ready).active.postMessage([`${location.origin}/chat`, ...files]);
}

await readGuide(picked());
useLanguage(picked() ?? conversation.writer?.language ?? given.language);
showChat();
conversation.follow();
conversation.outbox.pump();
setInterval(() => readGuide(language), GUIDE_REFRESH_MS);
// Neither is needed for this visit: the next one renews again, and some browsers have no workers.
call("POST", "/v1/session/renew").catch(() => {});
keepForOutages().catch(() => {});
