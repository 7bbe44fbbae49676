// What the server says, in the reader's language and in words meant for a ward.
//
// `words/said.yaml` has the server's sentences, with {names} for the parts that vary.

import { given, language } from "../shared/words.js";

const PREFIX = "said.";
const PART = /\{(\w+)\}/g;
const literal = (template) => template.replace(PART, "");
const escaped = (text) => text.replace(/[.*+?^$()|[\]\\]/g, "\\$&");
const SENTENCES = Object.keys(given.words.en)
  .filter((key) => key.startsWith(PREFIX))
  .sort((a, b) => literal(b).length - literal(a).length)
  .map((key) => [key, new RegExp(`^${escaped(key.slice(PREFIX.length)).replace(PART, "(?<$1>.+?)")}$`, "s")]);

/** Null for a sentence that is not in the catalogue. A part named `own…` is somebody's own text. */
export function translated(text) {
  for (const [key, pattern] of text.length < 1000 ? SENTENCES : []) {
    const parts = pattern.exec(text)?.groups ?? (pattern.test(text) && {});
    if (parts) return given.words[language][key].replace(PART, (_, name) => (name.startsWith("own") ? parts[name] : said(parts[name])));
  }
  return null;
}

export function said(text) {
  return translated(text) ?? text;
}
