// Requests to the server, and the stream of a game.

import { credentials, tryNextLink } from "./link.js";
import { language, say } from "./words.js";

/** @import {Frame} from "./types.js" */
/** @typedef {{frame: (frame: Frame) => void, offline: (words: string) => void, refused: (words: string) => void}} Listener */

/** No stream of the server's is silent for more than 15 seconds. */
const SILENCE_MS = 25_000;
const LONGEST_RETRY_MS = 4000;
/** A game that is out of sight for this long is no longer followed. */
const HIDDEN_MS = 30_000;

const MAX_BODY_BYTES = Number(document.documentElement.dataset.maxBody);

/** The server's own words for why it did nothing. */
export class Refusal extends Error {}

/** Its words for why it cannot just now. */
class Busy extends Error {}

/**
 * @param {string} path
 * @param {Omit<RequestInit, "body"> & {body?: Blob | string}} init
 * @returns {Promise<Response>}
 */
async function send(path, init) {
  // The server would hang up on it, which a browser takes for being offline.
  if (init.body && new Blob([init.body]).size > MAX_BODY_BYTES) {
    throw new Refusal(say("too-large", { kibibytes: MAX_BODY_BYTES / 1024 }));
  }
  const headers = { "Accept-Language": language, ...credentials(), ...init.headers };
  // Under the page's own policy, which is to name no referrer, some browsers would withhold the origin too.
  const response = await fetch(`/api/${path}`, { ...init, headers, referrerPolicy: "strict-origin" }).catch(() => null);
  if (response?.ok) return response;
  if (response?.status === 404 && tryNextLink()) return send(path, init);
  // A proxy answers with a page of its own while the server is away.
  if (!response?.headers.get("Content-Type")?.startsWith("text/plain")) {
    throw new Error(say("unreachable"));
  }
  const isPassing = response.status >= 500 || response.status === 429;
  throw new (isPassing ? Busy : Refusal)(await response.text());
}

/** @param {unknown} body With one a request is a POST. A file goes as it is, and anything else as JSON. */
function carrying(body) {
  if (body === undefined) return {};
  if (body instanceof Blob) return { method: "POST", body };
  return { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
}

/**
 * @param {string} path
 * @param {unknown} [body]
 * @returns {Promise<any>}
 */
export async function request(path, body) {
  const response = await send(path, carrying(body));
  return response.headers.get("Content-Type") === "application/json" ? response.json() : response.text();
}

/**
 * Reads server-sent events until the stream ends. `EventSource` could not send the link's secret in a header.
 * @param {string} path
 * @param {unknown} body
 * @param {(event: any) => void} onEvent
 * @param {AbortSignal[]} stops
 */
export async function readEvents(path, body, onEvent, ...stops) {
  const silent = new AbortController();
  let watchdog = setTimeout(() => silent.abort(), SILENCE_MS);
  const response = await send(path, { ...carrying(body), signal: AbortSignal.any([...stops, silent.signal]) });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => silent.abort(), SILENCE_MS);
    const events = (unread + part.value).split("\n\n");
    unread = events.pop() ?? "";
    for (const event of events.filter((event) => event.startsWith("data:")))
      onEvent(JSON.parse(event.slice("data:".length)));
  }
}

/**
 * Follows a game, and connects again whenever the line drops.
 * @param {() => string} path
 * @param {Listener} on
 * @returns {() => void} Connects anew.
 */
export function follow(path, on) {
  let [stop, closing] = [new AbortController(), 0];
  const connect = () => {
    stop.abort();
    stop = new AbortController();
    listen(path(), on, stop.signal);
  };
  document.addEventListener("visibilitychange", () => {
    clearTimeout(closing);
    // A browser has only six connections to a server without TLS, for all its tabs.
    if (document.hidden) closing = setTimeout(() => stop.abort(), location.protocol === "http:" ? 0 : HIDDEN_MS);
    else connect();
  });
  addEventListener("online", connect);
  addEventListener("offline", connect);
  connect();
  return connect;
}

/**
 * @param {string} path
 * @param {Listener} on
 * @param {AbortSignal} stop
 */
async function listen(path, on, stop) {
  let pause = 0;
  const onFrame = (/** @type {Frame} */ frame) => {
    pause = 0;
    on.frame(frame);
  };
  while (!stop.aborted) {
    const error = await readEvents(path, undefined, onFrame, stop).catch((error) => error);
    if (error instanceof Refusal) return on.refused(error.message);
    // The first new attempt usually works, and is not worth a word.
    if (pause > 0 && !stop.aborted) on.offline(error instanceof Busy ? error.message : say("offline"));
    pause = Math.min(LONGEST_RETRY_MS, pause * 1.5 + 200);
    await new Promise((resume) => setTimeout(resume, pause * (0.5 + Math.random() / 2)));
  }
}
