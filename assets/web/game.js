// A hosted game, as it is played: at one screen, or by a link from Discord.

import { playerButtons, prompt } from "./actions.js";
import { follow, request } from "./api.js";
import { html, refresh } from "./dom.js";
import { control } from "./icons.js";
import { Line } from "./line.js";
import { addressOf, keepLink, linked, query } from "./link.js";
import { preferences } from "./preferences.js";
import { Sequel } from "./sequel.js";
import { announce, complain, setBanner, setHeader, showFailure, tell } from "./shell.js";
import { askToStart } from "./start.js";
import { Table } from "./table.js";
import { say } from "./words.js";

/** @import {Step} from "./line.js" */
/** @import {BoardView, Frame, Move, Position, TableView} from "./types.js" */

/** How often a player's board says that it is in sight. After five silent seconds the channel calls them as usual. */
const LOOKING_MS = 2000;
/** How long a move by post is shown before the next game is. */
const ONWARD_MS = 700;

/** @param {number} id */
export function showGame(id) {
  const line = new Line({ game: id }, { theme: preferences.theme.get() });
  /** @type {Game | undefined} */
  let game;
  let isConnected = false;
  const sayLooking = () => {
    const isPlaying = game?.view.is_live && !game.view.is_local && game.view.seat !== null;
    if (isPlaying && isConnected && !document.hidden) request(`games/${id}/looking`, {}).catch(() => {});
  };
  const stop = (/** @type {string} */ words) => {
    isConnected = false;
    setBanner(words);
    game?.table.seats.stopClocks();
  };
  const reconnect = follow(() => `games/${id}${query(line.look)}`, {
    frame(frame) {
      setBanner("");
      if (frame.board && frame.position) game ??= new Game(id, line, frame.board, frame.table, reconnect);
      game?.update(frame);
      isConnected = true;
      if (!frame.board) return;
      keepLink(id, frame.table.leads_on);
      sayLooking();
    },
    offline: stop,
    refused(words) {
      if (!game) return showFailure(words);
      game.close();
      stop(words);
    },
  });
  setInterval(sayLooking, LOOKING_MS);
}

class Game {
  #id;
  #line;
  #board;
  #sequel;
  /** @type {Move | null} A move that is shown, and waits to be confirmed. */
  #unconfirmed = null;
  /** @type {Position | null} The latest, while it is the one that is shown. */
  #present = null;
  /** What someone has done since the last move. */
  #news = "";

  /**
   * @param {number} id
   * @param {Line} line
   * @param {BoardView} board
   * @param {TableView} view
   * @param {() => void} reconnect
   */
  constructor(id, line, board, view, reconnect) {
    this.#id = id;
    this.#line = line;
    this.#board = board;
    this.#sequel = new Sequel(id);
    this.view = view;
    this.table = new Table(board, line, {
      style: "played",
      turn: (step, position) => this.#turn(step, position),
      move: (move) => this.#move(move),
      type: (text) => this.#type(text),
      touch: (cell) => this.view.can?.touch && this.#act({ do: "touch", cell, serial: this.view.serial }),
      shown: (step, position) => {
        this.#present = step.children.length === 0 ? position : null;
        this.#askToConfirm(null);
      },
      redraw: reconnect,
    });
  }

