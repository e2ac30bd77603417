// Starting a game at this screen.

import { request } from "./api.js";
import { html } from "./dom.js";
import { preferences } from "./preferences.js";
import { choices, complain, showDialog } from "./shell.js";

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
    choices("Level", plainly([..."12345678"]), level(), preferences.level.set),
    choices("Your side", plainly([...seats, "Any"]), side, (value) => {
      side = value;
    }),
  );
  const start = async () => {
    const own = seats.includes(side) ? seats.indexOf(side) : Math.floor(Math.random() * seats.length);
    const levels = seats.map((_, seat) => (rival === "computer" && seat !== own ? Number(level()) : null));
    location.assign(`/game/${await request("games", { ...source, levels, clock })}`);
  };
  const rivals = { computer: "The computer", friends: seats.length > 2 ? "Friends here" : "A friend here" };
  showDialog(
    variant.title,
    choices("Against", Object.entries(rivals), rival, (value) => {
      rival = value;
      againstComputer.hidden = value !== "computer";
    }),
    againstComputer,
    choices("Clock", [["none", "None"], ...plainly(["3+2", "5+3", "10+5", "30+20"])], clock, (value) => {
      clock = value;
    }),
    html("button", { class: "button main", autofocus: true, click: () => start().catch(complain) }, "Start"),
  );
}
