// Calls to the gateway. Each has a deadline, and fails with a Problem.

export class Problem extends Error {
  /** Status 0 means that no answer came. */
  constructor(status, body = {}) {
    super(body.detail ?? "");
    this.status = status;
    this.body = body;
  }
}

/** Sent with every call. */
export const extraHeaders = {};
/** Fires "ended" when the server no longer knows the session. */
export const session = new EventTarget();

export async function call(method, path, { json, body, key, seconds = 30, as = "json" } = {}) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), seconds * 1000);
  const headers = { Accept: "application/json", ...extraHeaders };
  if (json) headers["Content-Type"] = "application/json";
  if (key) headers["Idempotency-Key"] = key;
  try {
    const sent = json ? JSON.stringify(json) : body;
    const response = await fetch(path, { method, headers, body: sent, signal: abort.signal });
    if (response.status === 401) session.dispatchEvent(new Event("ended"));
    if (!response.ok) throw new Problem(response.status, await response.json().catch(() => ({})));
    return response.status === 204 ? null : await response[as]();
  } catch (error) {
    throw error instanceof Problem ? error : new Problem(0);
  } finally {
    clearTimeout(timer);
  }
}

/** `crypto.randomUUID` is missing on a ward's plain-HTTP trial installation. */
export function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

export function pause(seconds) {
  return new Promise((resolve) => setTimeout(resolve, seconds * 1000));
}
