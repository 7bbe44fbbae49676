// The pager, the alerts service's notices, application keys and the audit.

import { button, dialog, el, put } from "../shared/dom.js";
import { call } from "../shared/http.js";
import { named, t, when } from "../shared/words.js";
import { paged } from "./lists.js";
import { said } from "./said.js";
import { ask, card, chip, confirming, errorLine, explain, field, guarded, loading, pageHead, plainTable, table, ticks } from "./widgets.js";

const SCOPES = ["register", "enrol", "screen", "alert", "review", "knowledge", "synthetic"];

/** `id` is set when a test page's link was opened. */
export function systemView({ id, may }) {
  return el(
    "div.page",
    pageHead(t("nav.system")),
    pager(id),
    card(t("notices"), loading((reload) => notices(may, reload))),
    may("administer") && [card(t("keys"), loading(keys)), card(t("audit"), audit())],
  );
}

function pager(proof) {
  const errors = errorLine();
  const result = el("div", { role: "status" });
  const row = ({ contact, delivered, problem }) => [said(contact), delivered ? chip("good", t("pager.delivered")) : chip("urgent", said(problem))];
  const test = async () => {
    const pages = await call("POST", "/v1/test-page");
    put(result, table(t("pager"), [t("who"), t("why.result")], pages.map(row), t("pager.none")));
  };
  return card(t("pager"), el("p.muted", t("pager.explain")), loading(() => contacts(proof)), el("div.row", button("", guarded(errors, test), t("pager.test"))), errors, result);
}

async function contacts(proof) {
  const proved = proof && (await call("POST", "/v1/contacts/proofs", { json: { proof } }).catch((problem) => problem));
  const row = ({ name, proven_at, doubt }) => [
    said(name),
    proven_at ? [chip("good", t("pager.proven")), " ", when(proven_at)] : [chip("today", t("pager.unproven")), " ", doubt && said(doubt)],
  ];
  const told = Array.isArray(proved) ? el("p", { role: "status" }, t("pager.proved")) : proved && el("p.error", { role: "alert" }, proved.status === 404 ? t("pager.stale") : explain(proved));
  return [told, table(t("pager.contacts"), [t("who"), t("pager.reaches")], (await call("GET", "/v1/contacts")).map(row), t("pager.none"))];
}

async function notices(may, reload) {
  const errors = errorLine();
  const dismiss = (id) => guarded(errors, () => call("DELETE", `/v1/notices/${encodeURIComponent(id)}`).then(reload));
  const row = ({ id, kind, detail, count, last_at }) => [
    named("notice", kind),
    said(detail),
    count,
    [when(last_at), " ", may("administer") && button(".small", dismiss(id), t("notices.dismiss"))],
  ];
  const found = await call("GET", "/v1/notices");
  return [table(t("notices"), [t("problem.what"), t("detail"), t("gaps.count"), t("time")], found.map(row)), errors];
}

async function keys(reload) {
  const revoke = (id) => () => call("DELETE", `/v1/keys/${id}`).then(reload);
  const row = ({ id, name, scopes, created_at, revoked_at }) => [
    name,
    scopes.join(", "),
    when(created_at),
    revoked_at ? t("revoked") : confirming(".danger.small", t("revoke"), t("keys.revoke_ask", { name }), revoke(id)),
  ];
  const create = () => {
    const scopes = ticks("checkbox", t("keys.scopes"), "scope", SCOPES.map((scope) => [scope, `${scope}: ${named("scope", scope)}`]), "register");
    const fields = [field(t("name"), el("input", { name: "name", required: true, maxlength: 100 })), scopes];
    ask(t("keys.create"), fields, t("keys.create"), async ({ name }) => {
      const json = { name, scopes: [...scopes.querySelectorAll(":checked")].map(({ value }) => value) };
      const { secret } = await call("POST", "/v1/keys", { json });
      dialog(name, t("close"), el("p", t("keys.once")), el("code", secret));
      reload();
    });
  };
  const headings = [t("name"), t("keys.scopes"), t("time"), t("actions")];
  return [table(t("keys"), headings, (await call("GET", "/v1/keys")).map(row)), el("div.row", button("", create, t("keys.create")))];
}

function audit() {
  const row = ({ at, actor_name, actor_kind, actor_id, action, subject }) => [
    when(at),
    actor_name || [named("author", actor_kind), " ", el("code", actor_id)],
    el("code", action),
    el("code", subject),
  ];
  const fetchPage = (query, shown) => call("GET", `/v1/audit?${query}${shown.length ? `&before=${shown.at(-1).id}` : ""}`);
  return paged(t("audit.search"), fetchPage, (found) => plainTable(t("audit"), [t("time"), t("who"), t("actions"), t("detail")], found.map(row)));
}
