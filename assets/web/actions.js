// The buttons under a game that is in play, and the prompts that wait for an answer.

import { html } from "./dom.js";
import { control } from "./icons.js";
import { confirmFirst, showDialog } from "./shell.js";
import { language, say } from "./words.js";

/** @import {Powers} from "./types.js" */

/**
 * @param {string} words
 * @param {Record<string, () => unknown>} answers The last of several is the one that agrees.
 */
export function prompt(words, answers = {}) {
  const buttons = Object.entries(answers).map(([label, click], index) =>
    html("button", { class: index > 0 ? "button main" : "button", click }, label),
  );
  return html("div", { class: "prompt" }, html("p", {}, words), ...buttons);
}

/**
 * @param {Powers} can
 * @param {object} game
 * @param {(command: object) => unknown} game.act
 * @param {() => unknown} game.hint
 * @param {string} game.study Its address.
 * @param {string[]} game.sides
 */
export function playerButtons(can, { act, hint, study, sides }) {
  const offer = (/** @type {string} */ kind) => () => act({ do: "offer", kind });
  const question = can.resign.length > 1 ? say("end-as-draw") : say("offer-draw");
  /** @type {(name: "hint" | "undo" | "draw", label: string, click: () => unknown) => HTMLElement} */
  const named = (name, label, click) => Object.assign(control(name, label, click), { name });
  const gift = can.gift && control("time", `+${briefly(can.gift[0])}`, () => act({ do: "give_time" }));
  if (gift && can.gift) Object.assign(gift, { title: can.gift[1], ariaLabel: can.gift[1] });
  return [
    can.hint !== null && named("hint", say("hint"), hint),
    named("undo", say("undo"), offer("takeback")),
    named("draw", say("draw"), () => confirmFirst(say("draw"), question, offer("draw"))),
    gift,
    can.claim && control("time", say("claim"), () => act({ do: "claim" })),
    can.plans && control("study", say("plans") + (can.plans.length > 0 ? ` ${can.plans.length}` : ""), study),
    control("resign", say("resign"), () => askToResign(can.resign, sides, act)),
  ];
}

/** @param {number} seconds A minute, an hour or a day. */
function briefly(seconds) {
  const unit = seconds >= 86_400 ? "day" : seconds >= 3600 ? "hour" : "minute";
  return new Intl.NumberFormat(language, { style: "unit", unit }).format(1);
}

/**
 * At one screen it first asks who.
 * @param {Powers["resign"]} people
 * @param {string[]} sides
 * @param {(command: object) => unknown} act
 */
function askToResign(people, sides, act) {
  const confirm = (/** @type {Powers["resign"][number]} */ { seat, told, question }) =>
    confirmFirst(say("resign"), question, () => act({ do: "resign", seat, told }));
  if (people.length === 1) return confirm(people[0]);
  const buttons = people.map((person) => {
    const click = () => {
      dialog.close();
      confirm(person);
    };
    return html("button", { class: "button", click }, sides[person.seat]);
  });
  const dialog = showDialog(say("who-resigns"), html("div", { class: "row" }, ...buttons));
}
