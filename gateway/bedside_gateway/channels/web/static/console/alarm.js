// A sound and a notification for an urgent alert. Neither says anything about the patient.

import { button, icon, put } from "../shared/dom.js";
import { keep, recall } from "../shared/storage.js";
import { named, t } from "../shared/words.js";
import { live } from "./live.js";

const URGENT = ["urgent", "emergency"];
const AGAIN_MS = 60_000;
/** By alert id, the `event_count` that was announced. */
const announced = new Map();
let [on, audio, soundedAt, control] = [Boolean(recall("alarm")), null, 0, null];

export function alarmButton() {
  control = button(".quiet.small.alarm", toggle);
  label();
  return control;
}

export function listen() {
  live.addEventListener("checked", check);
  // After a reload, a browser stays silent until the page has been touched.
  for (const touch of ["click", "keydown"]) addEventListener(touch, wake);
  wake();
}

function label() {
  const blocked = on && audio?.state !== "running";
  control.setAttribute("aria-pressed", on);
  control.classList.toggle("danger", blocked);
  put(control, icon("bell"), t(blocked ? "alarm.blocked" : on ? "alarm.on" : "alarm.off"));
}

function wake() {
  if (!on) return;
  audio ??= Object.assign(new AudioContext(), { onstatechange: label });
  audio.resume();
  label();
}

function toggle() {
  on = !on || audio?.state !== "running";
  keep("alarm", on);
  label();
  if (!on) return;
  wake();
  sound();
  window.Notification?.requestPermission();
}

function check() {
  const waiting = (live.alerts ?? []).filter(({ state, urgency }) => state === "open" && URGENT.includes(urgency));
  const fresh = waiting.filter(({ id, event_count }) => announced.get(id) !== event_count);
  announced.clear();
  for (const { id, event_count } of waiting) announced.set(id, event_count);
  if (!on) return;
  if (fresh.length || (waiting.length && Date.now() - soundedAt > AGAIN_MS)) sound();
  if (window.Notification?.permission === "granted") fresh.slice(0, 3).forEach(notify);
}

function sound() {
  soundedAt = Date.now();
  for (const [at, pitch] of audio ? [880, 660, 880].entries() : []) {
    const [tone, volume] = [new OscillatorNode(audio, { frequency: pitch }), new GainNode(audio, { gain: 0.2 })];
    tone.connect(volume).connect(audio.destination);
    tone.start(audio.currentTime + at * 0.25);
    tone.stop(audio.currentTime + at * 0.25 + 0.2);
  }
}

function notify({ id, urgency }) {
  try {
    const options = { body: t("alarm.body"), tag: id, renotify: true, requireInteraction: true };
    new Notification(`Bedside: ${named("urgency", urgency)}`, options).onclick = ({ target }) => {
      focus();
      location.hash = `alert=${id}`;
      target.close();
    };
  } catch {
    // Phones notify only through a service worker. The sound has gone out.
  }
}
