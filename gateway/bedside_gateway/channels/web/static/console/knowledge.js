// Upload a workbook, watch it build, and see which release is in service.

import { el, put } from "../shared/dom.js";
import { call } from "../shared/http.js";
import { named, t, when } from "../shared/words.js";
import { KNOWLEDGE, buildProgress, lastReceipt, problemTable, startBuild } from "./builds.js";
import { said } from "./said.js";
import { card, chip, confirming, errorLine, field, guarded, loading, pageHead, table } from "./widgets.js";

const MAX_UPLOAD_BYTES = 16 * 1024 * 1024;

export function knowledgeView({ may, signal }) {
  const builds = el("div.stack");
  const watch = (id) => builds.querySelector(`[data-id="${id}"]`) ?? builds.append(el("div", { "data-id": id }, buildProgress(id, signal, releases.reload)));
  const releases = loading(async (reload) => {
    const found = await call("GET", `${KNOWLEDGE}/releases`);
    found.builds.forEach(({ id }) => watch(id));
    return releaseCards(found, reload);
  });
  const download = (path, label) => el("a.button.small", { href: path, download: "" }, label);
  const lessons =
    may("candidates") &&
    card(
      t("lessons"),
      el("p.muted", t("lessons.explain")),
      el("div.row", download("/v1/gaps.csv", t("gaps")), download("/v1/candidates.csv", t("lessons.examples"))),
    );
  const findings = el("div.stack", lastReceipt()?.rows > 0 && report(lastReceipt()));
  if (lastReceipt()) watch(lastReceipt().build.id);
  return el(
    "div.page",
    pageHead(
      t("nav.knowledge"),
      el("a.button.primary", { href: "#answers" }, t("answers")),
      may("candidates") && el("a.button", { href: "#gaps" }, t("gaps.title")),
      download(`${KNOWLEDGE}/template`, t("knowledge.template")),
    ),
    card(t("upload.title"), el("p.muted", t("upload.explain")), uploader(findings, builds, watch), builds, findings),
    releases,
    lessons,
  );
}

function uploader(findings, builds, watch) {
  const errors = errorLine();
  const file = el("input", { type: "file", required: true, accept: ".xlsx,.csv,.tsv,.jsonl,.txt" });
  const [note, whole] = [el("input", { maxlength: 300 }), el("input", { type: "checkbox" })];

  async function upload() {
    const [chosen] = file.files;
    if (chosen.size > MAX_UPLOAD_BYTES) return put(errors, t("upload.too_large"));
    // A browser refuses a file that was saved again since it was chosen, so each is chosen afresh.
    const body = await chosen.arrayBuffer().catch(() => null);
    file.value = "";
    if (!body) return put(errors, t("upload.changed"));
    put(builds);
    const query = new URLSearchParams({ filename: chosen.name, note: note.value, add: !whole.checked });
    const receipt = await startBuild(`${KNOWLEDGE}/builds?${query}`, { body }, findings);
    if (!receipt) return;
    put(findings, report(receipt));
    watch(receipt.build.id);
  }

  return el(
    "form.stack.tight",
    { onsubmit: guarded(errors, upload) },
    el("div.beside", field(t("upload.file"), file), field(t("release.note"), note)),
    el("label.tick", whole, el("small", t("upload.whole"))),
    el("div.row", el("button.primary", t("upload"))),
    errors,
  );
}

function report({ rows, items, problems, notes }) {
  const note = ({ heading, count, entries }) =>
    el("details", el("summary", `${said(heading)} (${count})`), el("ul.bullets", entries.map((entry) => el("li", said(entry)))));
  return [el("p", t("upload.read", { rows, items })), notes.map(note), problems.length > 0 && problemTable(problems)];
}

function releaseCards({ releases, history, active, serving, rollback_to }, reload) {
  const rollBack = () => call("POST", `${KNOWLEDGE}/rollback`, { json: { replacing: active }, seconds: 300 }).then(reload);
  const release = (each) => [
    el("a", { href: `#release=${each.id}` }, each.note || el("code", each.id)),
    each.active && chip("good", t(serving === active ? "release.active" : "release.switching")),
    [when(each.published_at), " ", each.published_by],
    each.approved_by || t("release.unapproved"),
    el("a", { href: `${KNOWLEDGE}/releases/${each.id}/workbook`, download: "" }, t("release.download")),
  ];
  const name = (id) => releases.find((each) => each.id === id)?.note || id;
  const step = (each) => [when(each.at), named("activation", each.action), name(each.release), each.by];
  const headings = [t("release"), t("release.state"), t("release.published"), t("release.approved_by"), t("upload.file")];
  if (serving !== active) setTimeout(() => location.hash === "#knowledge" && reload(), 1500);
  return card(
    t("releases"),
    table(t("releases"), headings, releases.map(release)),
    rollback_to && el("div.row", confirming(".danger", t("release.roll_back"), t("release.roll_back_ask", { id: name(rollback_to) }), rollBack)),
    el("details", el("summary", t("release.history")), table(t("release.history"), [t("time"), t("actions"), t("release"), t("who")], history.map(step))),
  );
}
