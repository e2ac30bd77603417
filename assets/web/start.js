// Starting a game at this screen.

import { request } from "./api.js";
import { fill, html } from "./dom.js";
import { preferences } from "./preferences.js";
import { choices, showDialog, wordsOf } from "./shell.js";
import { say } from "./words.js";

/** @import {Source, Variant} from "./types.js" */

const CLOCKS = ["1+0", "3+2", "5+3", "10+5", "30+20"];

/** @param {string[]} values */
const plainly = (values) => values.map((value) => /** @type {[string, string]} */ ([value, value]));

/**
 * @param {Variant} variant
 * @param {Source} source
 * @param {number} [turn] The seat that is offered first.
 */
export function askToStart(variant, source, turn = 0) {
  const { seats } = variant;
  let [rival, side, clock] = ["computer", seats[turn], preferences.clock.get() ?? "none"];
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
    const id = await request("games", { ...source, levels, clock });
    preferences.clock.set(clock);
    location.assign(`/game/${id}`);
  };
  const problem = html("p", { role: "alert" });
  const button = html("button", { class: "button main", autofocus: true }, say("start"));
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    button.disabled = true;
    start().catch((error) => {
      fill(problem, wordsOf(error));
      button.disabled = false;
    });
  };
  const rivals = { computer: say("computer"), friends: seats.length > 2 ? say("friends") : say("friend") };
  const form = html(
    "form",
    { class: "fields", submit },
    choices(say("against"), Object.entries(rivals), rival, (value) => {
      rival = value;
      againstComputer.hidden = value !== "computer";
    }),
    againstComputer,
    clockField(clock, (value) => {
      clock = value;
    }),
    problem,
    button,
  );
  showDialog(variant.title, form);
}

/**
 * The usual clocks, and a box for any other.
 * @param {string} clock
 * @param {(clock: string) => void} choose
 */
function clockField(clock, choose) {
  const field = choices(say("clock"), [["none", say("no-clock")], ...plainly(CLOCKS)], clock, (value) => {
    typed.value = "";
    choose(value);
  });
  const radios = [...field.querySelectorAll("input")];
  const input = () => {
    const value = typed.value.trim() || "none";
    for (const radio of radios) radio.checked = radio.value === value;
    choose(value);
  };
  const label = say("other-clock");
  const value = radios.some((radio) => radio.checked) ? "" : clock;
  /** @type {HTMLInputElement} */
  const typed = html("input", {
    name: "clock",
    class: "text",
    placeholder: label,
    "aria-label": label,
    autocomplete: "off",
    value,
    input,
  });
  field.append(typed);
  return field;
}
