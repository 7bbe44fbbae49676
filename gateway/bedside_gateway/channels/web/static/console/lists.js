// A list that the server searches, and gives a page at a time.

import { button, el, put } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { errorLine, field, guarded, loading } from "./widgets.js";

export const PAGE = 50;

/**
 * `fetchPage(query, shown)` gives the entries that follow those shown, and `draw(shown)` all of them.
 * The query has `search`, `limit` and `offset`. Without a `label` there is no search box.
 */
export function paged(label, fetchPage, draw) {
  const errors = errorLine();
  const box = el("input", { type: "search", maxlength: 100 });
  const list = loading(async () => {
    const [search, shown, body] = [box.value.trim(), [], el("div.stack")];
    const more = button("", guarded(errors, next), t("show_more"));
    async function next() {
      const page = await fetchPage(new URLSearchParams({ search, limit: PAGE, offset: shown.length }), shown);
      const place = body.querySelector(".scrolls")?.scrollTop;
      shown.push(...page);
      put(body, draw(shown));
      body.querySelector(".scrolls")?.scrollTo(0, place ?? 0);
      more.hidden = page.length < PAGE;
    }
    await next();
    return [body, el("div.row", more)];
  });
  const finder = el("form.inline.finder", { onsubmit: guarded(errors, list.reload) }, field(label, box), el("button", t("search")));
  return Object.assign(el("div.stack", label && finder, list, errors), { reload: list.reload });
}
