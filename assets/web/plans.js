// A player's conditional moves, on the study of their game.

import { request } from "./api.js";
import { html } from "./dom.js";
import { iconButton } from "./icons.js";
import { complain } from "./shell.js";
import { say } from "./words.js";

/** @import {Plan} from "./types.js" */

/**
 * @param {number} game
 * @param {Plan[]} plans
 */
export function planList(game, plans) {
  const row = (/** @type {Plan} */ { line, text }) => {
    const drop = () => request(`games/${game}`, { do: "drop_plan", line }).catch(complain);
    return html("li", {}, html("span", {}, text), iconButton("close", say("remove-named", { title: text }), drop));
  };
  const words = plans.length > 0 ? say("plans-kept") : say("no-plans");
  return html("div", { class: "plans" }, html("p", { class: "faint" }, words), html("ul", {}, ...plans.map(row)));
}
