// One answer with its translations side by side, and what a patient would get from it.

import { el, put } from "../shared/dom.js";
import { call, newKey } from "../shared/http.js";
import { inTab } from "../shared/storage.js";
import { language, named, t } from "../shared/words.js";
import { KNOWLEDGE, startBuild } from "./builds.js";
import { keepDraft } from "./drafts.js";
import { patientView, whoseView } from "./patient-view.js";
import { card, confirming, errorLine, explain, field, guarded, loading, pageHead } from "./widgets.js";

const ALWAYS_OFFERED = ["zh-Hant", "en"];
const PAUSE_MS = 500;
const lines = (text) => text.split("\n").map((line) => line.trim()).filter(Boolean);
const isChinese = (text) => /\p{Script=Han}/u.test(text);

/** Open the editor with these questions: in a new answer, or as phrasings of the one that has `id`. */
export async function fromGap({ question, also_asked }, id = "") {
  const questions = [question, ...also_asked];
  const draft = id ? "" : (await call("POST", "/v1/gaps/first-draft", { json: { questions } })).text;
  // Patients' words stay out of the address, and so out of the browser's history.
  inTab.keep("gap", { id, questions, draft });
  location.hash = `answer=${encodeURIComponent(id)}`;
}

export function answerView({ id, signal }) {
  const asked = inTab.recall("gap")?.id === id ? inTab.recall("gap") : null;
  signal.addEventListener("abort", () => location.hash.startsWith("#answer=") || inTab.keep("gap", null));
  const load = async () => {
    const found = await call("GET", `${KNOWLEDGE}/answers?${new URLSearchParams({ group: id, limit: 1 })}`);
    if (id && !found.answers.length) return el("p.error", t("edit.gone"));
    return editor(id ? found.answers[0] : { group: "", texts: [], conflicts: [] }, found, asked, signal);
  };
  return el("div.page", pageHead(t(id ? "edit" : "edit.add"), el("a.button.small", { href: "#answers" }, t("answers"))), loading(load));
}

