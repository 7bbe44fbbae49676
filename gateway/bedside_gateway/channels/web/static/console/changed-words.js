// Two texts, with the words marked that only one of them has.

import { el } from "../shared/dom.js";

const TOKEN = /\p{Script=Han}|[^\s\p{P}\p{Script=Han}]+|\s+|./gsu;
const MOST_CELLS = 4_000_000;

export function changedWords(before, after) {
  const [a, b] = [before, after].map((text) => text.match(TOKEN) ?? []);
  const kept = [new Set(), new Set()];
  if (a.length * b.length <= MOST_CELLS) {
    const longest = Array.from({ length: a.length + 1 }, () => new Uint16Array(b.length + 1));
    for (let i = a.length - 1; i >= 0; i--) {
      for (let j = b.length - 1; j >= 0; j--) {
        longest[i][j] = a[i] === b[j] ? longest[i + 1][j + 1] + 1 : Math.max(longest[i + 1][j], longest[i][j + 1]);
      }
    }
    for (let [i, j] = [0, 0]; i < a.length && j < b.length; ) {
      if (a[i] === b[j]) [kept[0].add(i++), kept[1].add(j++)];
      else if (longest[i + 1][j] >= longest[i][j + 1]) i++;
      else j++;
    }
  }
  return [marked(a, kept[0], "del"), marked(b, kept[1], "ins")];
}

function marked(tokens, kept, tag) {
  const runs = [];
  tokens.forEach((token, at) => {
    // A space between two changed words is part of the change.
    const same = kept.has(at) && (token.trim() || kept.has(at - 1) || kept.has(at + 1));
    if (runs.length && runs.at(-1).same === Boolean(same)) runs.at(-1).text += token;
    else runs.push({ same: Boolean(same), text: token });
  });
  return el("p.compared", runs.map(({ same, text }) => (same ? text : el(tag, text))));
}
