// The patient's page.

import { el, put } from "../shared/dom.js";
import { call } from "../shared/http.js";
import { helpLines } from "../shared/reply.js";
import { given, language, languagePicker, picked, t, useLanguage } from "../shared/words.js";
import { composer } from "./composer.js";
import { Conversation } from "./conversation.js";
import { allHelp, facts, helpButtons } from "./guide.js";
import { thread } from "./thread.js";

const GUIDE_REFRESH_MS = 60_000;
const conversation = new Conversation(() => refresh());
let guide = null;
let refresh = () => {};

function header(changed) {
  const logo = el("img", { src: "/static/shared/logo.svg", alt: "" });
  document.title = t("title");
  return el("header.top", el("h1.brand", logo, el("span", "Bedside", el("small", t("subtitle")))), languagePicker(changed));
}

function showChat() {
  const list = el("ul.facts");
  const status = el("p.status", { role: "status" });
  const messages = thread(conversation);
  const limit = () => guide?.max_message_characters ?? Infinity;
  const draft = document.getElementById("message")?.value ?? "";
  put(
    document.body,
    el(
      "div.chat",
      header(changeLanguage),
      el("aside", { "aria-label": t("help") }, list, helpButtons(conversation), el("div.all-help.stack", allHelp())),
      el("main", messages.element, status, composer(conversation, limit, draft)),
    ),
  );
  refresh = () => {
    if (conversation.signedOut) return showSignedOut();
    put(list, facts(guide));
    const text = !conversation.connected ? t("offline") : conversation.paused ? t("paused") : "";
    if (status.textContent !== text) status.textContent = text;
    messages.draw();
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
  guide = await call("GET", `/v1/guide${wanted ? `?language=${wanted}` : ""}`, { seconds: 5 }).catch(() => guide);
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
useLanguage(picked() ?? guide?.language ?? given.language);
showChat();
conversation.follow();
setInterval(() => readGuide(language), GUIDE_REFRESH_MS);
// Neither is needed for this visit: the next one renews again, and some browsers have no workers.
call("POST", "/v1/session/renew").catch(() => {});
keepForOutages().catch(() => {});
