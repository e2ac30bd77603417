// Addresses, and the secret of the link from Discord. That stays in the address, which is all that a bookmark or another browser gets.

import { storedLink } from "./preferences.js";

/** @import {Source} from "./types.js" */

/** @type {string[]} The one in use, and those to try if it opens nothing here. */
let secrets = [];

/** @param {number} [game] Without one, it is for the list of one's games. */
export function takeLink(game) {
  const stored = [game && storedLink(game).get(), storedLink("all").get()];
  // What the address says is never traded for what this browser keeps, which may be someone else's.
  secrets = location.hash.length > 1 ? [location.hash.slice(1)] : stored.flatMap((secret) => secret || []);
}

/**
 * Remembers a link that works, for an address that comes without it.
 * @param {number} game
 * @param {boolean} opensAll
 */
export function keepLink(game, opensAll) {
  if (secrets.length === 0) return;
  storedLink(game).set(secrets[0]);
  if (opensAll) storedLink("all").set(secrets[0]);
}

/** Goes on to the next secret, if there is one. */
export function tryNextLink() {
  return secrets.length > 1 && secrets.shift() !== undefined;
}

/** @returns {Record<string, string>} */
export function credentials() {
  return secrets.length > 0 ? { Authorization: `Bearer ${encodeURIComponent(secrets[0])}` } : {};
}

/** @param {string} path Of another page that the link opens. */
export function linked(path) {
  return secrets.length > 0 ? `${path}#${secrets[0]}` : path;
}

/** @param {Record<string, string | number | null | undefined>} values */
export function query(values) {
  const given = Object.entries(values).flatMap(([name, value]) => (value == null ? [] : [[name, String(value)]]));
  return given.length > 0 ? `?${new URLSearchParams(given)}` : "";
}

/**
 * @param {Source} source
 * @param {"study" | "rules"} page
 * @param {Parameters<typeof query>[0]} values
 */
export function addressOf({ game, study, variant }, page = "study", values = {}) {
  if (variant) return `/${page}/${variant}${query(values)}`;
  const path = game ? `/game/${game}/${page}` : `/studies/${study}${page === "rules" ? "/rules" : ""}`;
  return linked(path + query(values));
}

/** @param {Source} source Of a free board. */
export function studyAddress({ variant, fen, layout, moves = [] }) {
  return `${addressOf({ variant }, "study", { fen, layout })}${moves.length > 0 ? `#${moves.join(",")}` : ""}`;
}
