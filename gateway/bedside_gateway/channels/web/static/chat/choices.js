// The buttons under Bedside's latest reply.

import { button, el, icon } from "../shared/dom.js";
import { t } from "../shared/words.js";

const RATINGS = { helped: true, not_helped: false };
// A menu that takes several choices ends with Other and skip, and each of those stands alone.
const STANDING_ALONE = 2;

export function asksYesOrNo({ actions }) {
  return actions.some(({ id }) => id.startsWith("yes."));
}

export function asMessage(options) {
  return { choices: options.map(({ id }) => id), labels: options.map(({ label }) => label) };
}

/** The buttons of the reply's menu, and those of its actions. */
export function choices(message, conversation) {
  const { menu, actions } = message.reply;
  const send = (options) => conversation.outbox.add(asMessage(options));
  const rate = (option) => {
    conversation.rate(message, RATINGS[option.id]);
    send([option]);
  };
  const ratings = actions.filter(({ id }) => id in RATINGS);
  const answers = actions.filter(({ id }) => id === "no" || id.startsWith("yes."));
  // The way back to Bedside is always beside the box.
  const others = actions.filter((each) => ![...ratings, ...answers].includes(each) && each.id !== "bedside");
  const action = (option) =>
    option.id === "nurse"
      ? button(".primary", () => send([option]), icon("person"), option.label)
      : button("", () => send([option]), option.label);
  return {
    menu: menu && (menu.multiple ? several(menu, send) : group(menu.prompt, single(menu.options, menu.numbered === false ? null : 0, send))),
    actions: [
      answers.length > 0 && group(t("your_answer"), el("div.pair", answers.map(action))),
      ratings.length > 0 &&
        el(
          "div.rating",
          { role: "group", "aria-label": t("did_this_help") },
          el("p.muted", t("did_this_help")),
          el("div.pair", ratings.map((option) => button("", () => rate(option), option.label))),
        ),
      others.length > 0 && el("div.actions", others.map(action)),
    ],
  };
}

function group(name, ...children) {
  return el("div.options", { role: "group", "aria-label": name }, children);
}

// The numbers are there because typing one works too.
function numbered(option, at) {
  return [el("span.number", { "aria-hidden": "true" }, at + 1), el("span", option.label)];
}

function single(options, first, send) {
  return options.map((option, at) => button(".option", () => send([option]), first === null ? option.label : numbered(option, first + at)));
}

function several(menu, send) {
  const values = menu.options.slice(0, -STANDING_ALONE);
  const reminder = el("p.reminder", { role: "alert" });
  const isPressed = (toggle) => toggle.getAttribute("aria-pressed") === "true";
  const toggles = values.map((option, at) => {
    const onclick = () => {
      toggles[at].setAttribute("aria-pressed", !isPressed(toggles[at]));
      reminder.textContent = "";
    };
    const attributes = { type: "button", "aria-pressed": "false", onclick };
    return el("button.option", attributes, numbered(option, at), el("span.tick", icon("check")));
  });
  const ticked = () => values.filter((_, at) => isPressed(toggles[at]));
  const done = () => {
    if (ticked().length) send(ticked());
    else reminder.textContent = t("choose_first");
  };
  const element = group(
    menu.prompt,
    toggles,
    reminder,
    button(".primary.confirm", done, t("send_choices")),
    el("div.pair", single(menu.options.slice(-STANDING_ALONE), values.length, send)),
  );
  element.classList.add("several");
  return Object.assign(element, { ticked });
}
