// The answers in service, and the questions that have none.

import { button, dialog, el } from "../shared/dom.js";
import { call } from "../shared/http.js";
import { language, named, t } from "../shared/words.js";
import { fromGap } from "./answer.js";
import { KNOWLEDGE, SLOW } from "./builds.js";
import { paged } from "./lists.js";
import { chip, errorLine, guarded, pageHead, plainTable } from "./widgets.js";

const back = () => el("a.button.small", { href: "#knowledge" }, t("release.back"));
const readable = ({ texts }) => texts.find((text) => (text.language === "en") === (language === "en")) ?? texts[0];
const fetchAnswers = async (query) => (await call("GET", `${KNOWLEDGE}/answers?${query}`)).answers;

export function answersView() {
  const row = (answer) => [
    el("a", { href: `#answer=${encodeURIComponent(answer.group)}` }, readable(answer).question),
    answer.texts.map((text) => named("language", text.language)).join(", "),
    el("span.row", [...new Set(answer.texts.map((text) => text.standing))].map((name) => chip(name === "reviewed" ? "good" : "soon", named("standing", name)))),
  ];
  const list = paged(t("question"), fetchAnswers, (found) => plainTable(t("answers"), [t("question"), t("language"), t("standing")], found.map(row)));
  return el("div.page", pageHead(t("answers"), el("a.button.primary", { href: "#answer" }, t("edit.add")), back()), el("section.card.stack", list));
}

export function gapsView({ may }) {
  return el("div.page", pageHead(t("gaps.title"), back()), el("section.card.stack", gapList(may, () => 90)));
}

export function gapList(may, days) {
  const errors = errorLine();
  const row = (gap) => [
    el("div", gap.question, gap.also_asked.length > 0 && el("p", el("small", gap.also_asked.join(" / ")))),
    gap.count,
    gap.last_asked,
    ...(may("knowledge") ? [el("div.row", button(".small", guarded(errors, () => fromGap(gap)), t("gaps.write")), button(".small", () => chooseAnswer(gap), t("gaps.attach")))] : []),
  ];
  const headings = [t("question"), t("gaps.count"), t("gaps.last"), ...(may("knowledge") ? [t("actions")] : [])];
  const list = paged(t("question"), (query) => call("GET", `/v1/gaps?days=${days()}&${query}`), (found) => plainTable(t("gaps"), headings, found.map(row)));
  return Object.assign(el("div.stack", el("p.muted", t("gaps.explain")), errors, list), { reload: list.reload });
}

/** Until she searches, the answers that come closest to the question. */
function chooseAnswer(gap) {
  const errors = errorLine();
  const closest = async () => {
    const { release } = await call("GET", `${KNOWLEDGE}/answers?limit=1`);
    return (await call("POST", `${KNOWLEDGE}/releases/${release}/try`, { json: { text: gap.question }, ...SLOW })).hits;
  };
  const fetchPage = async (query) => (query.get("search") ? (await fetchAnswers(query)).map(readable) : closest());
  const entry = ({ id, question, answer }) => el("li.stack.tight", button(".small", guarded(errors, () => fromGap(gap, id)), question), el("small", answer));
  dialog(t("gaps.attach"), t("cancel"), el("p", gap.question), errors, paged(t("answers"), fetchPage, (found) => el("ul.stack", found.map(entry))));
}
