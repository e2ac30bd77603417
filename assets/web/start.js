// Starting a game at this screen.

import { request } from "./api.js";
import { html } from "./dom.js";
import { preferences } from "./preferences.js";
import { choices, complain, showDialog } from "./shell.js";
import { say } from "./words.js";

/** @import {Source, Variant} from "./types.js" */

/** @param {string[]} values */
const plainly = (values) => values.map((value) => /** @type {[string, string]} */ ([value, value]));

/**
 * @param {Variant} variant
 * @param {Source} source
 * @param {number} [turn] The seat that is offered first.
 */
export function askToStart(variant, source, turn = 0) {
  const { seats } = variant;
  let [rival, side, clock] = ["computer", seats[turn], "none"];
  const level = () => preferences.level.get() ?? "2";
  const againstComputer = html(
    "div",
    { class: "fields" },
    choices(say("level"), plainly([..."12345678"]), level(), preferences.level.set),
    choices(say("your-side"), [...plainly(seats), ["", say("any-side")]], side, (value) => {
      side = value;
    }),
  );
  const start = async () => {
    const own = seats.includes(side) ? seats.indexOf(side) : Math.floor(Math.random() * seats.length);
    const levels = seats.map((_, seat) => (rival === "computer" && seat !== own ? Number(level()) : null));
    location.assign(`/game/${await request("games", { ...source, levels, clock })}`);
  };
  const rivals = { computer: say("computer"), friends: seats.length > 2 ? say("friends") : say("friend") };
  showDialog(
    variant.title,
    choices(say("against"), Object.entries(rivals), rival, (value) => {
      rival = value;
      againstComputer.hidden = value !== "computer";
    }),
    againstComputer,
    choices(say("clock"), [["none", say("no-clock")], ...plainly(["3+2", "5+3", "10+5", "30+20"])], clock, (value) => {
      clock = value;
    }),
    html("button", { class: "button main", autofocus: true, click: () => start().catch(complain) }, say("start")),
  );
}
