// A build on its way, and what its upload or edit was found to hold.

import { el, put } from "../shared/dom.js";
import { call, pause } from "../shared/http.js";
import { inTab } from "../shared/storage.js";
import { named, t } from "../shared/words.js";
import { said } from "./said.js";
import { card, chip, explain, pageHead, table } from "./widgets.js";

export const KNOWLEDGE = "/v1/knowledge";
export const SLOW = { seconds: 300 };

export function problemTable(problems, name = t("problems")) {
  const row = ({ severity, where, what }) => [chip(severity === "error" ? "urgent" : "today", named("severity", severity)), said(where), said(what)];
  return table(name, [t("problem.severity"), t("problem.where"), t("problem.what")], problems.map(row));
}

/** Start a build. If it is refused for what it holds, `findings` says why. Returns its receipt, if any. */
export async function startBuild(path, options, findings) {
  put(findings, el("p", { role: "status" }, t("stage.checking")));
  try {
    const receipt = await call("POST", path, { ...options, ...SLOW });
    put(findings);
    inTab.keep("build", { ...receipt, problems: [] });
    return receipt;
  } catch (problem) {
    put(findings);
    if (!problem.body?.problems) throw problem;
    put(findings, el("p.error", { role: "alert" }, t(options.json ? "edit.refused" : "upload.refused")), problemTable(problem.body.problems));
    return null;
  }
}

/** The receipt of the last build that was started in this tab. */
export const lastReceipt = () => inTab.recall("build");

/** An element that follows a build to its end, through a cut in the network too. */
export function buildProgress(id, signal, built) {
  const element = el("div.stack", { role: "status" });
  (async () => {
    while (!signal.aborted) {
      const build = await call("GET", `${KNOWLEDGE}/builds/${encodeURIComponent(id)}`).catch((problem) => problem);
      if (signal.aborted) return;
      if (build instanceof Error) {
        put(element, el("p.error", explain(build)));
        if ([404, 422].includes(build.status)) return;
      } else if (build.error) {
        return put(element, el("p.error", t("stage.failed"), " ", said(build.error)));
      } else if (build.release) {
        put(element, el("p.row", t("stage.built"), el("a.button.primary", { href: `#release=${build.release}` }, t("upload.review"))));
        return built(build);
      } else {
        const stage = named("stage", build.stage);
        put(element, el("p", stage, " ", el("small", build.by)), el("progress", { "aria-label": stage, ...(build.total && { max: build.total, value: build.done }) }));
      }
      await pause(1);
    }
  })();
  return element;
}

export function buildView({ id, signal }) {
  const progress = buildProgress(id, signal, ({ release }) => location.replace(`#release=${release}`));
  return el("div.page.narrow", pageHead(t("build")), card(t("build.wait"), progress));
}
