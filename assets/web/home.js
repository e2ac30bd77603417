// The first page: one's own games, and every game that can be played.

import { query, request } from "./api.js";
import { fill, html, picture } from "./dom.js";
import { control } from "./icons.js";
import { preferences } from "./preferences.js";
import { main, setHeader, showDialog, wordsOf } from "./shell.js";
import { askToStart } from "./start.js";
import { studyAddress } from "./study.js";
import { say } from "./words.js";

/** @import {Child} from "./dom.js" */
/** @import {Catalogue, GameEntry} from "./types.js" */

export async function showHome() {
  /** @type {Catalogue} */
  const { variants, games, is_local: isLocal } = await request(`catalogue${query({ theme: preferences.theme.get() })}`);
  const cards = (/** @type {boolean} */ areHosted) =>
    variants.filter((variant) => variant.is_hosted === areHosted).map((variant) => card(variant, isLocal));
  const detail = isLocal ? say("motto") : say("how-to-play");
  setHeader("Oddboard", detail, isLocal && control("file", say("open-file"), chooseFile));
  const sections = [
    section(say("in-play"), "entries", games.filter((game) => game.picture).map(entry)),
    section(say("choose-game"), "cards", cards(true)),
    section(say("from-files"), "cards", cards(false)),
    section(say("finished"), "entries", games.filter((game) => !game.picture).map(entry)),
  ];
  fill(main, html("div", { class: "home" }, ...sections));
}

/**
 * @param {string} title
 * @param {string} style
 * @param {Child[]} items
 */
function section(title, style, items) {
  return items.length > 0 && html("section", {}, html("h2", {}, title), html("div", { class: style }, ...items));
}

/** @param {GameEntry} game */
function entry({ id, title, rivals, standing, picture: drawing }) {
  const words = html(
    "div",
    {},
    html("strong", {}, title),
    html("span", {}, standing),
    html("span", { class: "faint" }, rivals),
  );
  return html("a", { class: "entry", href: `/game/${id}` }, drawing && picture(drawing), words);
}

/**
 * @param {Catalogue["variants"][number]} variant
 * @param {boolean} isLocal
 */
function card(variant, isLocal) {
  const { id, title, summary, seats } = variant;
  const face = [picture(variant.picture), html("h3", {}, title), html("p", {}, summary)];
  const link = (/** @type {string} */ page, /** @type {string} */ label) =>
    html("a", { href: `/${page}/${id}`, "aria-label": `${label}: ${title}` }, label);
  return html(
    "article",
    { class: "card", "data-game": id },
    seats.length > 2 && html("span", { class: "badge" }, say("three-players")),
    isLocal
      ? html(
          "button",
          { "aria-label": say("play-game", { title }), click: () => askToStart(variant, { variant: id }) },
          ...face,
        )
      : html("a", { href: `/study/${id}` }, ...face),
    html(
      "nav",
      { "aria-label": title },
      link("rules", say("rules")),
      isLocal && link("puzzle", say("puzzles")),
      link("study", say("study")),
    ),
  );
}

function chooseFile() {
  const problem = html("pre", { role: "alert" });
  const open = async () => {
    const file = input.files?.[0];
    if (!file) return;
    if (!file.name.toLowerCase().endsWith(".toml")) return location.assign(studyAddress(await request("import", file)));
    const variant = await request("files", await file.text());
    dialog.close();
    await showHome();
    askToStart(variant, { variant: variant.id });
  };
  const change = () =>
    open().catch((error) => {
      fill(problem, wordsOf(error));
      // The same file can then be chosen again, once it is mended.
      input.value = "";
    });
  /** @type {HTMLInputElement} */
  const input = html("input", { type: "file", name: "file", accept: ".toml,.pgn", change });
  const words = say("file-kinds");
  const dialog = showDialog(say("open-file"), html("label", { class: "field" }, words, input), problem);
}
