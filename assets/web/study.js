// A study, on which every seat can be moved: of a game's start, a position, a file or a hosted game.

import { prompt } from "./actions.js";
import { follow, request } from "./api.js";
import { fill, html, refresh } from "./dom.js";
import { showExport } from "./files.js";
import { control } from "./icons.js";
import { LibraryPanel } from "./library.js";
import { Line } from "./line.js";
import { addressOf, linked, studyAddress } from "./link.js";
import { Notebook } from "./notebook.js";
import { askForNotes, commentOn } from "./notes.js";
import { Pen } from "./pen.js";
import { planList } from "./plans.js";
import { preferences } from "./preferences.js";
import { ReviewPanel } from "./review.js";
import { Sequel } from "./sequel.js";
import { complain, setBanner, setHeader, showDialog } from "./shell.js";
import { beginSketch, studyPosition } from "./sketch.js";
import { askToStart } from "./start.js";
import { Table } from "./table.js";
import { say } from "./words.js";

/** @import {Step} from "./line.js" */
/** @import {Answer, Edit, Ply, Pointer, Source, StudyView, TableView} from "./types.js" */

/** @param {Source} source */
export async function showStudy(source) {
  const given = new URLSearchParams(location.search);
  /** @type {StudyView | null} */
  const view = source.variant ? null : await request("study", source);
  const facing = given.has("facing") ? Number(given.get("facing")) : (view?.facing ?? 0);
  const line = new Line(source, { facing, theme: preferences.theme.get() });
  const typed = !view && location.hash.length > 1 ? decodeURIComponent(location.hash.slice(1)).split(",") : [];
  const first = await line.ask(view ? line.adopt(view.steps).moves : typed);
  if (!view) Object.assign(source, { layout: first.board.layout, fen: source.fen ?? first.board.array });
  line.current = line.add(first);
  for (const plies of /** @type {Ply[][]} */ (history.state?.lines ?? [])) line.root.along(plies);
  await new StudyPage(line, first, view).open(given.has("review"));
}

class StudyPage {
  #line;
  #variant;
  #isLocal;
  #table;
  #notebook;
  #review;
  #library;
  #pen;
  #sequel;
  /** @type {TableView | undefined} The hosted game that is studied. */
  #game;
  /** @type {"library" | "pen" | null} What stands in the place of the comment. */
  #tool = null;
  /** @type {{words: string, at: Step} | null} A change to the tree, while it can be undone with one tap. */
  #change = null;
  #isShut = false;
  #panel = html("div", { class: "panel" });
  #comment = html("p");
  #notices = html("div");

