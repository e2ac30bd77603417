// The first page: one's own games, and every game that can be played.

import { request } from "./api.js";
import { fill, html, picture } from "./dom.js";
import { chooseFile } from "./files.js";
import { control, iconButton } from "./icons.js";
import { addressOf, linked, query } from "./link.js";
import { preferences } from "./preferences.js";
import { complain, confirmFirst, main, setHeader } from "./shell.js";
import { askToStart } from "./start.js";
import { language, say } from "./words.js";

/** @import {Child} from "./dom.js" */
/** @import {Catalogue, GameEntry} from "./types.js" */

/** So many games of a list are shown until the rest are asked for. */
const FEW = 3;

export async function showHome() {
  /** @type {Catalogue} */
  const {
    variants,
    games,
    studies,
    is_local: isLocal,
  } = await request(`catalogue${query({ theme: preferences.theme.get() })}`);
  const cards = (/** @type {boolean} */ areHosted) =>
    variants.filter((variant) => variant.is_hosted === areHosted).map((variant) => card(variant, isLocal));
  const detail = isLocal ? say("motto") : say("how-to-play");
  const open = () => chooseFile((variant) => showHome().then(() => askToStart(variant, { variant: variant.id })));
  setHeader("Oddboard", detail, isLocal && control("file", say("open-file"), open));
  const download = html("a", { class: "button", href: "/api/games.pgn", download: "games.pgn" }, say("games-as-pgn"));
  const [inPlay, finished] = [false, true].map((hasEnded) =>
    games.filter((game) => (game.ended_at !== null) === hasEnded).map((game) => entry(game, isLocal)),
  );
  const sections = [
    section(say("in-play"), "entries", inPlay, isLocal ? FEW : Infinity),
    section(say("finished"), "entries", finished, FEW, isLocal && download),
    section(say("studies"), "entries", studies.map(studyEntry), FEW),
    section(say("choose-game"), "cards", cards(true)),
    section(
      say("from-files"),
      "cards",
      cards(false),
      Infinity,
      isLocal && control("note", say("write-game"), "/workshop"),
    ),
  ];
  fill(main, html("div", { class: "home" }, ...sections));
}

/**
 * @param {string} title
 * @param {string} style
 * @param {Child[]} items
 * @param {number} [most]
 * @param {Child} [extra]
 */
function section(title, style, items, most = Infinity, extra = null) {
  const list = html("div", { class: style }, ...items.slice(0, most));
  const click = () => {
    fill(list, ...items)
      .children[most].querySelector("a")
      ?.focus();
    more.remove();
  };
  const more = html("button", { class: "button", click }, say("show-all", { count: items.length }));
  const heading = html("div", { class: "heading" }, html("h2", {}, title), extra, items.length > most && more);
  return items.length > 0 && html("section", {}, heading, list);
}

/** @param {number} moment As `3 hours ago` or `in 2 days`. */
function relative(moment) {
  const minutes = (moment - Date.now()) / 60_000;
  const format = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
  if (Math.abs(minutes) < 1) return format.format(0, "second");
  if (Math.abs(minutes) < 60) return format.format(Math.trunc(minutes), "minute");
  if (Math.abs(minutes) < 48 * 60) return format.format(Math.trunc(minutes / 60), "hour");
  return format.format(Math.trunc(minutes / 1440), "day");
}

/**
 * @param {string} title
 * @param {string} question
 * @param {string} path
 */
function removal(title, question, path) {
  const remove = () => request(`${path}/remove`, {}).then(showHome).catch(complain);
  return iconButton("remove", say("remove-named", { title }), () => confirmFirst(say("remove"), question, remove));
}

/**
 * @param {GameEntry} game
 * @param {boolean} isLocal
 */
function entry({ id, title, rivals, standing, picture: drawing, deadline, ...game }, isLocal) {
  const when = deadline ? say("due", { when: relative(deadline) }) : game.ended_at && relative(game.ended_at);
  const words = html(
    "div",
    {},
    html("strong", {}, title),
    html("span", { class: game.is_own_turn && "own-turn" }, standing),
    html("span", { class: "faint" }, html("bdi", {}, rivals), when ? ` · ${when}` : null),
  );
  return html(
    "div",
    { class: "entry" },
    html("a", { href: linked(`/game/${id}`) }, drawing && picture(drawing), words),
    isLocal && removal(title, say("ask-remove-game", { title }), `games/${id}`),
  );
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
    variant.is_own && removal(title, say("ask-remove-file", { title }), `files/${id}`),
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
      isLocal && !variant.is_hosted && link("workshop", say("edit")),
    ),
  );
}

/** @param {Catalogue["studies"][number]} study */
function studyEntry({ id, title, size }) {
  const words = html("div", {}, html("strong", {}, html("bdi", {}, title)), html("span", { class: "faint" }, size));
  return html(
    "div",
    { class: "entry" },
    html("a", { href: addressOf({ study: id }) }, words),
    removal(title, say("ask-remove-study", { title }), `studies/${id}`),
  );
}
