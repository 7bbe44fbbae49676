// One release: what it changes, how it answers, and putting it into service.

import { button, el, put } from "../shared/dom.js";
import { call } from "../shared/http.js";
import { named, t } from "../shared/words.js";
import { KNOWLEDGE, problemTable } from "./knowledge.js";
import { ask, card, chip, errorLine, field, guarded, loading, pageHead, table } from "./widgets.js";

const SLOW = { seconds: 300 };

export function releaseView({ id }) {
  const path = `${KNOWLEDGE}/releases/${encodeURIComponent(id)}`;
  const load = async () => {
    const found = await call("GET", path, SLOW);
    return [checks(found, id, path), found.against !== id && differences(found)];
  };
  const back = el("a.button.small", { href: "#knowledge" }, t("release.back"));
  return el("div.page", pageHead(`${t("release")} ${id}`, back), loading(load), trial(path));
}

function checks({ against, cases, problems, refused, approved_by }, id, path) {
  const activate = async ({ approve }) => {
    await call("POST", `${path}/activate`, { json: { approve: Boolean(approve), replacing: against || null }, ...SLOW });
    location.hash = "knowledge";
  };
  const fields = () => [
    el("p", t("release.activate_ask")),
    el("label.tick", el("input", { type: "checkbox", name: "approve" }), t("release.approve")),
  ];
  const verb = t(against === id ? "release.record_approval" : "release.activate");
  return card(
    t("release.checks"),
    el("p.row", against === id && chip("good", t("release.active")), t("release.cases", { cases, failed: problems.length })),
    problems.length > 0 && problemTable(problems),
    el("p", `${t("release.approved_by")}: ${approved_by || t("release.unapproved")}`),
    refused
      ? el("p.error", t("release.refused"))
      : !(against === id && approved_by) && el("div.row", button(".primary", () => ask(verb, fields(), verb, activate), verb)),
  );
}

function differences({ differences: found, difference_count: count }) {
  const row = ({ change, subject, question, field: part, before, after }) => [
    chip({ added: "good", removed: "urgent", changed: "soon" }[change], named("change", change)),
    el("div", question || subject, part && el("p", el("code", part))),
    before && el("del", before),
    after && el("ins", after),
  ];
  return card(
    t("diff", { count }),
    table(t("diff", { count }), [t("diff.change"), t("question"), t("diff.before"), t("diff.after")], found.map(row)),
    count > found.length && el("p.muted", t("queue.more", { count: count - found.length })),
  );
}

function trial(path) {
  const errors = errorLine();
  const text = el("input", { required: true, maxlength: 4000 });
  const result = el("div.stack", { role: "status" });
  const onsubmit = guarded(errors, async () => {
    const { flags, answerable, hits } = await call("POST", `${path}/try`, { json: { text: text.value }, ...SLOW });
    put(
      result,
      el("p.row", flags.map((flag) => chip("urgent", named("category", flag))), !answerable && chip("today", t("result.declined"))),
      table(t("why.candidates"), [t("question"), t("answer"), t("score")], hits.map((hit) => [hit.question, hit.answer, hit.score.toFixed(2)])),
    );
  });
  return card(t("trial"), el("form.inline", { onsubmit }, field(t("question"), text), el("button", t("trial.submit"))), errors, result);
}
