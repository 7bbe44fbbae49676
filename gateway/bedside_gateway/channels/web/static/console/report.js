// The quality report, for a period and a ward.

import { button, el } from "../shared/dom.js";
import { call } from "../shared/http.js";
import { language, named, t } from "../shared/words.js";
import { wardName, wards } from "./wards.js";
import { field, loading, longest, pageHead, percent, plainTable, select } from "./widgets.js";

export function formatOf(figure) {
  if (figure.includes("seconds")) return longest;
  return /share|completeness/.test(figure) ? percent : (count) => count.toLocaleString(language);
}

export function reportView() {
  const [first, last] = ["first_day", "last_day"].map((name) => el("input", { type: "date", name }));
  const hers = wards.all.filter(({ id }) => !wards.mine.length || wards.mine.includes(id));
  const ward = select("ward", [["", t("report.all_wards")], ...hers.map(({ id }) => [id, wardName(id)])], "");
  const body = loading(async () => {
    const query = new URLSearchParams([first, last, ward].filter(({ value }) => value).map(({ name, value }) => [name, value]));
    const { first_day, last_day, time_zone, rows, definitions, wards: named_wards } = await call("GET", `/v1/report?${query}`, { seconds: 70 });
    [first.value, last.value] = [first_day, last_day];
    const row = ({ figure, of, value }) => [
      [definitions[figure].name[language], of && `: ${named(figure === "by_category" ? "category" : "urgency", of)}`],
      el("b", formatOf(figure)(value)),
      el("small", definitions[figure].meaning[language]),
    ];
    return el(
      "section.card.stack",
      el("h2", [`${first_day} – ${last_day}`, ...named_wards.map(wardName), time_zone].filter(Boolean).join(" · ")),
      el("div.row.unprinted", el("a.button.small", { href: `/v1/report.xlsx?${query}&language=${language}`, download: "" }, t("report.download")), button(".small", () => print(), t("sheet.print"))),
      el("div.whole", plainTable(t("report"), [t("report.figure"), t("report.value"), t("report.meaning")], rows.map(row))),
    );
  });
  const onsubmit = (event) => (event.preventDefault(), body.reload());
  const form = el("form.inline.unprinted", { onsubmit }, field(t("report.from"), first), field(t("report.to"), last), hers.length > 1 && field(t("report.ward"), ward), el("button", t("report.show")));
  return el("div.page", pageHead(t("report")), form, body);
}
