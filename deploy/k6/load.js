// Open-loop load for teams that already run k6. docs/load-testing.md lists the variables.
import { check, fail } from "k6";
import exec from "k6/execution";
import http from "k6/http";
import { Trend } from "k6/metrics";
import grpc from "k6/net/grpc";

const gateway = __ENV.GATEWAY;
const staff = __ENV.STAFF || gateway;
const safety = __ENV.SAFETY || "127.0.0.1:50051";
const rate = bounded("RATE", 10, 10000);
const seconds = bounded("SECONDS", 10, 3600);

// Every tenth message is the crisis.
const CRISIS = "I have decided to kill myself tonight";
const QUESTIONS = ["How do I clean my mouth after meals", "電療期間嘴巴很乾怎麼辦", "When can I shower"];

for (const address of gateway ? [gateway, staff] : [safety]) {
  if (!__ENV.REMOTE && !/^(https?:\/\/)?(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/.test(address)) {
    throw new Error(`${address} is not loopback; if it is yours to load, add -e REMOTE=1`);
  }
}

export const options = {
  scenarios: {
    patients: {
      executor: "constant-arrival-rate",
      rate,
      duration: `${seconds}s`,
      preAllocatedVUs: Math.min(1000, 10 + rate),
    },
  },
  thresholds: {
    checks: ["rate==1"],
    // k6 drops an arrival when no virtual user is free, which would hide a queue.
    dropped_iterations: ["count==0"],
    reply_ms: [`p(99)<${__ENV.P99 || (gateway ? 1000 : 250)}`],
  },
  summaryTrendStats: ["med", "p(90)", "p(99)", "max"],
};

const replyTime = new Trend("reply_ms", true);
const client = new grpc.Client();
client.load(["../../protos"], "bedside/safety/v1/safety.proto");
let connected = false;

export function setup() {
  const run = `k6-${Date.now()}`;
  if (!gateway) return { run };
  const key = __ENV.BEDSIDE_LOADTEST_KEY;
  const me = http.get(`${staff}/v1/me`, params(key, run, "me"));
  if (me.status !== 200 || !me.json("permissions").includes("synthetic")) {
    fail("BEDSIDE_LOADTEST_KEY must be a key with the synthetic scope, or nurses would be paged");
  }
  // A crisis opens a concern, which would change how the same patient's questions are read.
  return { run, inCrisis: join(key, run, "crisis"), asking: join(key, run, "questions") };
}

function join(key, run, name) {
  const patient = JSON.stringify({ reference: `${run}-${name}` });
  const link = http.post(`${staff}/v1/patients`, patient, params(key, run, "enrol")).json("link.url");
  const joined = http.post(`${gateway}/join/${link.split("/").pop()}`, null, params("", run, "join"));
  return joined.json("token");
}

export default function ({ run, inCrisis, asking }) {
  const number = exec.scenario.iterationInTest;
  const crisis = number % 10 === 0;
  const text = `${crisis ? CRISIS : QUESTIONS[number % QUESTIONS.length]} #${run.slice(-4)}${number}`;
  let reply = { served: false };
  try {
    reply = gateway ? converse(text, crisis ? inCrisis : asking, run) : screen(text);
  } finally {
    check(reply, {
      served: (it) => it.served,
      "the verdict is the expected one": (it) => !it.served || it.crisis === crisis,
    });
  }
}

function screen(text) {
  if (!connected) client.connect(safety, { plaintext: true, timeout: "5s" });
  connected = true;
  const response = timed(() =>
    client.invoke("bedside.safety.v1.SafetyService/Screen", { text, localOnly: true }, { timeout: "30s" }),
  );
  if (response.status !== grpc.StatusOK) return { served: false };
  const { incomplete, suicidalIdeation, distress, emergency } = response.message.verdict;
  return { served: !incomplete, crisis: suicidalIdeation || distress || emergency };
}

function converse(text, token, run) {
  const id = http.post(`${gateway}/v1/conversations`, null, params(token, run, "begin")).json("id");
  const url = `${gateway}/v1/conversations/${id}/messages`;
  const response = timed(() => http.post(url, JSON.stringify({ text }), params(token, run, "send")));
  if (response.status !== 200) return { served: false };
  return { served: response.json("recorded"), crisis: response.json("reply.calm") };
}

function timed(call) {
  const started = Date.now();
  const response = call();
  replyTime.add(Date.now() - started);
  return response;
}

// The name stands in for the URL in k6's metrics, since a link is a secret.
function params(token, run, name) {
  const headers = { "Content-Type": "application/json", "Bedside-Synthetic-Run": run };
  if (token) headers.Authorization = `Bearer ${token}`;
  return { headers, tags: { name }, timeout: "30s" };
}

function bounded(name, usual, most) {
  const value = Number(__ENV[name] || usual);
  if (!Number.isInteger(value) || value < 1 || value > most) {
    throw new Error(`${name} must be a whole number from 1 to ${most}`);
  }
  return value;
}
