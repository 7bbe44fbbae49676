// A reply as a patient gets it, for an editor to look at.

import { button, el } from "../shared/dom.js";
import { helpLines, replyParts } from "../shared/reply.js";
import { language, t } from "../shared/words.js";
import { field, select } from "./widgets.js";

/** Without `tap`, its buttons are only shown. */
export function patientView(reply, tap) {
  const choice = ({ id, label }) => (tap ? button(".small", () => tap(id), label) : el("span.chip", label));
  return el(
    "div.message.bedside.preview",
    el(
      "div.bubble",
      { lang: reply.language },
      replyParts(reply),
      reply.menu && [el("p", el("b", reply.menu.prompt)), el("div.row", reply.menu.options.map(choice))],
      reply.actions.length > 0 && el("div.row", reply.actions.map(choice)),
      helpLines(reply.help_lines),
    ),
  );
}

/** Whose view it is. `record()` gives that patient's restrictions. */
export function whoseView(restrictions) {
  const names = Object.keys(restrictions);
  const options = [["", t("preview.free")], ["?", t("preview.unknown")], ...names.map((name) => [name, restrictions[name][language]])];
  const chosen = select("whose", options, "");
  const record = () => (chosen.value === "?" ? {} : Object.fromEntries(names.map((name) => [name, name === chosen.value])));
  return Object.assign(field(t("preview.whose"), chosen), { record });
}
