// The buttons under Bedside's latest reply.

import { button, el, icon } from "../shared/dom.js";
import { t } from "../shared/words.js";

const RATINGS = { helped: true, not_helped: false };
// A menu that takes several choices ends with Other and skip, and each of those stands alone.
const STANDING_ALONE = 2;

export function choices(message, conversation) {
  const { menu, actions } = message.reply;
  const send = (options) =>
    conversation.send({ choices: options.map(({ id }) => id), labels: options.map(({ label }) => label) });
  const rate = (option) => {
    conversation.rate(message, RATINGS[option.id]);
    send([option]);
  };
  const ratings = actions.filter(({ id }) => id in RATINGS);
  const others = actions.filter(({ id }) => !(id in RATINGS));
  const action = (option) =>
    option.id === "nurse"
      ? button(".primary", () => send([option]), icon("person"), option.label)
      : button("", () => send([option]), option.label);
  return [
    menu && (menu.multiple ? several(menu, send) : group(menu.prompt, single(menu.options, 0, send))),
    ratings.length > 0 &&
      group(
        t("did_this_help"),
        el("p.muted", t("did_this_help")),
        el("div.pair", ratings.map((option) => button("", () => rate(option), option.label))),
      ),
    others.length > 0 && el("div.actions", others.map(action)),
  ];
}

function group(name, ...children) {
  return el("div.options", { role: "group", "aria-label": name }, children);
}

// The numbers are there because typing one works too.
function numbered(option, at) {
  return [el("span.number", { "aria-hidden": "true" }, at + 1), el("span", option.label)];
}

function single(options, first, send) {
  return options.map((option, at) => button(".option", () => send([option]), numbered(option, first + at)));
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
  const done = () => {
    const chosen = values.filter((_, at) => isPressed(toggles[at]));
    if (chosen.length) send(chosen);
    else reminder.textContent = t("choose_first");
  };
  return group(
    menu.prompt,
    toggles,
    reminder,
    button(".primary", done, t("send_choices")),
    el("div.pair", single(menu.options.slice(-STANDING_ALONE), values.length, send)),
  );
}
