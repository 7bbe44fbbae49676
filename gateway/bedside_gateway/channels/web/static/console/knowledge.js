// Upload a workbook, watch it build, and see which release is in service.

import { el, put } from "../shared/dom.js";
import { call, pause } from "../shared/http.js";
import { named, t, when } from "../shared/words.js";
import { said } from "./said.js";
import { card, chip, confirming, errorLine, field, guarded, loading, pageHead, table } from "./widgets.js";

export const KNOWLEDGE = "/v1/knowledge";
const MAX_UPLOAD_BYTES = 16 * 1024 * 1024;

export function problemTable(problems) {
  const row = ({ severity, where, what }) => [chip(severity === "error" ? "urgent" : "today", named("severity", severity)), said(where), said(what)];
  return table(t("problems"), [t("problem.severity"), t("problem.where"), t("problem.what")], problems.map(row));
}

export function knowledgeView({ may, signal }) {
  const releases = loading(async (reload) => releaseCards(await call("GET", `${KNOWLEDGE}/releases`), reload));
  const download = (path, label) => el("a.button.small", { href: path, download: "" }, label);
  const lessons =
    may("candidates") &&
    card(
      t("lessons"),
      el("p.muted", t("lessons.explain")),
      el("div.row", download("/v1/gaps.csv", t("gaps")), download("/v1/candidates.csv", t("lessons.examples"))),
    );
  return el(
    "div.page",
    pageHead(t("nav.knowledge"), download(`${KNOWLEDGE}/template`, t("knowledge.template"))),
    uploader(releases.reload, signal),
    releases,
    lessons,
  );
}

function uploader(built, signal) {
  const errors = errorLine();
  const file = el("input", { type: "file", required: true, accept: ".xlsx,.csv,.tsv,.jsonl,.txt" });
  const [progress, findings] = [el("div.stack", { role: "status" }), el("div.stack")];

  async function upload() {
    const [body] = file.files;
    [progress, findings].forEach((part) => put(part));
    if (body.size > MAX_UPLOAD_BYTES) return put(errors, t("upload.too_large"));
    put(progress, t("stage.checking"));
    try {
      const receipt = await call("POST", `${KNOWLEDGE}/builds?filename=${encodeURIComponent(body.name)}`, { body, seconds: 300 });
      put(findings, report(receipt));
      await watch(receipt.build);
    } catch (problem) {
      put(progress);
      if (!problem.body?.problems) throw problem;
      put(errors, t("upload.refused"));
      put(findings, problemTable(problem.body.problems));
    }
  }

  async function watch(build) {
    while (!["built", "failed"].includes(build.stage) && !signal.aborted) {
      const stage = named("stage", build.stage);
      put(progress, el("p", stage), el("progress", { "aria-label": stage, ...(build.total && { max: build.total, value: build.done }) }));
      await pause(1);
      build = await call("GET", `${KNOWLEDGE}/builds/${build.id}`);
    }
    const next = el("a.button.primary", { href: `#release=${build.release}` }, t("upload.review"));
    put(progress, build.error ? el("p.error", t("stage.failed"), " ", said(build.error)) : el("p.row", t("stage.built"), next));
    built();
  }

  const form = el("form.inline", { onsubmit: guarded(errors, upload) }, field(t("upload.file"), file), el("button.primary", t("upload")));
  return card(t("upload.title"), el("p.muted", t("upload.explain")), form, errors, progress, findings);
}

function report({ rows, items, problems, notes }) {
  const note = ({ heading, count, entries }) =>
    el("details", el("summary", `${said(heading)} (${count})`), el("ul.bullets", entries.map((entry) => el("li", said(entry)))));
  return [el("p", t("upload.read", { rows, items })), notes.map(note), problems.length > 0 && problemTable(problems)];
}

function releaseCards({ releases, history, active, serving, rollback_to }, reload) {
  const rollBack = () => call("POST", `${KNOWLEDGE}/rollback`, { json: { replacing: active }, seconds: 300 }).then(reload);
  const release = (each) => [
    el("a", { href: `#release=${each.id}` }, el("code", each.id)),
    each.active && chip("good", t(serving === active ? "release.active" : "release.switching")),
    [when(each.published_at), " ", each.published_by],
    each.approved_by || t("release.unapproved"),
    el("a", { href: `${KNOWLEDGE}/releases/${each.id}/workbook`, download: "" }, t("release.download")),
  ];
  const step = (each) => [when(each.at), named("activation", each.action), el("code", each.release), each.by];
  const headings = [t("release"), t("release.state"), t("release.published"), t("release.approved_by"), t("upload.file")];
  if (serving !== active) setTimeout(() => location.hash === "#knowledge" && reload(), 1500);
  return card(
    t("releases"),
    table(t("releases"), headings, releases.map(release)),
    rollback_to && el("div.row", confirming(".danger", t("release.roll_back"), t("release.roll_back_ask", { id: rollback_to }), rollBack)),
    el("details", el("summary", t("release.history")), table(t("release.history"), [t("time"), t("actions"), t("release"), t("who")], history.map(step))),
  );
}
