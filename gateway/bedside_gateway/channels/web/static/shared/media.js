// A message's photo or recording. It is fetched like any call, so that a page's pass counts.

import { button, dialog, el, put } from "./dom.js";
import { call } from "./http.js";
import { named, t } from "./words.js";

const TAGS = { image: "img", audio: "audio", video: "video" };

/** A photo shows at once, in a frame that keeps its height. The rest wait to be asked for. */
export function mediaAt(path, kind) {
  const name = named("media", kind);
  const frame = el(kind === "photo" ? "div.media.photo" : "div.media");

  async function load() {
    put(frame, el("small", t("media.loading")));
    const file = await call("GET", `${path}/media`, { as: "blob", seconds: 120 }).catch(() => null);
    if (!file) return put(frame, button(".small", load, t("media.again")));
    const [tag, src] = [TAGS[file.type.split("/")[0]], URL.createObjectURL(file)];
    if (tag === "img") {
      const enlarge = () => dialog(name, t("close"), el("img.whole", { src, alt: name }));
      return put(frame, button("", enlarge, el("img", { src, alt: t("media.enlarge") })));
    }
    const save = el("a", { href: src, download: tag === "audio" ? "bedside.m4a" : "bedside.mp4" }, t("media.save"));
    put(frame, el(tag, { src, controls: true, "aria-label": name }), save);
  }

  if (kind === "photo") load();
  else put(frame, button(".small", load, t("media.open")));
  return frame;
}
