// The writer's check-in and safety plan, each one tap away.

import { button, dialog, el, put } from "../shared/dom.js";
import { call } from "../shared/http.js";
import { helpLines } from "../shared/reply.js";
import { given, language, t } from "../shared/words.js";
import { asMessage } from "./choices.js";

const NOTHING = { check_in: null, safety_plan: [] };

/** What it last read stays through an outage, but only in memory: a phone may be shared. */
export function ownCare(conversation, limit) {
  const element = el("div.own-care");
  let [care, whose, readAt, drawn] = [NOTHING, null, null, null];

  async function read() {
    const [writer, mark] = [conversation.writer?.id, [conversation.cursor, language].join()];
    if (writer !== whose) [care, whose, readAt] = [NOTHING, writer, null];
    draw();
    if (!writer || readAt === mark) return;
    readAt = mark;
    const found = await call("GET", `/v1/guide/care?language=${language}`, { seconds: 5 }).catch(() => null);
    if (found && whose === writer && readAt === mark) care = found;
    draw();
  }

  function draw() {
    const shape = [care.check_in?.label, care.safety_plan.length].join();
    if (shape === drawn) return;
    drawn = shape;
    put(
      element,
      care.safety_plan.length > 0 && button("", showPlan, t("plan")),
      care.check_in && button(".check-in", () => conversation.outbox.add(asMessage([care.check_in])), care.check_in.label),
    );
  }

  function showPlan() {
    const body = el("div.stack.plan");
    const box = dialog(t("plan"), t("close"), body);
    const show = () => {
      const written = care.safety_plan.filter(({ text }) => text);
      put(
        body,
        written.map(({ heading, text }) => el("section", el("h3", heading), el("p", text))),
        !written.length && el("p", t("plan.empty")),
        button("", () => put(body, planForm(box)).querySelector("textarea").focus(), t("plan.edit")),
        helpLines(given.helpLines[language]),
      );
    };
    show();
    // A nurse may have written in it since.
    readAt = null;
    read().then(() => body.querySelector("form") || show());
  }

  function planForm(box) {
    const shown = care.safety_plan;
    const boxes = shown.map(({ text }) => el("textarea", { rows: 2, maxlength: Math.min(limit(), 4000) }, text));
    // Each change is a message, so it is screened, and outlives a lost connection.
    const onsubmit = (event) => {
      event.preventDefault();
      shown.forEach((section, at) => {
        const text = boxes[at].value.trim();
        if (text !== section.text) conversation.outbox.add({ text, choices: [section.choice], labels: [t("plan")] });
      });
      box.close();
    };
    const field = ({ heading, hint }, at) => el("label", el("b", heading), el("small", hint), boxes[at]);
    return el("form.stack", { onsubmit }, el("p.muted", t("plan.private")), shown.map(field), el("button.primary", t("plan.save")));
  }
  return { element, read };
}
