// A hosted game, as it is played: at one screen, or by a link from Discord.

import { follow, query, request } from "./api.js";
import { html, refresh } from "./dom.js";
import { control } from "./icons.js";
import { Line } from "./line.js";
import { preferences } from "./preferences.js";
import { complain, confirmFirst, setBanner, setHeader, showFailure, tell } from "./shell.js";
import { askToStart } from "./start.js";
import { Table } from "./table.js";
import { say } from "./words.js";

/** @import {Step} from "./line.js" */
/** @import {BoardView, Frame, Move, Position, Powers, TableView} from "./types.js" */

/** A board that is out of sight for this long is closed. */
const HIDDEN_MS = 30_000;
/** How often a player's board says that it is in sight. After five silent seconds the channel calls them as usual. */
const LOOKING_MS = 2000;

/** @param {number} id */
export function showGame(id) {
  const line = new Line({ game: id }, { theme: preferences.theme.get() });
  /** @type {Game | undefined} */
  let game;
  let [disconnect, closing, isConnected] = [() => {}, 0, false];

  const sayLooking = () => {
    const isPlaying = game?.view.is_live && !game.view.is_local && game.view.seat !== null;
    if (isPlaying && isConnected && !document.hidden) request(`games/${id}/looking`, {}).catch(() => {});
  };

  const connect = () => {
    disconnect();
    disconnect = follow(`games/${id}${query(line.look)}`, {
      frame(frame) {
        setBanner("");
        if (frame.board && frame.position) game ??= new Game(id, line, frame.board, frame.table, connect);
        game?.update(frame);
        isConnected = true;
        if (frame.board) sayLooking();
      },
      offline: () => stop(say("offline")),
      refused: (words) => (game ? stop(words) : showFailure(words)),
    });
  };
  const stop = (/** @type {string} */ words) => {
    isConnected = false;
    setBanner(words);
    game?.table.seats.stopClocks();
  };

  document.addEventListener("visibilitychange", () => {
    clearTimeout(closing);
    // A browser has only six connections to a server without TLS, for all its tabs.
    if (document.hidden) closing = setTimeout(() => disconnect(), game?.view.is_local ? 0 : HIDDEN_MS);
    else connect();
  });
  addEventListener("online", connect);
  addEventListener("offline", connect);
  setInterval(sayLooking, LOOKING_MS);
  connect();
}

