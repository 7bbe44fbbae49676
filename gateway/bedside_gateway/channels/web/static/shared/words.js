// The page's own wording, in the reader's language.

import { el } from "./dom.js";
import { keep, recall } from "./storage.js";

const NAMES = { "zh-Hant": "繁體中文", "zh-Hans": "简体中文", en: "English" };
const LOCALES = { "zh-Hant": "zh-TW", "zh-Hans": "zh-CN", en: "en-GB" };

export const given = JSON.parse(document.getElementById("given").textContent);
export let language = "zh-Hant";

/** The language that the reader picked on this device, if any. */
export function picked() {
  return Object.keys(NAMES).find((name) => name === recall("language"));
}

export function useLanguage(name) {
  language = document.documentElement.lang = name;
}

export function t(key, values = {}) {
  return given.words[language][key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/** The wording for a code from the server, or the code itself if it is newer than this page. */
export function named(kind, code) {
  return given.words[language][`${kind}.${code}`] ?? code;
}

export function formatDate(moment, options) {
  return new Date(moment).toLocaleString(LOCALES[language], options);
}

/** The time alone for today, and the date too for other days. */
export function when(moment) {
  const today = new Date(moment).toDateString() === new Date().toDateString();
  const day = today ? {} : { month: "short", day: "numeric" };
  const text = formatDate(moment, { ...day, hour: "2-digit", minute: "2-digit", hourCycle: "h23" });
  return el("time", { datetime: moment }, text);
}

export function languageOptions(selected) {
  return Object.entries(NAMES).map(([value, name]) =>
    el("option", { value, lang: value, selected: value === selected }, name),
  );
}

export function languagePicker(changed) {
  const onchange = (event) => {
    keep("language", event.target.value);
    useLanguage(event.target.value);
    changed();
    document.querySelector("select.language").focus();
  };
  return el("select.language", { "aria-label": t("language"), onchange }, languageOptions(language));
}

export function demoMark() {
  return given.demo && el("b.demo", t("demo"));
}
