// Puzzles: find the forced win, while the computer defends.

import { request } from "./api.js";
import { fill } from "./dom.js";
import { control } from "./icons.js";
import { Line } from "./line.js";
import { studyAddress } from "./link.js";
import { preferences } from "./preferences.js";
import { complain, setHeader } from "./shell.js";
import { Table } from "./table.js";
import { say } from "./words.js";

/** @import {Puzzle} from "./types.js" */

/** @param {string} variant */
export async function showPuzzle(variant) {
  const line = new Line({ variant }, { theme: preferences.theme.get() });
  /** @type {Puzzle} */
  let puzzle = await request("puzzle", { do: "open", variant, progress: history.state?.progress, ...line.look });
  Object.assign(line.source, { layout: puzzle.board.layout, fen: puzzle.board.array });
  line.look.facing = puzzle.board.facing;

  /** @param {Puzzle} next */
  const present = (next) => {
    puzzle = next;
    const { board, position, refutation, is_open: isOpen } = puzzle;
    // Each tab keeps its own puzzle.
    history.replaceState(isOpen ? { progress: puzzle.progress } : null, "");
    const here = line.add({ board, position });
    const end = refutation ? line.add({ board, position: refutation }) : here;
    line.keepOnly(end);
    table.start = here.path[puzzle.start - 1] ?? line.root;
    const retry = () =>
      present({ ...puzzle, refutation: null, why: null, attempt: "none", headline: say("try-again") });
    fill(
      table.actions,
      refutation && control("undo", say("try-again"), retry, "main"),
      isOpen && control("hint", say("show-me"), () => attempt(null).catch(complain)),
      !isOpen && control("study", say("study"), studyAddress({ ...line.source, moves: here.moves })),
      !isOpen && control("next", say("next-puzzle"), () => location.reload(), "main"),
    );
    setHeader(board.variant.title, puzzle.score, control("rules", say("rules"), `/rules/${variant}`));
    return table.visit(end);
  };

  /** @param {string | null} move With none, the solution is shown. */
  const attempt = async (move) =>
    present(
      await request("puzzle", {
        do: "try",
        variant,
        move,
        serial: puzzle.serial,
        progress: puzzle.progress,
        ...line.look,
      }),
    );

  const table = new Table(puzzle.board, line, {
    turn: (step, position) => ({
      legal: puzzle.is_open && !puzzle.refutation && step.children.length === 0 ? position.legal : [],
    }),
    move({ move }) {
      table.input.wait(null);
      attempt(move).catch((error) => {
        complain(error);
        table.visit();
      });
    },
    type: attempt,
    shown(step, position) {
      const detail = puzzle.is_open ? (puzzle.why ?? puzzle.task) : `${position.headline} ${position.detail}.`;
      if (step.children.length === 0) table.setStatus(puzzle.headline, detail, puzzle.attempt);
    },
    redraw: () => table.visit(),
  });
  await present(puzzle);
}