class Game {
  #id;
  #line;
  #board;
  /** @type {Move | null} A move that is shown, and waits to be confirmed. */
  #unconfirmed = null;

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
    this.view = view;
    this.table = new Table(board, line, {
      turn: (step, position) => this.#turn(step, position),
      move: (move) => this.#move(move),
      type: (text) => this.#type(text),
      touch: (cell) => this.view.can?.touch && this.#act({ do: "touch", cell, serial: this.view.serial }),
      shown: (step, position) => this.#shown(step, position),
      redraw: reconnect,
    });
  }

  /** @param {Frame} frame */
  update({ table: view, board, position }) {
    const line = this.#line;
    const isNews = view.serial !== this.view.serial;
    this.view = view;
    this.table.seats.setPlayers(view.players);
    if (board) {
      this.#board = board;
      line.look = { facing: board.facing, theme: board.theme };
      const study = control("study", say("study"), this.#studyAddress());
      setHeader(board.variant.title, view.terms, study, control("rules", say("rules"), `/game/${this.#id}/rules`));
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
      this.table.visit(isLookingBack ? line.current : end);
    }
    this.#showControls();
  }

  /** Whether several people play at this screen. */
  #isShared() {
    return this.view.is_local && this.view.players.filter((player) => player.level == null).length > 1;
  }

  #studyAddress() {
    return `/game/${this.#id}/study${query({ facing: this.#board.facing })}`;
  }

  /**
   * @param {Step} step
   * @param {Position} position
   */
  #turn(step, position) {
    const { seat, can } = this.view;
    if (step.children.length > 0 || !can) return { legal: [] };
    return position.turn === seat ? { legal: position.legal } : { legal: [], planner: can.premove ? seat : null };
  }

  /**
   * @param {Step} step
   * @param {Position} position
   */
  #shown(step, position) {
    const { seat, players, notice, is_live: isLive } = this.view;
    this.#askToConfirm(null);
    if (step.children.length > 0 || position.turn === null) return;
    if (!isLive) this.table.setStatus(say("stopped"), notice ?? "", "over");
    else if (players[position.turn].level != null) this.table.setStatus(say("thinking"), position.detail, "thinking");
    else if (position.turn === seat && !this.#isShared())
      this.table.setStatus(say("your-move"), position.detail, "own");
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
    const { legal } = this.#turn(end, position);
    if (can?.confirms && legal.length > 0) {
      const meant = (await this.#line.ask(end.moves, text)).position.line.at(-1)?.move;
      const move = legal.find((move) => move.move === meant);
      if (move && serial === this.view.serial) {
        await this.table.visit(end);
        return this.table.input.play(move, false);
      }
    }
    // Where there is a confirmation, this is only a move that the server will refuse, and say why.
    await this.#send({ do: "move", move: text, serial });
  }

  /** @param {Move | null} move */
  #askToConfirm(move) {
    this.#unconfirmed = move;
    this.#showControls();
  }

  /** @param {Move} move */
  #play({ move }) {
    this.#askToConfirm(null);
    this.#send({ do: "move", move, serial: this.view.serial }).catch((error) => {
      complain(error);
      this.table.visit();
    });
  }

  /** @param {object} command */
  #send(command) {
    return request(`games/${this.#id}`, command);
  }

  /** @param {object} command */
  #act(command) {
    return this.#send(command).catch(complain);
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
    const { offers, can, notice, is_live: isLive } = this.view;
    const move = this.#unconfirmed;
    refresh(this.table.prompts, [offers, move, isLive && notice, !can], () => [
      isLive && notice && prompt(notice, {}),
      move &&
        prompt(say("play-this"), {
          [say("cancel")]: () => this.table.visit(),
          [say("confirm")]: () => this.#play(move),
        }),
      ...offers.map(({ id, words, is_agreed: isAgreed }) => {
        const answer = (/** @type {boolean} */ accepts) => () => this.#act({ do: "answer", offer: id, accepts });
        return prompt(
          words,
          !can
            ? {}
            : isAgreed
              ? { [say("withdraw")]: answer(false) }
              : { [say("decline")]: answer(false), [say("accept")]: answer(true) },
        );
      }),
    ]);
    const buttons = can && [can.hint === null, can.gift, can.claim, can.resign];
    refresh(this.table.actions, [buttons, isLive], () => (can ? this.#powers(can) : isLive ? [] : this.#afterwards()));
    for (const power of /** @type {const} */ (["hint", "undo", "draw"])) {
      this.table.actions.querySelector(`[name=${power}]`)?.toggleAttribute("disabled", !can?.[power]);
    }
  }

  /** @param {Powers} can */
  #powers(can) {
    const offer = (/** @type {string} */ kind) => () => this.#act({ do: "offer", kind });
    const question = this.#isShared() ? say("end-as-draw") : say("offer-draw");
    const resign = () => this.#act({ do: "resign", told: can.resign.told });
    /** @type {(name: string, label: string, click: () => unknown) => HTMLElement} */
    const named = (name, label, click) => Object.assign(control(name, label, click), { name });
    return [
      can.hint !== null && named("hint", say("hint"), () => this.#hint().catch(complain)),
      named("undo", say("undo"), offer("takeback")),
      named("draw", say("draw"), () => confirmFirst(say("draw"), question, offer("draw"))),
      can.gift && control("time", can.gift, () => this.#act({ do: "give_time" })),
      can.claim && control("time", say("claim"), () => this.#act({ do: "claim" })),
      control("resign", say("resign"), () => confirmFirst(say("resign"), can.resign.question, resign)),
    ];
  }

  #afterwards() {
    const { variant } = this.#board;
    return [
      control("review", say("review"), `${this.#studyAddress()}&review`, "main"),
      this.view.is_local && control("play", say("play-again"), () => askToStart(variant, { variant: variant.id })),
    ];
  }
}

/**
 * @param {string} words
 * @param {Record<string, () => unknown>} answers The last of several is the one that agrees.
 */
function prompt(words, answers) {
  const buttons = Object.entries(answers).map(([label, click], index) =>
    html("button", { class: index > 0 ? "button main" : "button", click }, label),
  );
  return html("div", { class: "prompt" }, html("p", {}, words), ...buttons);
}
