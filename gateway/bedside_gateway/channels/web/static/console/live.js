// The queue, kept current on every page of the console.

import { call, pause } from "../shared/http.js";

const WAIT_SECONDS = 10;
const PAGE = 500;
const RETRY_SECONDS = 2;

class Live extends EventTarget {
  alerts = null;
  total = 0;
  /** How many pages of the queue are followed. */
  pages = 1;
  connected = true;
  signedOut = false;
  confirmedAt = new Date();

  async follow() {
    let version = null;
    while (!this.signedOut) {
      try {
        const path = `/v1/alerts/changes?wait=${WAIT_SECONDS}&version=${encodeURIComponent(version)}`;
        const moved = version === null || (await call("GET", path, { seconds: WAIT_SECONDS + 5 })).version !== version;
        if (moved) version = await this.#read();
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

  async showMore() {
    this.pages += 1;
    await this.#read();
    this.#report(true, false);
  }

  /** Resolves to the version of the first page, so that a change while reading is noticed. */
  async #read() {
    const pages = [];
    do pages.push(await call("GET", `/v1/alerts?limit=${PAGE}&offset=${pages.length * PAGE}`, { seconds: 10 }));
    while (pages.length < this.pages && pages.length * PAGE < pages[0].total);
    this.alerts = [...new Map(pages.flatMap(({ alerts }) => alerts).map((alert) => [alert.id, alert])).values()];
    this.total = pages[0].total;
    return pages[0].version;
  }

  #report(connected, moved) {
    this.connected = connected;
    if (connected) this.confirmedAt = new Date();
    this.dispatchEvent(new Event("checked"));
    if (moved) this.dispatchEvent(new Event("moved"));
  }
}

export const live = new Live();
