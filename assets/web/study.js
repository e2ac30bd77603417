// A free board, on which every seat can be moved: of a game's start, a position, a file or a hosted game.

import { follow, query, request } from "./api.js";
import { html, refresh } from "./dom.js";
import { control } from "./icons.js";
import { Line } from "./line.js";
import { linked } from "./link.js";
import { planList } from "./plans.js";
import { preferences } from "./preferences.js";
import { ReviewPanel } from "./review.js";
import { Sequel } from "./sequel.js";
import { complain, setBanner, setHeader, showDialog } from "./shell.js";
import { askToStart } from "./start.js";
import { Table } from "./table.js";
import { say } from "./words.js";

/** @import {Answer, Ply, Source, TableView} from "./types.js" */

/** @param {Source} source */
export function studyAddress({ variant, fen, layout, moves = [] }) {
  return `/study/${variant}${query({ fen, layout })}${moves.length > 0 ? `#${moves.join(",")}` : ""}`;
}

/** @param {Source} named A hosted game, or a game's id. The address may add a position and moves. */
export async function showStudy(named) {
  const given = new URLSearchParams(location.search);
  const source = named.game ? named : { ...named, fen: given.get("fen"), layout: given.get("layout") };
  const line = new Line(source, { facing: Number(given.get("facing")) || 0, theme: preferences.theme.get() });
  const moves =
    location.hash.length > 1 && !source.game ? decodeURIComponent(location.hash.slice(1)).split(",") : undefined;
  const first = await line.ask(moves);
  const { variant, layout } = first.board;
  source.layout = layout;
  line.current = line.add(first);
  let played = line.current;
  for (const plies of /** @type {Ply[][]} */ (history.state?.lines ?? [])) line.root.along(plies);

  /** The address holds the main line, and the browser's history the side lines, so a reload loses nothing. */
  const remember = () => {
    const ends = line.root.all.filter((step) => step.children.length === 0);
    const lines = ends.map((end) => end.path.map((step) => step.ply));
    history.replaceState({ lines }, "", source.game ? null : studyAddress({ ...source, moves: line.root.end.moves }));
  };

  /** @param {Answer} answer */
  const arrive = async (answer) => {
    const visited = table.visit(line.add(answer));
    remember();
    await visited;
  };

  const table = new Table(first.board, line, {
    turn: (_, position) => ({ legal: position.legal }),
    move({ move }) {
      table.input.wait(null);
      line.ask([...line.current.moves, move]).then(arrive, (error) => {
        complain(error);
        table.visit();
      });
    },
    type: (text) => line.ask(line.current.moves, text).then(arrive),
    shown: (step) => review.show(step),
    redraw: () => table.visit(),
  });
  const review = new ReviewPanel(table, line);
  // Beside the bot the computer judges only games that were played.
  const startReview = () => review.start(first.is_local ? line.root.end : played);

  const playFromHere = async () => {
    const { position } = await line.load(line.current);
    askToStart(variant, { ...source, moves: line.current.moves }, position.turn ?? 0);
  };
  const deleteFromHere = () => {
    const { current } = line;
    if (source.game && played.path.includes(current)) return complain(say("move-stays"));
    current.parent?.children.splice(current.parent.children.indexOf(current), 1);
    remember();
    table.visit(current.parent ?? current);
  };
  const sequel = new Sequel(source.game ?? 0);
  /** @param {number} serial */
  const keepPlan = (serial) => {
    const { path, moves } = line.current;
    const plan = path.includes(played) || !played.parent ? moves.slice(played.path.length) : [];
    request(`games/${source.game}`, { do: "keep_plan", line: plan, serial }).catch(complain);
  };
  /** @param {TableView} [game] */
  const showControls = (game) => {
    const plans = game?.can?.plans;
    const canReview = first.is_local || Boolean(game?.can_review);
    refresh(table.prompts, [sequel.state, plans], () => [
      sequel.prompt(),
      source.game && plans ? planList(source.game, plans) : null,
    ]);
    refresh(table.actions, [sequel.state, canReview, plans && game.serial], () => [
      canReview && control("review", say("review"), startReview),
      first.is_local && control("play", say("play-on"), () => playFromHere().catch(complain)),
      control("close", say("delete"), deleteFromHere),
      control("share", say("export"), () => showExport(line, variant.id).catch(complain)),
      plans && control("study", say("keep-plan"), () => keepPlan(game.serial), "main"),
      sequel.buttons()[0],
    ]);
  };
  showControls();
  if (source.game) {
    follow(() => `games/${source.game}`, {
      frame({ table: game, position }) {
        setBanner("");
        if (position) {
          played = line.promote(line.root.along(position.line));
          table.visit();
        }
        sequel.update(game);
        showControls(game);
      },
      offline: setBanner,
      refused(words) {
        setBanner(words);
        for (const part of [table.prompts, table.actions]) refresh(part, null, () => []);
      },
    });
  }

  const back = source.game ? control("play", say("game"), linked(`/game/${source.game}`)) : null;
  const rules = control(
    "rules",
    say("rules"),
    source.game ? linked(`/game/${source.game}/rules`) : `/rules/${source.variant}`,
  );
  setHeader(variant.title, say("studying"), back, rules);
  table.seats.setPlayers(first.names.map((name) => ({ name })));
  remember();
  await table.visit();
  if (given.has("review")) startReview();
}

/**
 * @param {Line} line
 * @param {string} id
 */
async function showExport(line, id) {
  const { position } = await line.load(line.current);
  const pgn = await request("pgn", { ...line.source, moves: line.current.end.moves });
  const fen = html("input", { value: position.fen, name: "fen", spellcheck: "false" });
  const open = () => location.assign(studyAddress({ variant: id, fen: fen.value.trim() }));
  const href = URL.createObjectURL(new Blob([pgn], { type: "application/x-chess-pgn" }));
  showDialog(
    say("export"),
    html("label", { class: "field" }, say("as-fen"), fen),
    !line.source.game && html("button", { class: "button", click: open }, say("open-fen")),
    html("label", { class: "field" }, say("as-pgn"), html("textarea", { name: "pgn", readonly: true, rows: 8 }, pgn)),
    html("a", { class: "button main", href, download: `${id}.pgn` }, say("save-pgn")),
  ).addEventListener("close", () => URL.revokeObjectURL(href));
}