  /**
   * @param {Line} line
   * @param {Answer} first
   * @param {StudyView | null} view
   */
  constructor(line, { board, is_local: isLocal }, view) {
    this.#line = line;
    this.#variant = board.variant;
    this.#isLocal = isLocal;
    this.#sequel = new Sequel(line.source.game ?? 0);
    this.#notebook = new Notebook(line, (hostsPlace) => {
      this.#table.renew(line.root.all.includes(line.current) ? line.current : hostsPlace);
      this.#showControls();
    });
    this.#notebook.view = view;
    this.#table = new Table(board, line, {
      turn: (_, position) => ({ legal: position.legal }),
      move: ({ move }) => this.#play(move),
      type: (text) => line.ask(line.current.moves, text).then((answer) => this.#arrive(answer)),
      shown: () => {
        this.#notebook.keepPlace();
        this.#showControls();
      },
      redraw: () => this.#table.visit(),
    });
    this.#review = new ReviewPanel(this.#table, line, () => this.#showControls());
    this.#library = new LibraryPanel(line, {
      armies: board.geometry.armies,
      play: (move) => this.#play(move),
      open: (game) => this.#openGame(game).catch(complain),
    });
    const draw = (/** @type {Pointer[]} */ pointers) => {
      line.current.note.pointers = pointers;
      this.#table.board.point(pointers);
      this.#edit({ pointers });
    };
    this.#pen = this.#isKept
      ? new Pen(this.#table.board, { pointers: () => line.current.note.pointers ?? [], draw })
      : null;
    fill(this.#table.prompts, this.#panel, this.#notices);
  }

  /** Beside the bot, a free board is nobody's. */
  get #isKept() {
    return this.#isLocal || this.#notebook.view !== null;
  }

  /** @param {boolean} startsReview */
  async open(startsReview) {
    if (this.#line.source.game) this.#follow(this.#line.source.game);
    // It may have been written in meanwhile, in Discord or in another tab.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && this.#notebook.view) this.#notebook.save(null).catch(() => {});
    });
    this.#showControls();
    await this.#table.visit();
    if (startsReview) this.#startReview();
  }

  /** @param {number} id */
  #follow(id) {
    follow(() => `games/${id}`, {
      frame: ({ table: game, position }) => {
        setBanner("");
        this.#game = game;
        this.#sequel.update(game);
        const played = this.#line.played.moves.join();
        if (position && position.line.map((ply) => ply.move).join() !== played) {
          this.#notebook.save(this.#line.current).catch(complain);
        }
        this.#showControls();
      },
      offline: setBanner,
      refused: (words) => {
        setBanner(words);
        this.#isShut = true;
        for (const part of [this.#table.prompts, this.#table.actions]) fill(part);
      },
    });
  }

  /** @param {string} move */
  #play(move) {
    this.#table.input.wait(null);
    this.#line.ask([...this.#line.current.moves, move]).then(
      (answer) => this.#arrive(answer),
      (error) => {
        complain(error);
        this.#table.visit();
      },
    );
  }

  /** @param {Answer} answer */
  async #arrive(answer) {
    const step = this.#line.add(answer);
    const kept = this.#isKept ? this.#notebook.save(step).catch(complain) : this.#remember();
    this.#review.judge(step, kept);
    await this.#table.visit(step);
  }

  /** The address holds a free board's main line, and the browser's history its side lines. */
  #remember() {
    const { ends, source, root } = this.#line;
    const lines = ends.map((end) => end.path.map((step) => step.ply));
    history.replaceState({ lines }, "", studyAddress({ ...source, moves: root.end.moves }));
  }

  /**
   * @param {Edit} edit
   * @param {Step} step
   */
  async #edit(edit, step = this.#line.current) {
    const words = edit === "delete" ? say("deleted") : edit === "promote" && say("promoted");
    this.#change = null;
    await this.#notebook.save(edit === "undo" ? null : step, edit).then((hostsPlace) => {
      if (words) this.#change = { words, at: this.#line.current };
      if (edit === "undo" && hostsPlace) this.#table.visit(hostsPlace);
    }, complain);
    this.#showControls();
  }

  /** @param {number} game Beside the bot a link opens no other game, so its moves join the study as a line. */
  async #openGame(game) {
    if (this.#isLocal) return location.assign(`/game/${game}/study`);
    const { source, current } = this.#line;
    const rest = await request(`library/${game}`, { ...source, moves: current.moves });
    const end = this.#line.add(await this.#line.ask([...current.moves, ...rest]));
    const first = end.path[current.path.length];
    this.#tool = null;
    await this.#notebook.save(end);
    await this.#table.visit(first);
  }

  async #startReview() {
    if (this.#line.root.children.length === 0) return complain(say("nothing-to-review"));
    this.#use(null);
    const keep = () => this.#notebook.save(this.#line.current);
    await keep()
      .then(() => this.#review.start())
      .then(keep)
      .catch(complain);
  }

  /** @param {"library" | "pen" | null} tool The one in use is put away. */
  #use(tool) {
    this.#tool = tool === this.#tool ? null : tool;
    if (this.#pen) this.#pen.colour = this.#tool === "pen" ? "green" : null;
    this.#table.input.cancel();
    this.#showControls();
  }

  #showControls() {
    if (this.#isShut) return;
    const { current, source } = this.#line;
    if (this.#change?.at !== current) this.#change = null;
    const [plans, change] = [this.#game?.can?.plans, this.#change?.words];
    refresh(this.#notices, [this.#sequel.state, plans, change], () => [
      change && prompt(change, { [say("undo-edit")]: () => this.#edit("undo") }),
      this.#sequel.prompt(),
      source.game && plans ? planList(source.game, plans) : null,
    ]);
    this.#showHeader();
    this.#showPanel();
    this.#showActions();
  }

  #showHeader() {
    const [{ source }, view] = [this.#line, this.#notebook.view];
    const back = source.game ? control("play", say("game"), linked(`/game/${source.game}`)) : null;
    const detail = [view?.name && this.#variant.title, view?.about].filter(Boolean).join(" · ");
    const rules = control("rules", say("rules"), addressOf(source, "rules"));
    setHeader(view?.name || this.#variant.title, detail || say("studying"), back, rules);
  }

  /** It keeps its height from move to move, so that no button slips from under a finger. */
  #showPanel() {
    const { current, root } = this.#line;
    const names = this.#notebook.view?.names ?? [];
    const clock = (/** @type {number} */ seat) =>
      current.path.findLast((step) => step.ply?.seat === seat && step.note.millis_left != null)?.note.millis_left;
    const players = this.#variant.seats.map((_, seat) => ({ name: names[seat] || null, millis_left: clock(seat) }));
    this.#table.seats.setPlayers(players);
    this.#table.board.point(current.note.pointers ?? []);
    fill(this.#comment, commentOn(current));
    if (this.#tool === "library") this.#library.show(current);
    const hasComments = root.all.some(commentOn);
    const verdict = this.#review.show(current);
    const kind = this.#tool ?? (verdict ? "review" : hasComments && "comment");
    this.#panel.dataset.kind = kind || "";
    refresh(this.#panel, kind, () => [
      kind === "library" && this.#library.element,
      kind === "pen" && this.#pen?.palette(),
      kind === "review" && verdict,
      kind === "comment" && this.#comment,
    ]);
  }

  #showActions() {
    const [game, view] = [this.#game, this.#notebook.view];
    const plans = game?.can?.plans;
    // Beside the bot the computer judges no game that is still being played.
    const canReview = this.#isLocal || (this.#line.source.game ? game?.can_review : this.#isKept);
    const hasLibrary = this.#isLocal || view?.has_library;
    const tool = (/** @type {"library" | "pen"} */ name, /** @type {string} */ label) =>
      Object.assign(
        control(name, label, () => this.#use(name)),
        { name },
      );
    const write = (step = this.#line.current) => askForNotes(step, (edit) => this.#edit(edit, step));
    const [rematch] = this.#sequel.buttons();
    refresh(this.#table.actions, [this.#sequel.state, canReview, Boolean(plans)], () => [
      canReview && control("review", say("review"), () => this.#startReview()),
      this.#isKept && control("note", say("notes"), () => write()),
      this.#isKept && tool("pen", say("arrows")),
      hasLibrary && tool("library", say("library")),
      ...(this.#isKept ? [control("more", say("more"), () => this.#showMore())] : this.#rareActions()),
      plans && control("study", say("keep-plan"), () => this.#keepPlan(), "main"),
      rematch,
    ]);
    for (const button of this.#table.actions.querySelectorAll("button[name]")) {
      button.ariaPressed = String(button.getAttribute("name") === this.#tool);
    }
  }

  #rareActions() {
    const line = this.#line;
    const playFromHere = async () => {
      const { position } = await line.load(line.current);
      askToStart(this.#variant, { ...line.source, moves: line.current.moves }, position.turn ?? 0);
    };
    // A game's link opens no other study.
    const canSetUp = this.#isLocal || !line.source.game;
    const openFen = canSetUp ? (/** @type {string} */ fen) => studyPosition(line.source, fen, this.#isKept) : null;
    const name = this.#notebook.view?.name || this.#variant.id;
    const cut = () => {
      const { current } = line;
      current.parent?.children.splice(current.parent.children.indexOf(current), 1);
      this.#remember();
      this.#table.visit(current.parent ?? current);
    };
    return [
      !this.#isKept && control("close", say("delete"), cut),
      this.#notebook.view?.can_undo && control("undo", say("undo-edit"), () => this.#edit("undo")),
      this.#isLocal && control("play", say("play-on"), () => playFromHere().catch(complain)),
      canSetUp && control("games", say("set-up"), () => beginSketch(line.current.moves, this.#isKept)),
      control("share", say("export"), () => showExport(line, name, openFen).catch(complain)),
    ];
  }

  #showMore() {
    const value = this.#notebook.view?.name ?? "";
    const name = html("input", { name: "name", maxlength: 60, autocomplete: "off", value });
    const close = (/** @type {Event} */ event) => {
      event.preventDefault();
      dialog.close();
    };
    const dialog = showDialog(
      say("study"),
      html("form", { submit: close }, html("label", { class: "field prose" }, say("name"), name)),
      html("div", { class: "list", click: close }, ...this.#rareActions()),
    );
    name.addEventListener("change", () => this.#edit({ name: name.value }));
  }

  #keepPlan() {
    const { current, played, source } = this.#line;
    const line = current.path.includes(played) || !played.parent ? current.moves.slice(played.path.length) : [];
    request(`games/${source.game}`, { do: "keep_plan", line, serial: this.#game?.serial }).catch(complain);
  }
}
