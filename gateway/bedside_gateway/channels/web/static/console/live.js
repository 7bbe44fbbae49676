// The queue, kept current on every page of the console.

import { call, pause } from "../shared/http.js";

const WAIT_SECONDS = 10;
const RETRY_SECONDS = 2;

class Live extends EventTarget {
  alerts = null;
  total = 0;
  connected = true;
  signedOut = false;
  confirmedAt = new Date();

  async follow() {
    let version = null;
    while (!this.signedOut) {
      try {
        const path = `/v1/alerts/changes?wait=${WAIT_SECONDS}&version=${encodeURIComponent(version)}`;
        const moved = version === null || (await call("GET", path, { seconds: WAIT_SECONDS + 5 })).version !== version;
        if (moved) {
          const queue = await call("GET", "/v1/alerts?limit=500", { seconds: 10 });
          [this.alerts, this.total, version] = [queue.alerts, queue.total, queue.version];
        }
        this.#report(true, moved);
        // In a burst of alerts, this keeps the console within its rate limit.
        if (moved) await pause(0.5);
      } catch (problem) {
        version = null;
        this.signedOut = problem.status === 401;
        this.#report(false, false);
        await pause(RETRY_SECONDS);
      }
    }
  }

  #report(connected, moved) {
    this.connected = connected;
    if (connected) this.confirmedAt = new Date();
    this.dispatchEvent(new Event("checked"));
    if (moved) this.dispatchEvent(new Event("moved"));
  }
}

export const live = new Live();
