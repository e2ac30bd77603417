// Reads the address, and shows its page.

import { showExercise } from "./exercise.js";
import { showGame } from "./game.js";
import { showHome } from "./home.js";
import { takeLink } from "./link.js";
import { showPuzzle } from "./puzzle.js";
import { showRules } from "./rules.js";
import { buildShell, showFailure, themes, wordsOf } from "./shell.js";
import { showSketch } from "./sketch.js";
import { showStudy } from "./study.js";
import { guardDoubleTaps } from "./taps.js";

/** @param {() => Promise<void>} show Shows a page that has only pictures, now and in each new theme. */
function inEveryTheme(show) {
  themes.addEventListener("change", show);
  return show();
}

async function showPage() {
  const [, page, name, part] = location.pathname.split("/").map(decodeURIComponent);
  const given = new URLSearchParams(location.search);
  const free = { variant: name, fen: given.get("fen"), layout: given.get("layout") };
  /** @type {import("./types.js").Source} */
  const source = { game: { game: Number(name) }, studies: { study: Number(name) } }[page] ?? free;
  if (!source.variant) takeLink(source.game);
  buildShell();
  switch (part ?? page) {
    case "game":
      return showGame(Number(name));
    case "study":
    case "studies":
      return history.state?.sketching ? inEveryTheme(() => showSketch(source)) : showStudy(source);
    case "rules": {
      const number = Number(given.get("page")) || 0;
      return given.has("exercise") ? showExercise(source, number) : inEveryTheme(() => showRules(source, number));
    }
    case "workshop":
      return (await import("./workshop.js")).showWorkshop(name);
    case "puzzle":
      return showPuzzle(name);
    default:
      return inEveryTheme(showHome);
  }
}

guardDoubleTaps();
if (!document.body.dataset.tooOld) showPage().catch((error) => showFailure(wordsOf(error)));
// A new link to the same game differs only after the `#`, and leaving a sketch not at all, so neither loads a page.
addEventListener("popstate", () => location.reload());
addEventListener("pageshow", (event) => event.persisted && location.reload());
