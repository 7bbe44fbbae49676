// One release: what it changes, how it answers, and putting it into service.

import { button, el, put } from "../shared/dom.js";
import { call } from "../shared/http.js";
import { inTab } from "../shared/storage.js";
import { language, named, t } from "../shared/words.js";
import { KNOWLEDGE, SLOW, problemTable, startBuild } from "./builds.js";
import { changedWords } from "./changed-words.js";
import { patientView, whoseView } from "./patient-view.js";
import { said } from "./said.js";
import { ask, card, chip, errorLine, explain, field, guarded, loading, pageHead, table } from "./widgets.js";

export function releaseView({ id }) {
  const path = `${KNOWLEDGE}/releases/${encodeURIComponent(id)}`;
  const load = async () => {
    const found = await call("GET", path, SLOW);
    return [summary(found, id, path), found.against !== id && differences(found)];
  };
  const printing = el("a.button.small", { href: `${path}/sign-off?language=${language}`, target: "_blank" }, t("release.sign_off"));
  const back = el("a.button.small", { href: "#knowledge" }, t("release.back"));
  return el("div.page", pageHead(`${t("release")} ${id}`, printing, back), loading(load), loading(() => trial(path)));
}

function summary(found, id, path) {
  const { against, cases, problems, warnings, hazards, refused, approved_by, note, author } = found;
  const [active, errors, findings] = [against === id, errorLine(), el("div.stack")];
  const activate = async ({ approve, ...ticked }) => {
    const json = { approve: Boolean(approve), replacing: against || null, confirmed: Object.keys(ticked) };
    await call("POST", `${path}/activate`, { json, ...SLOW });
    inTab.keep("build", null);
    location.hash = "knowledge";
  };
  const merge = async () => {
    const receipt = await startBuild(`${path}/merge`, { json: { note } }, findings);
    if (receipt) location.hash = `build=${receipt.build.id}`;
  };
  const tick = (name, label, required) => el("label.tick", el("input", { type: "checkbox", name, required }), label);
  const fields = () => [
    !active && el("p", t("release.activate_ask")),
    hazards.map((name) => el("div.caution", tick(name, `${t(`hazard.${name}`, found)} ${t("hazard.meant")}`, true))),
    tick("approve", t("release.approve"), active),
  ];
  const verb = t(active ? "release.record_approval" : "release.activate");
  const stale = hazards.includes("stale");
  return card(
    note || t("release.checks"),
    el("p.row", active ? chip("good", t("release.active")) : el("b", t("release.counts", found)), author && el("small", author)),
    hazards.map((name) => el("p.caution", t(`hazard.${name}`, found))),
    warnings.length > 0 && problemTable(warnings, t("release.warnings")),
    el("p", t("release.cases", { cases, failed: problems.length })),
    problems.length > 0 && problemTable(problems),
    el("p", `${t("release.approved_by")}: ${approved_by || t("release.unapproved")}`),
    refused && el("p.error", t("release.refused")),
    el(
      "div.row",
      stale && button(".primary", guarded(errors, merge), t("release.merge")),
      !refused && !(active && approved_by) && button(stale ? "" : ".primary", () => ask(verb, fields(), verb, activate), verb),
    ),
    errors,
    findings,
  );
}

function differences({ differences: found, difference_count: count }) {
  const row = ({ change, subject, question, field: part, where, before, after }) => [
    chip({ added: "good", removed: "urgent", changed: "soon" }[change], named("change", change)),
    el("div.subject", question || subject, el("p", el("small", [part && named("field", part), said(where)].filter(Boolean).join(" · ")))),
    ...changedWords(...[before, after].map((text) => (["conflicts", "own", "common"].includes(part) ? text.split("\n").map(said).join("\n") : text))),
  ];
  return card(
    t("diff", { count }),
    table(t("diff", { count }), [t("diff.change"), t("question"), t("diff.before"), t("diff.after")], found.map(row)),
    count > found.length && el("p.muted", t("queue.more", { count: count - found.length })),
  );
}

async function trial(path) {
  const errors = errorLine();
  const text = el("input", { required: true, maxlength: 4000 });
  const whose = whoseView((await call("GET", `${KNOWLEDGE}/answers?limit=1`)).restrictions);
  const result = el("div.stack", { role: "status" });

  async function play(json) {
    const { flags, reply } = await call("POST", `${path}/try`, { json, ...SLOW });
    const tap = (id) => play({ ...json, taps: [...json.taps, id] }).catch((problem) => put(errors, explain(problem)));
    put(result, el("p.row", flags.map((flag) => chip("urgent", named("category", flag)))), reply ? patientView(reply, tap) : el("p.error", t("trial.failed")));
  }

  const onsubmit = guarded(errors, () => play({ text: text.value, restrictions: whose.record(), taps: [] }));
  return card(t("trial"), el("form.inline", { onsubmit }, field(t("question"), text), whose, el("button", t("trial.submit"))), errors, result);
}
