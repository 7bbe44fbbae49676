// The conversation as this device knows it.

import { call, pause } from "../shared/http.js";
import { keep, recall } from "../shared/storage.js";
import { language } from "../shared/words.js";
import { Outbox } from "./outbox.js";

const ROOT = "/v1/conversations";
const PAGE = 200;
const WAIT_SECONDS = 25;
const RETRY_SECONDS = 3;

export class Conversation {
  id = null;
  cursor = 0;
  paused = false;
  withNurse = false;
  connected = true;
  signedOut = false;
  /** Remembered, for a page that is loaded in an outage: {id, relation, name, language, conversation}. */
  writer = recall("writer");
  #messages = new Map();
  #first = 0;
  #following = null;
  #opening = null;
  #changed;

  constructor(changed) {
    this.#changed = changed;
    this.outbox = new Outbox(this, changed);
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
    return this.id !== null && !this.outbox.entries.length && this.#messages.size <= 1 && !this.hasEarlier;
  }

  /** Whether the server has an unsent entry, which can show before the reply to the send. */
  has({ key }) {
    return [...this.#messages.values()].some((message) => message.key === key);
  }

  /** Nothing of one writer's may be shown to the next. */
  signedInAs(writer) {
    const same = this.writer?.id === writer.id;
    this.writer = { ...(same && this.writer), ...writer };
    keep("writer", this.writer);
    if (!same && this.id) this.#leave();
  }

  /** Stay up to date until the session ends, or until this is called again. */
  async follow() {
    const mine = (this.#following = Symbol());
    let look = true;
    while (this.#following === mine && !this.signedOut) {
      try {
        if (look || !this.id) await this.opened();
        const [id, wait] = [this.id, this.connected ? WAIT_SECONDS : 0];
        const path = `${ROOT}/${id}?after=${this.cursor}&wait=${wait}&paused=${this.paused}`;
        const page = await call("GET", path, { seconds: wait + 10 });
        if (id !== this.id) continue;
        look = page.cursor <= this.cursor;
        this.#take(page);
        const wasCut = !this.connected;
        this.connected = true;
        if (wasCut) this.outbox.retry();
        else this.outbox.pump();
        // A reply that is not in the database yet comes back at once, on every call.
        if (look && page.messages.length) await pause(RETRY_SECONDS);
      } catch (problem) {
        look = true;
        this.connected = [404, 429].includes(problem.status);
        this.failed(problem.status);
        await pause(RETRY_SECONDS);
      }
    }
  }

  failed(status) {
    if (status === 401) this.signedOut = true;
    this.#changed();
  }

  async loadEarlier() {
    const after = Math.max(0, this.#first - PAGE);
    this.#take(await call("GET", `${ROOT}/${this.id}?after=${after}`));
    this.#first = after;
    this.#changed();
  }

  delivered({ key, text, labels, conversation, file }, turn) {
    if (conversation !== this.id) return;
    const created_at = new Date().toISOString();
    this.#add({ id: turn.id, key, author: "patient", text, tapped: labels, media: file && "file", created_at });
    this.#add({ id: turn.reply_id, author: "bedside", reply: turn.reply, in_reply_to: turn.id, created_at });
  }

  rate(message, helpful) {
    const path = `${ROOT}/${this.id}/messages/${message.id}/rating`;
    // A lost rating costs the patient nothing, and their tap is answered either way.
    call("PUT", path, { json: { helpful } }).catch(() => {});
  }

  /** Go to the conversation last written in, or else to a welcome in the reader's language. */
  opened() {
    return (this.#opening ??= this.#open().finally(() => (this.#opening = null)));
  }

  async #open() {
    const listed = await call("GET", ROOT, { seconds: 8 }).catch((problem) => {
      if (problem.status !== 503 || !problem.body.request_id) throw problem;
      return null;
    });
    if (listed) this.signedInAs({ id: listed.writer_id });
    const used = listed?.conversations.find((each) => each.length > 1);
    if (used) return this.#enter(used.id, Math.max(0, used.length - PAGE));
    if (this.id && !(listed && this.isEmpty)) return;
    // With the database down, the last one can still be written in, or a new one begin.
    if (!listed && this.writer?.conversation) return this.#enter(this.writer.conversation, 0);
    const begun = await call("POST", ROOT, { json: { language }, key: `chat-${language}` });
    this.signedInAs({ id: begun.writer_id });
    this.#enter(begun.id, 0);
    this.#take(begun);
    this.#changed();
  }

  #enter(id, from) {
    if (id === this.id) return;
    this.#leave();
    this.signedInAs({ id: this.writer.id, conversation: id });
    [this.id, this.#first, this.cursor] = [id, from, from];
    this.outbox.adopt(id, this.writer.id);
    this.outbox.pump();
  }

  #leave() {
    [this.id, this.#first, this.cursor, this.paused, this.withNurse] = [null, 0, 0, false, false];
    this.#messages.clear();
  }

  #take(page) {
    page.messages.forEach((message) => this.#add(message));
    this.cursor = Math.max(this.cursor, page.cursor);
    [this.paused, this.withNurse] = [page.paused, page.with_nurse];
  }

  #add(message) {
    if (message.position || !this.#messages.has(message.id)) {
      this.#messages.set(message.id, { ...message, near: this.cursor });
    }
  }
}