function editor({ group, texts, conflicts }, { release, restrictions }, asked, signal) {
  const [errors, findings, note] = [errorLine(), el("div.stack"), el("input", { type: "text", maxlength: 300 })];
  const missing = ALWAYS_OFFERED.filter((code) => !texts.some((text) => (text.language === "en") === (code === "en")));
  const all = [...texts, ...missing.map((code) => ({ id: "", language: code, question: "", answer: "", phrasings: [], sources: [] }))];
  const columns = all.sort((a, b) => b.language.localeCompare(a.language)).map(column);
  if (asked) takeQuestions(columns, asked);
  const boxes = Object.entries(restrictions).map(([name, label]) => {
    const [box, why] = [el("input", { type: "checkbox", checked: conflicts.includes(name) }), el("p.caution", { hidden: true })];
    return { name, box, why, element: el("div", el("label.tick", box, label[language]), why) };
  });
  const ticked = () => boxes.filter(({ box }) => box.checked).map(({ name }) => name);
  // A draft keeps only text, and must not bring her words back without their restrictions.
  const ticks = el("input", { type: "text", hidden: true, value: ticked().join() });
  for (const { box } of boxes) box.addEventListener("input", () => (ticks.value = ticked().join()));
  const whose = whoseView(restrictions);
  let [timer, latest, key] = [0, 0, newKey()];

  async function look() {
    const mine = ++latest;
    const ask = ({ read }) => read().question && read().answer && call("POST", `${KNOWLEDGE}/preview`, { json: { text: read(), conflicts: ticked(), restrictions: whose.record() } }).catch((problem) => problem);
    const found = await Promise.all(columns.map(ask));
    if (mine !== latest || signal.aborted) return;
    found.forEach((each, at) => put(columns[at].preview, each instanceof Error ? el("p.error", explain(each)) : each && patientView(each.reply)));
    for (const { name, box, why } of boxes) {
      const sentence = found.map((each) => each.proposed?.[name]).find(Boolean);
      why.hidden = box.checked || !sentence;
      why.textContent = why.hidden ? "" : t("edit.proposed", { sentence });
    }
  }

  async function send(written, otherwise) {
    const json = { group, texts: written, conflicts: ticked(), note: note.value.trim() || otherwise.slice(0, 300) };
    const receipt = await startBuild(`${KNOWLEDGE}/releases/${release}/edits`, { json, key }, findings);
    if (!receipt) return;
    draft.sent(draft.key());
    location.hash = `build=${receipt.build.id}`;
  }

  function save() {
    const written = columns.map(({ read }) => read()).filter(({ question, answer }) => question || answer);
    if (!written.length || written.some(({ question, answer }) => !(question && answer))) return put(errors, t("edit.incomplete"));
    return send(written, t(group ? "edit.note_changed" : "edit.note_added", written[0]));
  }

  const oninput = () => {
    key = newKey();
    clearTimeout(timer);
    timer = setTimeout(look, PAUSE_MS);
  };
  const form = el(
    "form.stack",
    { onsubmit: guarded(errors, save), oninput },
    asked && el("p.caution", t(asked.draft ? "edit.from_nurse" : "edit.from_gap")),
    el("div.beside", columns.map(({ element }) => element)),
    el("section.card.stack", el("fieldset", el("legend", t("edit.restrictions")), boxes.map(({ element }) => element))),
    card(t("preview"), whose, el("div.beside", columns.map(({ preview }) => preview))),
    field(t("release.note"), note),
    ticks,
    el("div.row", el("button.primary", t("edit.save")), group && confirming(".danger", t("edit.retire"), t("edit.retire_ask"), () => send([], t("edit.note_retired", texts[0])))),
    errors,
    findings,
  );
  // A draft belongs to the words that it began from, so it never covers a colleague's later ones.
  const draft = keepDraft(form, JSON.stringify([group, texts, asked?.questions[0]]));
  for (const { name, box } of boxes) box.checked = ticks.value.split(",").includes(name);
  look();
  return form;
}

function column({ id, language: code, question, answer, phrasings, sources, reviewed_by, standing }) {
  const box = (rows, maxlength, text) => el("textarea", { rows, maxlength, lang: code }, text);
  const boxes = { question: box(2, 2000, question), answer: box(8, 32_000, answer), phrasings: box(4, null, phrasings.join("\n")), sources: box(2, null, sources.join("\n")) };
  const reviewed = el("input", { type: "checkbox" });
  const title = named("language", code);
  const element = el(
    "fieldset.card.stack.tight",
    el("legend.unseen", title),
    el("p.row", el("b", title), standing && el("small", named("standing", standing), " ", reviewed_by)),
    Object.entries(boxes).map(([name, control]) => field(named("field", name), control, ["phrasings", "sources"].includes(name) && t("edit.one_a_line"))),
    el("label.tick", reviewed, t("edit.reviewed")),
  );
  const read = () => ({
    id,
    language: code,
    question: lines(boxes.question.value).join(" "),
    answer: boxes.answer.value.trim(),
    phrasings: lines(boxes.phrasings.value),
    sources: lines(boxes.sources.value),
    reviewed: reviewed.checked,
  });
  return { code, boxes, element, read, preview: el("div") };
}

/** Each goes to the text in its language, or else to the one that there is. */
function takeQuestions(columns, { questions, draft }) {
  const written = columns.filter(({ boxes }) => boxes.question.value);
  const fitting = (text, among) => among.find(({ code }) => (code !== "en") === isChinese(text)) ?? among[0];
  const among = written.length ? written : [fitting(questions[0], columns)];
  for (const question of questions) {
    const { boxes } = fitting(question, among);
    if (boxes.question.value) boxes.phrasings.value = `${question}\n${boxes.phrasings.value}`;
    else boxes.question.value = question;
  }
  if (draft) among[0].boxes.answer.value = draft;
}
