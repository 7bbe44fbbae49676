// The sheets that carry people's links, one to a printed page.

import { button, dialog, el } from "../shared/dom.js";
import { given, t } from "../shared/words.js";

/** Each is {link, holder, language}. A sheet is in its reader's language, not the nurse's. */
export function showSheets(sheets) {
  const sheet = ({ link, holder, language }) => {
    const words = given.words[language];
    return el(
      "div.sheet",
      { lang: language },
      el("h3", words["sheet.title"]),
      el("p", holder),
      el(
        "div.ways",
        link.line_text &&
          el(
            "div",
            el("h4", "LINE"),
            link.line_qr_code && [el("img", { src: link.line_qr_code, alt: words["sheet.line_code"] }), el("p", words["sheet.line_how"])],
            el("p", words[link.line_qr_code ? "sheet.line_or_type" : "sheet.line_type"]),
            el("b", link.line_text),
          ),
        el("div", link.line_text && el("h4", words["sheet.web"]), el("img", { src: link.qr_code, alt: words["sheet.code"] }), el("p", words["sheet.how"])),
      ),
      el("p", words["sheet.urgent"]),
      el("small", `${words["sheet.until"]} ${link.expires_at.slice(0, "2000-01-01".length)}`),
      el("code", link.url),
    );
  };
  const printing = button(".primary", () => print(), sheets.length > 1 ? t("sheet.print_all", { count: sheets.length }) : t("sheet.print"));
  dialog(t("sheet"), t("close"), el("div.row.unprinted", printing), el("div.printed.stack", sheets.map(sheet)));
}
