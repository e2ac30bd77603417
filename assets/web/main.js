// Reads the address, and shows its page.

import { showGame } from "./game.js";
import { showHome } from "./home.js";
import { takeLink } from "./link.js";
import { showPuzzle } from "./puzzle.js";
import { showRules } from "./rules.js";
import { buildShell, showFailure, themes, wordsOf } from "./shell.js";
import { showStudy } from "./study.js";
import { guardDoubleTaps } from "./taps.js";

/** @param {() => Promise<void>} show Shows a page that has only pictures, now and in each new theme. */
function inEveryTheme(show) {
  themes.addEventListener("change", show);
  return show();
}

async function showPage() {
  const [, page, name, part] = location.pathname.split("/").map(decodeURIComponent);
  const source = page === "game" ? { game: Number(name) } : { variant: name };
  if (page === "game" || page === "") takeLink(source.game);
  buildShell();
  switch (part ?? page) {
    case "game":
      return showGame(Number(name));
    case "study":
      return showStudy(source);
    case "rules":
      return inEveryTheme(() => showRules(source));
    case "puzzle":
      return showPuzzle(name);
    default:
      return inEveryTheme(showHome);
  }
}

guardDoubleTaps();
if (!document.body.dataset.tooOld) showPage().catch((error) => showFailure(wordsOf(error)));
// A new link to the same game differs only after the `#`, and so would not load the page by itself.
addEventListener("hashchange", () => location.reload());
addEventListener("pageshow", (event) => event.persisted && location.reload());
