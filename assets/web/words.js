// The page's own words, from `web.ftl`. The server writes them into the page in every language.

import { preferences } from "./preferences.js";

/** @type {Record<string, Record<string, string>>} By language, and then by id. */
const all = JSON.parse(document.getElementById("words")?.textContent ?? "");

// A link from Discord names the language that its holder has chosen there.
const linked = new URLSearchParams(location.search).get("language");
if (linked) preferences.language.set(linked);

const wishes = [preferences.language.get() ?? "", ...navigator.languages].map((tag) => tag.split("-")[0]);
export const language = wishes.find((code) => Object.hasOwn(all, code)) ?? "en";

/** By code, each in its own words. */
export const languageNames = Object.fromEntries(Object.keys(all).map((code) => [code, all[code]["language-name"]]));

/**
 * A test holds that each message exists and takes just these arguments, so the id must be written out.
 * @param {string} id
 * @param {Record<string, string | number>} values
 */
export function say(id, values = {}) {
  return all[language][id].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
