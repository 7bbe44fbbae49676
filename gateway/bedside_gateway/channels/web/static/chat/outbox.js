// The one queue of messages and taps that the server does not have yet.
//
// An entry leaves it only when the server has said so, or the writer discards it. Its key and its
// conversation are stored before it is first sent, so sending it again, from any tab, does no harm.
// An entry with a `file` is held in memory alone, since a browser's storage has no room for it.

import { call, newKey } from "../shared/http.js";
import { keep, names, recall } from "../shared/storage.js";

const STORED = "outbox.";
const RETRY_MS = 3000;
const FILE_RETRY_MS = 15_000;
const FILE_SECONDS = 300;
const FOR_GOOD = [404, 413, 415, 422];
/** Refused for what it holds, so it can only be replaced. */
export const isUnfit = (problem) => [413, 415].includes(problem?.status);

export class Outbox {
  /** By key: {format, key, at, writer, conversation, after, text, choices, labels}. */
  #entries = new Map();
  /** By key: {sending, problem, retryAt, stored}. */
  #attempts = new Map();
  #conversation;
  #changed;

  constructor(conversation, changed) {
    [this.#conversation, this.#changed] = [conversation, changed];
    this.#load();
    addEventListener("storage", () => (this.#load(), this.pump()));
    addEventListener("beforeunload", (event) => this.entries.some(({ file, problem }) => file && !isUnfit(problem)) && event.preventDefault());
    addEventListener("online", () => this.retry());
  }

  /** This writer's, oldest first, each with its last `problem`. */
  get entries() {
    const writer = this.#conversation.writer?.id;
    return [...this.#entries.values()]
      .filter((entry) => !entry.writer || entry.writer === writer)
      .sort((a, b) => a.at - b.at || (a.key < b.key ? -1 : 1))
      .map((entry) => ({ ...entry, problem: this.#attempt(entry).problem }));
  }

  /** `tooLong` is given the text back if the server refuses it for its length. */
  add({ text = "", choices = [], labels = [], file }, tooLong) {
    this.entries.filter(({ problem }) => isUnfit(problem)).forEach((entry) => this.discard(entry));
    const { id, writer, cursor } = this.#conversation;
    const at = Math.max(Date.now(), ...this.entries.map((entry) => entry.at + 1));
    const entry = { format: 1, key: newKey(), at, writer: writer?.id, conversation: id, after: cursor, text, choices, labels, file };
    this.#attempt(entry).tooLong = tooLong;
    this.#save(entry);
    this.retry();
  }

  /** The release before this one kept a list for each conversation. */
  adopt(conversation, writer) {
    for (const [at, { key, text, choices, labels, after }] of (recall(`unsent.${conversation}`) ?? []).entries()) {
      this.#save({ format: 1, key, at, writer, conversation, after, text, choices, labels });
    }
    keep(`unsent.${conversation}`, null);
  }

  discard({ key }) {
    this.#entries.delete(key);
    this.#attempts.delete(key);
    keep(STORED + key, null);
    this.pump();
  }

  retry() {
    for (const attempt of this.#attempts.values()) attempt.retryAt = 0;
    this.pump();
  }

  /** Send the next entry, if its turn has come. */
  pump() {
    let behind = false;
    for (const entry of this.#conversation.signedOut ? [] : this.entries) {
      const { sending, problem, retryAt } = this.#attempt(entry);
      if (FOR_GOOD.includes(problem?.status)) continue;
      // One that the server has turned away holds back retries, but no new words: they may be pressing.
      if (!sending && !(retryAt > Date.now()) && !(behind && problem)) this.#send(entry);
      // Words never wait for an upload.
      if (entry.file || this.#conversation.has(entry)) continue;
      if (!problem?.fromGateway || this.#attempt(entry).sending) break;
      behind = true;
    }
    this.#changed();
  }

  async #send({ key }) {
    const attempt = Object.assign(this.#attempt({ key }), { sending: true });
    try {
      if (!this.#entries.get(key).conversation) await this.#address(key);
      const entry = this.#entries.get(key);
      if (entry?.conversation) await this.#post(entry, attempt);
    } catch ({ status, body }) {
      attempt.problem = { status, reply: body?.reply, fromGateway: Boolean(body?.request_id) };
      this.#conversation.failed(status);
      if (status === 413) this.#giveBack(key, attempt);
    }
    const wait = this.#entries.get(key)?.file ? FILE_RETRY_MS : RETRY_MS;
    Object.assign(attempt, { sending: false, retryAt: Date.now() + wait });
    if (this.#entries.has(key)) setTimeout(() => this.pump(), wait + 1);
    this.pump();
  }

  async #address(key) {
    await this.#conversation.opened();
    this.#load();
    const [entry, { id, writer }] = [this.#entries.get(key), this.#conversation];
    if (entry && !entry.conversation && (entry.writer ?? writer.id) === writer.id) {
      this.#save({ ...entry, writer: writer.id, conversation: id });
    }
  }

  async #post(entry, attempt) {
    const { key, text, choices, conversation, file } = entry;
    const [path, sent] = file ? ["media", { body: file, seconds: FILE_SECONDS }] : ["messages", { json: { text, choices } }];
    const turn = await call("POST", `/v1/conversations/${conversation}/${path}`, { ...sent, key });
    if (!turn.recorded) return (attempt.problem = { status: 503, reply: turn.reply, fromGateway: true });
    this.#conversation.delivered(entry, turn);
    this.discard(entry);
  }

  #giveBack(key, attempt) {
    if (!attempt.tooLong || !this.#entries.has(key)) return;
    attempt.tooLong(this.#entries.get(key).text);
    attempt.stored = false;
    keep(STORED + key, null);
  }

  #attempt({ key }) {
    if (!this.#attempts.has(key)) this.#attempts.set(key, {});
    return this.#attempts.get(key);
  }

  #save(entry) {
    this.#entries.set(entry.key, entry);
    this.#attempt(entry).stored = !entry.file && keep(STORED + entry.key, entry);
  }

  /** One item for each entry, so that two tabs cannot write over each other's. */
  #load() {
    const stored = names(STORED).map(recall).filter((entry) => entry?.format === 1);
    for (const entry of this.#entries.values()) if (this.#attempt(entry).stored) this.#entries.delete(entry.key);
    for (const entry of stored) {
      this.#entries.set(entry.key, entry);
      this.#attempt(entry).stored = true;
    }
  }
}
