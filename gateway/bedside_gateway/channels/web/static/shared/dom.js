// Builds elements. Children are appended as nodes or text, so nothing is ever parsed as markup.

const ICONS = {
  phone: "M6 3h3l2 5-2.5 1.500a12 12 0 0 0 6 6L16 13l5 2v3a3 3 0 0 1-3 3A16 16 0 0 1 3 6a3 3 0 0 1 3-3z",
  person: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM4 21a8 7 0 0 1 16 0",
  check: "M5 12.500l4.5 4.500L19 7",
  warning: "M12 3.500l10 17H2zM12 10v4.500M12 17.500v.1",
  clock: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 7v5l3.5 2",
  info: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 11v5.500M12 7.700v.1",
  chat: "M4 4h16v12H11l-5 4v-4H4z",
  book: "M12 6c-2-1.5-5-2-9-2v14c4 0 7 .5 9 2 2-1.5 5-2 9-2V4c-4 0-7 .5-9 2zM12 6v14",
  bell: "M5 17h14l-2-3v-4a5 5 0 0 0-10 0v4zM10 20.500h4",
  chart: "M4 20h16M7 16v-5M12 16V5M17 16V8",
  swap: "M4 8h15l-4-4M20 16H5l4 4",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 16.500a3.500 3.500 0 1 0 0-7 3.500 3.500 0 0 0 0 7z",
  key: "M8 19a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM11 12l9-8M16 7.500l3 3",
};

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value != null && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  return put(element, children);
}

/** Replace an element's children. Lists are flattened; null, false and "" are left out. */
export function put(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

/** `el("p.note.small", {id: "x"}, "text")`. The attributes may be left out. */
export function el(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  return fill(element, rest[0]?.constructor === Object ? rest.shift() : {}, rest);
}

export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: ICONS[name] }));
}

export function button(selector, onclick, ...children) {
  return el(`button${selector}`, { type: "button", onclick }, ...children);
}

// A dialog is about the view that opened it, and must never act on the one behind another.
addEventListener("hashchange", () => document.querySelectorAll("dialog").forEach((box) => box.close()));

/** A modal dialog that is removed when it closes. The browser keeps and returns the focus. */
export function dialog(title, closeLabel, ...children) {
  const close = button(".quiet", () => box.close(), closeLabel);
  const box = el(
    "dialog",
    { "aria-label": title, onclose: () => box.remove() },
    el("div.dialog-head", el("h2", title), close),
    children,
  );
  document.body.append(box);
  box.showModal();
  return box;
}

/** Keep `parent`'s children in step with `entries`, rebuilding only those whose version moved. */
export function reconcile(parent, entries) {
  const wanted = new Set(entries.map((entry) => entry.key));
  for (const child of [...parent.children]) if (!wanted.has(child.dataset.key)) child.remove();
  const present = new Map([...parent.children].map((child) => [child.dataset.key, child]));
  entries.forEach(({ key, version, build }, at) => {
    let node = present.get(key);
    if (node?.dataset.version !== String(version)) {
      const [old, focused] = [node, node?.contains(document.activeElement)];
      node = build();
      Object.assign(node.dataset, { key, version });
      old?.replaceWith(node);
      if (focused) node.querySelector("a, button")?.focus({ preventScroll: true });
    }
    if (parent.children[at] !== node) parent.insertBefore(node, parent.children[at] ?? null);
  });
}
