// Opening a PGN or a game file, and taking a study away as PGN.

import { request } from "./api.js";
import { fill, html } from "./dom.js";
import { showDialog, wordsOf } from "./shell.js";
import { say } from "./words.js";

/** @import {Line} from "./line.js" */
/** @import {StudyView, Variant} from "./types.js" */

/** @param {(variant: Variant) => unknown} onGameFile */
export function chooseFile(onGameFile) {
  const [problem, games] = [html("pre", { role: "alert" }), html("div", { class: "list" })];
  const report = (/** @type {unknown} */ error) => fill(problem, wordsOf(error)).scrollIntoView({ block: "nearest" });

  /** @param {string} path Of one game of the file. */
  const study = async (path) => {
    /** @type {StudyView} */
    const { id, omissions } = await request(path, {});
    const href = `/studies/${id}`;
    if (omissions.length === 0) return location.assign(href);
    const notices = omissions.map((words) => html("p", { role: "alert" }, words));
    showDialog(say("open-file"), ...notices, html("a", { class: "button main", href }, say("study")));
  };
  /** @param {File} file */
  const open = async (file) => {
    if (file.name.toLowerCase().endsWith(".toml")) {
      const variant = await request("files", await file.text());
      dialog.close();
      return onGameFile(variant);
    }
    /** @type {[number, string[]]} */
    const [id, labels] = await request("import", file);
    if (labels.length === 1) return study(`import/${id}/0`);
    const buttons = labels.map((label, index) => {
      const click = () => study(`import/${id}/${index}`).catch(report);
      return html("button", { class: "button", click }, `${index + 1}. ${label}`);
    });
    fill(games, html("h3", {}, say("which-game")), ...buttons);
  };
  const change = () => {
    const file = input.files?.[0];
    for (const part of [problem, games]) fill(part);
    if (!file) return;
    open(file).catch((error) => {
      report(error);
      // The same file can then be chosen again, once it is mended.
      input.value = "";
    });
  };
  /** @type {HTMLInputElement} */
  const input = html("input", { type: "file", name: "file", accept: ".toml,.pgn", change });
  const field = html("label", { class: "field" }, say("file-kinds"), input);
  const dialog = showDialog(say("open-file"), field, problem, games);
}

/**
 * @param {Line} line
 * @param {string} name Of the file, without its ending.
 * @param {((fen: string) => Promise<void>) | null} openFen
 */
export async function showExport(line, name, openFen) {
  const { position } = await line.load(line.current);
  const free = line.source.variant ? { moves: line.root.end.moves, lines: line.ends.map((end) => end.moves) } : {};
  const pgn = await request("pgn", { ...line.source, ...free });
  const fen = html("input", { value: position.fen, name: "fen", spellcheck: "false" });
  const problem = html("p", { role: "alert" });
  const open = () => openFen?.(fen.value.trim()).catch((error) => fill(problem, wordsOf(error)));
  const href = URL.createObjectURL(new Blob([pgn], { type: "application/x-chess-pgn" }));
  showDialog(
    say("export"),
    html("label", { class: "field" }, say("as-fen"), fen),
    problem,
    openFen && html("button", { class: "button", click: open }, say("open-fen")),
    html("label", { class: "field" }, say("as-pgn"), html("textarea", { name: "pgn", readonly: true, rows: 8 }, pgn)),
    html("a", { class: "button main", href, download: `${name}.pgn` }, say("save-pgn")),
  ).addEventListener("close", () => URL.revokeObjectURL(href));
}
