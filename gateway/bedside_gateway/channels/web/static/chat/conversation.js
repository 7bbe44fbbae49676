// The conversation as this device knows it: what the server has, and what is still on its way.

import { call, newKey, pause } from "../shared/http.js";
import { keep, recall } from "../shared/storage.js";
import { language } from "../shared/words.js";

const ROOT = "/v1/conversations";
const PAGE = 200;
const WAIT_SECONDS = 25;
const RETRY_SECONDS = 3;

export class Conversation {
  id = null;
  paused = false;
  connected = true;
  signedOut = false;
  /** Messages without a durable copy yet: {key, text, choices, labels, after, problem}. */
  unsent = [];
  #messages = new Map();
  #first = 0;
  #cursor = 0;
  #following = null;
  #changed;

  constructor(changed) {
    this.#changed = changed;
  }

  get messages() {
    const place = (message) =>
      message.position ?? Math.max(message.near, this.#messages.get(message.in_reply_to)?.position ?? 0) + 0.5;
    return [...this.#messages.values()].sort((a, b) => place(a) - place(b));
  }

  get hasEarlier() {
    return this.#first > 0;
  }

  get isEmpty() {
    return this.id !== null && !this.unsent.length && this.#messages.size <= 1 && !this.hasEarlier;
  }

  /** The server's copy of an unsent message, which can arrive before the reply to the send. */
  storedCopy(entry) {
    const same = (message) =>
      message.author === "patient" && message.position > entry.after && message.text === entry.text;
    return this.messages.find(same);
  }

  /** Stay up to date until the session ends, or until this is called again. */
  async follow() {
    const mine = (this.#following = Symbol());
    let look = true;
    while (this.#following === mine && !this.signedOut) {
      try {
        if (look) await this.#open();
        const [id, wait] = [this.id, this.connected ? WAIT_SECONDS : 0];
        const path = `${ROOT}/${id}?after=${this.#cursor}&wait=${wait}`;
        const page = await call("GET", path, { seconds: wait + 10 });
        if (id !== this.id) continue;
        look = page.cursor <= this.#cursor;
        this.#take(page);
        if (!this.connected) this.#resend();
        this.connected = true;
        this.#changed();
        // A reply that is not in the database yet comes back at once, on every call.
        if (look && page.messages.length) await pause(RETRY_SECONDS);
      } catch (problem) {
        this.signedOut ||= problem.status === 401;
        this.connected = problem.status === 429;
        this.#changed();
        await pause(RETRY_SECONDS);
      }
    }
  }

  async loadEarlier() {
    const after = Math.max(0, this.#first - PAGE);
    this.#take(await call("GET", `${ROOT}/${this.id}?after=${after}`));
    this.#first = after;
    this.#changed();
  }

  send({ text = "", choices = [], labels = [] }) {
    this.unsent = this.unsent.filter((entry) => entry.problem?.status !== 413);
    const entry = { key: newKey(), text, choices, labels, after: this.#cursor };
    this.unsent.push(entry);
    return this.deliver(entry);
  }

  /** The entry's key makes a second delivery harmless. Resolves to the problem, if there was one. */
  async deliver(entry) {
    const { key, text, choices, labels } = entry;
    entry.problem = null;
    this.#save();
    try {
      if (!this.id) await this.#open();
      const turn = await call("POST", `${ROOT}/${this.id}/messages`, { json: { text, choices }, key });
      if (turn.recorded) {
        const created_at = new Date().toISOString();
        this.#add({ id: turn.id, author: "patient", text, tapped: labels, created_at });
        this.#add({ id: turn.reply_id, author: "bedside", reply: turn.reply, in_reply_to: turn.id, created_at });
        this.discard(entry);
      } else {
        entry.problem = { status: 503, reply: turn.reply };
      }
    } catch (problem) {
      this.signedOut ||= problem.status === 401;
      entry.problem = { status: problem.status, reply: problem.body.reply };
    }
    this.#save();
    return entry.problem;
  }

  discard(entry) {
    this.unsent = this.unsent.filter((other) => other !== entry);
    this.#save();
  }

  rate(message, helpful) {
    const path = `${ROOT}/${this.id}/messages/${message.id}/rating`;
    // A lost rating costs the patient nothing, and their tap is answered either way.
    call("PUT", path, { json: { helpful } }).catch(() => {});
  }

  /** Go to the conversation last written in, or else to a welcome in the reader's language. */
  async #open() {
    const listed = await call("GET", ROOT, { seconds: 8 }).catch((problem) => {
      // With the database down, a conversation can still begin.
      if (this.id || problem.status !== 503) throw problem;
      return { conversations: [] };
    });
    const used = listed.conversations.find((each) => each.length > 1);
    if (!used && this.id && !this.isEmpty) return;
    const found = used ?? (await call("POST", ROOT, { json: { language }, key: `chat-${language}` }));
    if (found.id === this.id) return;
    this.id = found.id;
    this.#messages.clear();
    this.#first = this.#cursor = used ? Math.max(0, used.length - PAGE) : 0;
    const left = (recall(`unsent.${this.id}`) ?? []).map((entry) => ({ ...entry, problem: { status: 0 } }));
    this.unsent.unshift(...left.filter((entry) => !this.unsent.some(({ key }) => key === entry.key)));
    if (!used) this.#take(found);
    this.#changed();
  }

  #take(page) {
    page.messages.forEach((message) => this.#add(message));
    this.#cursor = Math.max(this.#cursor, page.cursor);
    this.paused = page.paused;
    const answered = new Set(this.messages.map((message) => message.in_reply_to));
    for (const entry of this.unsent.filter((each) => each.problem?.status === 0)) {
      const copy = this.storedCopy(entry);
      if (copy && answered.has(copy.id)) this.discard(entry);
    }
  }

  #add(message) {
    if (message.position || !this.#messages.has(message.id)) {
      this.#messages.set(message.id, { ...message, near: this.#cursor });
    }
  }

  #resend() {
    const lost = ({ problem }) => problem && (problem.status === 0 || problem.status >= 500);
    this.unsent.filter(lost).forEach((entry) => this.deliver(entry));
  }

  #save() {
    const worthKeeping = this.unsent.filter((entry) => entry.problem?.status !== 413);
    if (this.id) keep(`unsent.${this.id}`, worthKeeping.length ? worthKeeping : null);
    this.#changed();
  }
}
