// The console's building blocks, and what happens when an action fails.

import { button, dialog, el, put } from "../shared/dom.js";
import { call } from "../shared/http.js";
import { t } from "../shared/words.js";
import { keepDraft } from "./drafts.js";
import { translated } from "./said.js";

const REFRESH_MS = 10_000;
const SEARCHED_FROM = 12;
const UNITS = [["days", 86_400], ["hours", 3600], ["minutes", 60], ["seconds", 1]];

export function explain(problem) {
  if (problem.status === undefined) throw problem;
  if (problem.status === 0) return t("error.unreachable");
  const causes = problem.message.split(/; (?=[\w.]+: )/).map(translated);
  if (!causes.includes(null)) return t("error.refused", { cause: causes.join(" ") });
  const general = t(problem.status < 500 ? "error.other" : "error.server");
  return `${general} ${t("error.code", { code: [problem.status, problem.body.request_id].filter(Boolean).join(" ") })}`;
}

/**
 * Reads `path` now and then, for `draw`, and returns the way to read it at once. What has been erased,
 * or is no longer this nurse's to see, is `gone`. After any other failure, what was drawn stays.
 */
export function following(path, { signal, errors, gone }, draw) {
  let latest = 0;
  async function refresh() {
    const mine = ++latest;
    try {
      const found = await call("GET", path);
      if (mine !== latest || signal.aborted) return;
      errors.textContent = "";
      draw(found);
    } catch (problem) {
      errors.textContent = explain(problem);
      if (problem.status !== 404 || signal.aborted) return;
      document.querySelectorAll("dialog").forEach((box) => box.close());
      gone();
    }
  }
  const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
  refresh();
  return refresh;
}

export function errorLine() {
  return el("p.error", { role: "alert" });
}

/** An event handler that runs `work` once at a time, and writes its failure into `errors`. */
export function guarded(errors, work) {
  return async (event) => {
    event.preventDefault();
    const control = event.submitter ?? event.currentTarget;
    if (control.getAttribute("aria-disabled") === "true") return;
    control.setAttribute("aria-disabled", "true");
    errors.textContent = "";
    try {
      await work(event);
    } catch (problem) {
      errors.textContent = explain(problem);
    } finally {
      control.removeAttribute("aria-disabled");
    }
  };
}

/**
 * A form in a dialog, which stays open with its entries if `submit(values, key)` fails. Under the
 * name of a `draft`, its words also outlive the dialog.
 */
export function ask(title, fields, verb, submit, draft) {
  const errors = errorLine();
  const onsubmit = guarded(errors, async () => {
    const key = kept?.key();
    await submit(Object.fromEntries(new FormData(form)), key);
    kept?.sent(key);
    box.close();
  });
  const form = el("form.stack", { onsubmit }, fields, errors, el("div.row", el("button.primary", verb)));
  const kept = draft ? keepDraft(form, draft) : null;
  const box = dialog(title, t("cancel"), form);
  return form;
}

/** A button that asks first. */
export function confirming(selector, label, question, work) {
  return button(selector, () => ask(label, el("p", question), label, work), label);
}

export function field(label, control, hint) {
  return el("label.field", el("span", label), control, hint && el("small", hint));
}

export function select(name, options, chosen) {
  const option = ([value, label]) => el("option", { value, selected: value === chosen }, label);
  return el("select", { name }, options.map(option));
}

export function ticks(type, legend, name, options, chosen) {
  const option = ([value, label]) =>
    el("label.tick", el("input", { type, name, value, required: type === "radio", checked: value === chosen }), label);
  return el("fieldset", el("legend", legend), options.map(option));
}

export function chip(tone, text) {
  return el(`span.chip.${tone}`, text);
}

export function card(title, ...children) {
  return el("section.card.stack", el("h2", title), children);
}

export function pageHead(title, ...actions) {
  return el("div.page-head", el("h1", { tabindex: -1 }, title), el("div.row", actions));
}

export function terms(pairs) {
  return el("dl.terms", pairs.filter(Boolean).map(([term, value]) => el("div", el("dt", term), el("dd", value || "—"))));
}

/** A box that hides the `entries()` which do not hold what is typed in it. */
export function sieve(name, entries) {
  const plain = (text) => text.normalize("NFKC").toLowerCase().trim();
  const box = el("input.sieve", { type: "search", "aria-label": `${t("search")}: ${name}`, placeholder: t("search") });
  box.sift = () => entries().forEach((entry) => (entry.hidden = !plain(entry.textContent).includes(plain(box.value))));
  box.addEventListener("input", box.sift);
  return box;
}

/** A long one can be searched. */
export function table(name, headings, rows, empty) {
  const element = plainTable(name, headings, rows, empty);
  return [rows.length >= SEARCHED_FROM && sieve(name, () => element.querySelectorAll("tbody tr")), element];
}

export function plainTable(name, headings, rows, empty = t("none")) {
  if (!rows.length) return el("p.muted", empty);
  return el(
    "div.scrolls",
    { tabindex: 0, role: "group", "aria-label": name },
    el(
      "table",
      el("thead", el("tr", headings.map((heading) => el("th", { scope: "col" }, heading)))),
      el("tbody", rows.map((cells) => el("tr", cells.map((cell) => el("td", cell))))),
    ),
  );
}

/** A part of a page that loads by itself, so that its failure leaves the rest standing. */
export function loading(load) {
  const element = el("div.stack", el("p.muted", t("loading")));
  let latest = 0;
  element.reload = async () => {
    const mine = ++latest;
    const failed = (problem) => [
      el("p.error", { role: "alert" }, explain(problem)),
      el("div.row", button("", element.reload, t("try_again"))),
    ];
    const content = await load(() => element.reload()).catch(failed);
    if (mine === latest) put(element, content);
  };
  element.reload();
  return element;
}

export function duration(seconds) {
  if (seconds === null) return "—";
  const [unit, size] = UNITS.find(([, size]) => seconds >= 2 * size || size === 1);
  return t(`duration.${unit}`, { count: Math.max(0, Math.floor(seconds / size)) });
}

/** In two units and rounded up, so that "within" is true of it. */
export function longest(seconds) {
  if (seconds === null) return "—";
  const at = Math.min(UNITS.findIndex(([, size]) => seconds >= size || size === 1), UNITS.length - 2);
  const [[large, many], [small, size]] = UNITS.slice(at);
  const whole = Math.ceil(seconds / size) * size;
  const parts = [[large, Math.floor(whole / many)], [small, (whole % many) / size]].filter(([unit, count]) => count || (!whole && unit === small));
  return parts.map(([unit, count]) => t(`duration.${unit}`, { count })).join(" ");
}

export function strength({ score, unsure }) {
  return [score.toFixed(2), unsure && el("small", ` ${t("signal.unsure")}`)];
}

export function percent(share) {
  return share === null ? "—" : `${share < 1 ? Math.min(99, Math.round(share * 100)) : 100}%`;
}
