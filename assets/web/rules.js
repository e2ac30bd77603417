// A game's rules, with their diagrams.

import { request } from "./api.js";
import { fill, html, picture } from "./dom.js";
import { control } from "./icons.js";
import { linked } from "./link.js";
import { preferences } from "./preferences.js";
import { main, setHeader } from "./shell.js";
import { say } from "./words.js";

/** @import {Rules, Source} from "./types.js" */

/**
 * Bold, italics, code and escapes. Anything else, such as a link in a server's own game, stays text.
 * @param {string} markdown
 * @returns {(Node | string)[]}
 */
function inline(markdown) {
  return markdown.split(/(\\.|`[^`]+`|\*\*(?:\\.|[^*\\])+\*\*|\*(?:\\.|[^*\\])+\*)/).flatMap((part, index) => {
    if (index % 2 === 0) return part;
    if (part.startsWith("\\")) return part.slice(1);
    if (part.startsWith("`")) return html("code", {}, part.slice(1, -1));
    return part.startsWith("**")
      ? html("strong", {}, ...inline(part.slice(2, -2)))
      : html("em", {}, ...inline(part.slice(1, -1)));
  });
}

/** @param {string} markdown Paragraphs and lists. */
function blocks(markdown) {
  /** @type {HTMLElement[]} */
  const made = [];
  for (const line of markdown.split("\n").filter((line) => line.trim() !== "")) {
    const isItem = line.startsWith("- ");
    if (isItem && made.at(-1)?.tagName !== "UL") made.push(html("ul"));
    if (isItem) made.at(-1)?.append(html("li", {}, ...inline(line.slice(2))));
    else made.push(html("p", {}, ...inline(line)));
  }
  return made;
}

/** @param {Source} source */
export async function showRules(source) {
  /** @type {Rules} */
  const { variant, pages } = await request("rules", { ...source, theme: preferences.theme.get() });
  const onward = source.game
    ? control("play", say("game"), linked(`/game/${source.game}`))
    : control("study", say("study"), `/study/${variant.id}`);
  setHeader(variant.title, say("the-rules"), onward);
  const sections = pages.map((page) =>
    html(
      "section",
      {},
      html("div", {}, html("h2", {}, page.title), ...blocks(page.text)),
      page.picture && picture(page.picture, page.alt),
    ),
  );
  fill(main, html("article", { class: "rules" }, ...sections));
}