  /** @param {Frame} frame */
  update({ table: view, board, position }) {
    const line = this.#line;
    const isNews = view.serial !== this.view.serial;
    if (isNews || view.news.length > 0 || view.offers.length > 0) this.#news = view.news.join(" ");
    if (view.news.length > 0) announce(this.#news);
    this.view = view;
    this.#sequel.update(view);
    this.table.seats.setPlayers(view.players);
    if (board) {
      this.#board = board;
      line.look = { facing: board.facing, theme: board.theme };
      setHeader(
        board.variant.title,
        view.terms,
        view.leads_on && !view.is_local && control("games", say("your-games"), linked("/")),
        control("study", say("study"), this.#studyAddress()),
        control("rules", say("rules"), addressOf({ game: this.#id }, "rules")),
      );
    }
    if (position) {
      const wasFollowing = line.current.children.length === 0;
      const end = line.add({ board: this.#board, position });
      // After a takeback, a move made ahead would answer another position than was meant.
      if (end.children.length > 0) this.table.input.cancel();
      line.keepOnly(end);
      const isOwnTurn = view.seat !== null && position.turn === view.seat;
      const isLookingBack = !wasFollowing && end.path.includes(line.current) && !(isNews && isOwnTurn);
      document.title = `${isOwnTurn && !view.is_local ? `${say("your-move")} · ` : ""}${this.#board.variant.title} · Oddboard`;
      this.#present = null;
      this.table.visit(isLookingBack ? line.current : end);
    }
    this.#showControls();
  }

  /** The link has ended, so nothing more can be done with it. */
  close() {
    const sequel = { words: null, step: null, next_level: null };
    const ended = {
      can: null,
      can_review: false,
      is_watching: false,
      is_local: false,
      seat: null,
      offers: [],
      news: [],
    };
    const players = this.view.players.map((player) => ({ ...player, is_running: false }));
    this.update({ table: { ...this.view, ...ended, sequel, players } });
    setHeader(this.#board.variant.title, this.view.terms);
    this.table.input.cancel();
    this.table.visit();
  }

  /** @param {boolean} [isReview] */
  #studyAddress(isReview) {
    return addressOf({ game: this.#id }, "study", { facing: this.#board.facing, review: isReview ? "" : null });
  }

  /**
   * @param {Step} step
   * @param {Position} position
   */
  #turn(step, position) {
    const { seat, can } = this.view;
    if (step.children.length > 0 || !can || seat === null) return { legal: [] };
    if (position.turn === seat) return { legal: position.legal };
    return can.premove ? { legal: [], planner: seat, premoves: position.premoves?.[seat] } : { legal: [] };
  }

  #showStatus() {
    const { seat, players, notice, can, is_live: isLive } = this.view;
    if (!this.#present) return;
    const { turn, headline, detail } = this.#present;
    const remark = (isLive && this.#news) || notice;
    if (turn === null) this.table.setStatus(headline, [detail, remark].filter(Boolean).join(". "), "over");
    else if (!isLive) this.table.setStatus(say("stopped"), remark ?? "", "over");
    else if (players[turn].level != null) this.table.setStatus(say("thinking"), remark ?? detail, "thinking");
    else if (turn === seat && can?.resign.length === 1) this.table.setStatus(say("your-move"), remark ?? detail, "own");
    else this.table.setStatus(headline, remark ?? detail, "");
  }

  /** @param {Move} move */
  #move(move) {
    const { seat, can } = this.view;
    this.table.input.wait(can?.premove ? seat : null);
    if (can?.confirms) this.#askToConfirm(move);
    else this.#play(move);
  }

  /** @param {string} text A typed move is shown and confirmed as a tapped one is. */
  async #type(text) {
    const { serial, can } = this.view;
    const end = this.#line.root.end;
    const { position } = await this.#line.load(end);
    const { legal, planner } = this.#turn(end, position);
    if (planner != null) {
      const move = await request(`games/${this.#id}/premove`, text);
      await this.table.visit(this.#line.root.end);
      return this.table.input.plan(move);
    }
    if (can?.confirms && legal.length > 0) {
      const meant = (await this.#line.ask(end.moves, text)).position.line.at(-1)?.move;
      const move = legal.find((move) => move.move === meant);
      if (move && serial === this.view.serial) {
        await this.table.visit(end);
        return this.table.input.play(move, false);
      }
    }
    // Where there is a confirmation, this is only a move that the server will refuse, and say why.
    await this.#sendMove(text, serial);
  }

  /** @param {Move | null} move */
  #askToConfirm(move) {
    this.#unconfirmed = move;
    this.#showControls();
  }

  /** @param {Move} move */
  #play({ move }) {
    this.#askToConfirm(null);
    this.#sendMove(move, this.view.serial).catch((error) => {
      complain(error);
      this.table.visit();
    });
  }

  /**
   * @param {string} move
   * @param {number} serial
   */
  async #sendMove(move, serial) {
    await request(`games/${this.#id}`, { do: "move", move, serial });
    const { is_fast: isFast, is_local: isLocal, leads_on: leadsOn } = this.view;
    if (leadsOn && !isFast && !isLocal) setTimeout(() => this.#goOnward().catch(() => {}), ONWARD_MS);
  }

  /** To the most urgent game that waits for the player, unless this one has just ended or waits for them again. */
  async #goOnward() {
    /** @type {number[]} */
    const waiting = await request("waiting");
    if (this.view.is_live && waiting.length > 0 && !waiting.includes(this.#id)) {
      location.assign(linked(`/game/${waiting[0]}`));
    }
  }

  /** @param {object} command */
  #act(command) {
    return request(`games/${this.#id}`, command).catch(complain);
  }

  async #hint() {
    const { serial } = this.view;
    /** @type {Move} */
    const move = await request(`games/${this.#id}/hint`, {});
    if (serial !== this.view.serial) return;
    await this.table.visit(this.#line.root.end);
    this.table.board.advise(move);
    tell(say("advice", { words: move.choice?.words ?? move.move }));
  }

  #showControls() {
    const { offers, can, is_live: isLive, is_watching: isWatching, can_review: canReview } = this.view;
    const move = this.#unconfirmed;
    this.#showStatus();
    this.table.typing.hidden = !can;
    refresh(this.table.prompts, [offers, move, !can, this.#sequel.state], () => [
      move &&
        prompt(say("play-this"), {
          [say("cancel")]: () => this.table.visit(),
          [say("confirm")]: () => this.#play(move),
        }),
      ...offers.map(({ id, words, is_agreed: isAgreed }) => {
        const answer = (/** @type {boolean} */ accepts) => () => this.#act({ do: "answer", offer: id, accepts });
        const choice = { [say("decline")]: answer(false), [say("accept")]: answer(true) };
        return prompt(words, !can ? {} : isAgreed ? { [say("withdraw")]: answer(false) } : choice);
      }),
      this.#sequel.prompt(),
    ]);
    const buttons = can && [can.hint === null, can.gift, can.claim, can.resign, can.plans?.length];
    refresh(this.table.actions, [buttons, isLive, isWatching, canReview, this.#sequel.state], () => this.#buttons());
    for (const power of /** @type {const} */ (["hint", "undo", "draw"])) {
      this.table.actions.querySelector(`[name=${power}]`)?.toggleAttribute("disabled", !can?.[power]);
    }
  }

  #buttons() {
    const { can, is_live: isLive, is_local: isLocal, is_watching: isWatching, can_review: canReview } = this.view;
    const { variant } = this.#board;
    if (can) {
      const [act, hint] = [this.#act.bind(this), () => this.#hint().catch(complain)];
      return playerButtons(can, { act, hint, study: this.#studyAddress(), sides: variant.seats });
    }
    return [
      isWatching && html("p", { class: "faint" }, say("watching")),
      canReview && control("review", say("review"), this.#studyAddress(true)),
      isLocal && !isLive && control("play", say("new-game"), () => askToStart(variant, { variant: variant.id })),
      ...this.#sequel.buttons(),
    ];
  }
}
