// The exercise of a page of the rules. Each leads to the next, and the last to a game.

import { request } from "./api.js";
import { fill } from "./dom.js";
import { control } from "./icons.js";
import { Line } from "./line.js";
import { addressOf, linked } from "./link.js";
import { preferences, solvedExercises } from "./preferences.js";
import { complain, setHeader } from "./shell.js";
import { askToStart } from "./start.js";
import { Table } from "./table.js";
import { say } from "./words.js";

/** @import {Exercise, Source} from "./types.js" */

/**
 * @param {Source} source
 * @param {number} page
 */
export async function showExercise(source, page) {
  const line = new Line(source, { theme: preferences.theme.get() });
  /** @type {string[]} The right moves so far. */
  const found = [];
  /** @type {(...more: string[]) => Promise<Exercise>} */
  const ask = (...more) => request("exercise", { ...source, ...line.look, page, tried: [...found, ...more] });
  let exercise = await ask();
  const { variant } = exercise.board;

  const onward = () => {
    const { next, is_local: isLocal } = exercise;
    if (next !== null) {
      return control("next", say("next-exercise"), addressOf(source, "rules", { page: next, exercise: "" }), "main");
    }
    if (source.game) return control("play", say("game"), linked(`/game/${source.game}`), "main");
    if (!isLocal) return control("study", say("study"), addressOf(source), "main");
    return control("play", say("play"), () => askToStart(variant, source), "main");
  };

  /** @param {Exercise} next */
  const present = (next) => {
    exercise = next;
    const isSolved = next.attempt?.[0] === "solved";
    if (isSolved) solvedExercises(variant.id).add(page);
    line.root.answer = Promise.resolve(next);
    const rule = control("rules", say("read-rule"), addressOf(source, "rules", { page }));
    fill(table.actions, rule, isSolved && onward());
    setHeader(next.title, `${variant.title} · ${next.progress}`);
    return table.visit();
  };

  /** @param {string} move */
  const attempt = async (move) => {
    const reply = await ask(move);
    if (reply.attempt?.[0] !== "missed") found.push(move);
    await present(reply);
  };

  const table = new Table(exercise.board, line, {
    turn: (_, position) => ({ legal: position.legal }),
    move({ move }) {
      table.input.wait(null);
      attempt(move).catch((error) => {
        complain(error);
        table.visit();
      });
    },
    type: attempt,
    style: "exercise",
    shown() {
      const [mood, words] = exercise.attempt ?? [];
      table.setStatus(words ?? exercise.task, words && mood !== "solved" ? exercise.task : "", mood ?? "");
    },
    redraw: () => ask().then(present, complain),
  });
  await present(exercise);
}
