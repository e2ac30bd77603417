// What comes after a game: its rematch, or a tournament's next round. The game and its study both show it.

import { prompt } from "./actions.js";
import { request } from "./api.js";
import { control } from "./icons.js";
import { linked } from "./link.js";
import { complain } from "./shell.js";
import { say } from "./words.js";

/** @import {TableView} from "./types.js" */

export class Sequel {
  #id;
  /** @type {TableView["sequel"] | undefined} */
  #view;
  #news = "";
  /** The viewer has agreed to a rematch, and is taken there when it begins. */
  #isAwaited = false;

  /** @param {number} id */
  constructor(id) {
    this.#id = id;
  }

  /** @param {TableView} table */
  update({ sequel, news, is_live: isLive }) {
    this.#view = sequel;
    if (sequel.words || isLive) this.#news = "";
    else if (news.length > 0) [this.#news, this.#isAwaited] = [news.join(" "), false];
    this.#isAwaited ||= sequel.step?.kind === "wait";
    if (this.#isAwaited && sequel.step?.kind === "rematch") this.#go();
  }

  /** It changes when the prompt or the buttons do. */
  get state() {
    return [this.#view, this.#news];
  }

  prompt() {
    const words = this.#view?.words ?? this.#news;
    const decline = () => this.#send({ do: "decline_rematch" }, false);
    const go = { [say("go-there")]: () => this.#go() };
    const answers = {
      offer: {},
      answer: { [say("decline")]: decline, [say("accept")]: () => this.#send({ do: "rematch" }, true) },
      wait: { [say("withdraw")]: decline },
      rematch: go,
      round: go,
    };
    return words !== "" && prompt(words, answers[this.#view?.step?.kind ?? "offer"]);
  }

  buttons() {
    if (this.#view?.step?.kind !== "offer") return [];
    const level = this.#view.next_level;
    const ask = (/** @type {boolean} */ isUp) => () => this.#send({ do: "rematch", level_up: isUp }, true);
    return [
      control("flip", say("rematch"), ask(false), level ? "" : "main"),
      level !== null && control("up", say("next-level", { level }), ask(true), "main"),
    ];
  }

  /**
   * @param {object} command
   * @param {boolean} agrees
   */
  #send(command, agrees) {
    this.#isAwaited = agrees;
    return request(`games/${this.#id}`, command).catch(complain);
  }

  #go() {
    this.#isAwaited = false;
    location.assign(linked(`/game/${this.#view?.step?.game}`));
  }
}
