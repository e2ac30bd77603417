// A game's rules, a page at a time.

import { request } from "./api.js";
import { fill, html, picture } from "./dom.js";
import { control } from "./icons.js";
import { addressOf, linked } from "./link.js";
import { preferences, solvedExercises } from "./preferences.js";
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

/**
 * @param {Source} source
 * @param {number} wanted
 */
export async function showRules(source, wanted) {
  /** @type {Rules} */
  const rules = await request("rules", { ...source, page: wanted, theme: preferences.theme.get() });
  const { variant, contents, number, page } = rules;
  const onward = source.game
    ? control("play", say("game"), linked(`/game/${source.game}`))
    : control("study", say("study"), addressOf(source));
  setHeader(variant.title, say("the-rules"), onward);
  const at = (/** @type {number} */ page, /** @type {string | null} */ exercise = null) =>
    addressOf(source, "rules", { page, exercise });
  const solved = solvedExercises(variant.id);
  const entries = contents.map(([title], index) => {
    const tick = solved.has(index) && html("span", { class: "good", role: "img", "aria-label": say("solved") }, " ✓");
    return html("li", {}, html("a", { href: at(index), "aria-current": index === number && "page" }, title, tick));
  });
  const summary = html("summary", {}, `${say("contents")} · ${number + 1} / ${contents.length}`);
  const hasRoom = matchMedia("(width >= 800px) and (height >= 500px)").matches;
  const steps = [
    number > 0 && control("previous", say("previous-page"), at(number - 1)),
    contents[number][1] && control("puzzle", say("exercise"), at(number, ""), "main"),
    number + 1 < contents.length ? control("next", say("next-page"), at(number + 1)) : onward.cloneNode(true),
  ];
  const article = html(
    "article",
    { class: "rules" },
    html("details", { open: hasRoom }, summary, html("ol", {}, ...entries)),
    html(
      "section",
      {},
      html("div", {}, html("h2", {}, page.title), ...blocks(page.text)),
      page.picture && picture(page.picture, page.alt),
    ),
    html("nav", { "aria-label": say("the-rules") }, ...steps),
  );
  fill(main, article);
}
