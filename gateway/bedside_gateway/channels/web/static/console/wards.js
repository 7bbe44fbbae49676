// The wards, and the passes that open a patient of another one.

import { call, extraHeaders } from "../shared/http.js";
import { inTab } from "../shared/storage.js";
import { t } from "../shared/words.js";

const MOST_PASSES = 10;
export const wards = { all: [], mine: [] };

export async function readWards(me) {
  wards.mine = me.wards;
  // Without them, a patient's ward is shown by its id.
  wards.all = await call("GET", "/v1/wards", { seconds: 5 }).catch(() => []);
}

/** Empty where there is only one. */
export function wardName(id) {
  if (wards.all.length === 1) return "";
  return wards.all.find((ward) => ward.id === id)?.name || (id && id !== "default" ? id : t("ward.default"));
}

export function usePass(pass) {
  const passes = [...new Set([pass, ...(inTab.recall("passes") ?? [])])].filter((each) => /^[\w.]{1,100}$/.test(each ?? ""));
  inTab.keep("passes", passes.slice(0, MOST_PASSES));
  if (passes.length) extraHeaders["Bedside-Pass"] = passes.slice(0, MOST_PASSES).join();
}
