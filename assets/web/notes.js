// What is written at a move of a study, and the dialog for writing it.

import { html } from "./dom.js";
import { choices, showDialog } from "./shell.js";
import { say } from "./words.js";

/** @import {Step} from "./line.js" */
/** @import {Edit} from "./types.js" */

const MARKS = ["!!", "!", "!?", "?!", "?", "??"];
const MAX_COMMENT = 2000;

/** @param {Step} step */
export function commentOn({ note }) {
  return [note.before, note.comment].filter(Boolean).join(" ");
}

/**
 * However the dialog is closed, what was typed is kept.
 * @param {Step} step
 * @param {(edit: Edit) => unknown} edit
 */
export function askForNotes(step, edit) {
  const { comment = "", mark = "", is_played: isPlayed } = step.note;
  const words = html("textarea", { name: "comment", rows: 4, maxlength: MAX_COMMENT }, comment);
  /** @type {Edit | null} */
  let last = null;
  const button = (/** @type {string} */ label, /** @type {Edit | null} */ change, style = "") => {
    const click = () => {
      last = change;
      dialog.close();
    };
    return html("button", { class: `button ${style}`, click }, label);
  };
  /** @type {[string, string][]} */
  const marks = ["", ...MARKS].map((glyph) => [glyph, glyph || "–"]);
  const changes = [
    !step.isOnMainLine && button(say("promote"), "promote"),
    step.ply && !isPlayed && button(say("delete"), "delete"),
  ].filter(Boolean);
  const dialog = showDialog(
    step.ply ? `${step.ply.round}. ${step.ply.text}` : say("notes"),
    html("label", { class: "field prose" }, say("comment"), words),
    step.ply && choices(say("mark"), marks, mark ?? "", (glyph) => edit({ mark: glyph })),
    changes.length > 0 && html("div", { class: "row" }, ...changes),
    button(say("done"), null, "main"),
  );
  dialog.addEventListener("close", () => {
    if (words.value.trim() !== comment) edit({ comment: words.value });
    if (last) edit(last);
  });
}
