// The players: who each is, what they have taken or hold, and their clocks.

import { fill, html, piecePicture, refresh } from "./dom.js";
import { say } from "./words.js";

/** @import {Pile, Player, Position, Variant} from "./types.js" */

const LOW_MS = 20_000;

/** @param {number} millis As `4:57`, `1:04:57` or `2d 11h`, and with tenths near the end. */
function clockFace(millis) {
  const seconds = Math.floor(millis / 1000);
  const [days, hours, minutes] = [seconds / 86_400, (seconds / 3600) % 24, (seconds / 60) % 60].map(Math.floor);
  const two = (/** @type {number} */ number) => String(number).padStart(2, "0");
  if (days > 0) return say("days", { days, hours });
  if (hours > 0) return `${hours}:${two(minutes)}:${two(seconds % 60)}`;
  return `${minutes}:${two(seconds % 60)}${millis < 10_000 ? `.${Math.floor((millis % 1000) / 100)}` : ""}`;
}

/** @param {Pile} pile */
function pileParts({ icon, count }) {
  return [piecePicture(icon), count > 1 && html("b", {}, String(count))];
}

class Seat {
  who = html("div", { class: "who" });
  clock = html("div", { class: "clock", role: "timer" });
  hand = html("div", { class: "hand", role: "group", "aria-label": say("hand"), "data-empty": say("empty-hand") });
  element = html("section", { class: "seat" }, this.who, this.clock);
  /** @type {Player} */
  player = { name: null };

  /** @param {number} elapsed Since the server read the clock. */
  tick(elapsed) {
    const { millis_left: left, is_running: isRunning } = this.player;
    const now = left == null ? null : Math.max(0, left - (isRunning ? elapsed : 0));
    const face = now === null ? "" : clockFace(now);
    if (face !== this.clock.textContent) fill(this.clock, face);
    this.clock.classList.toggle("running", Boolean(isRunning));
    this.clock.classList.toggle("low", now !== null && now < LOW_MS);
  }
}

export class Seats {
  rivals = html("div", { class: "rivals" });
  own = html("div", { class: "own" });
  #variant;
  #seats;
  /** @type {number | null} When the clocks were read, unless they stand still. */
  #readAt = null;

  /** @param {Variant} variant */
  constructor(variant) {
    this.#variant = variant;
    this.#seats = variant.seats.map((title) => {
      const seat = new Seat();
      seat.element.ariaLabel = title;
      if (variant.has_drops) seat.element.append(seat.hand);
      return seat;
    });
    setInterval(() => this.#tick(), 100);
  }

  /** @param {Player[]} players */
  setPlayers(players) {
    for (const [index, player] of players.entries()) this.#seats[index].player = player;
    this.#readAt = performance.now();
    this.#tick();
  }

  /** Keeps the clocks as they are, while there is no word from the server. */
  stopClocks() {
    this.#readAt = null;
  }

  #tick() {
    if (this.#readAt === null) return;
    for (const seat of this.#seats) seat.tick(performance.now() - this.#readAt);
  }

  /**
   * @param {Position} position
   * @param {number} facing
   * @param {number | null} holder The seat whose hand can be played from.
   */
  show(position, facing, holder) {
    const [own, ...rivals] = [...this.#seats.slice(facing), ...this.#seats.slice(0, facing)].map(
      (seat) => seat.element,
    );
    refresh(this.own, facing, () => [own]);
    refresh(this.rivals, facing, () => rivals);
    for (const [index, seat] of this.#seats.entries()) {
      const { emblem, note, has_won: hasWon, captures, hand } = position.seats[index];
      const [title, { name, rating, departure }] = [this.#variant.seats[index], seat.player];
      seat.element.classList.toggle("on-move", position.turn === index);
      seat.element.classList.toggle("winner", hasWon);
      const facts = [departure ?? (name && title), note, rating].filter(Boolean).join(" · ");
      const taken = captures.map((pile) =>
        html(
          "span",
          { role: "img", "aria-label": say("taken", { count: pile.count, piece: pile.name }) },
          ...pileParts(pile),
        ),
      );
      refresh(seat.who, [emblem, name, facts, captures], () => [
        html("span", { class: "emblem" }, piecePicture(emblem)),
        html("bdi", { class: "name" }, name ?? title),
        html(
          "span",
          { class: "facts" },
          facts && html("span", { title: facts }, facts),
          taken.length > 0 && html("span", { class: "captures" }, ...taken),
        ),
      ]);
      const isHeld = index === holder;
      refresh(seat.hand, [hand, isHeld], () =>
        hand.map((pile) => {
          const attributes = {
            "data-pile": isHeld && pile.source,
            disabled: !isHeld,
            "aria-label": say("held", { piece: pile.name, count: pile.count }),
          };
          return html("button", attributes, ...pileParts(pile));
        }),
      );
    }
  }

  /** @param {string | null} spot */
  select(spot) {
    for (const pile of this.#seats.flatMap((seat) => [...seat.hand.querySelectorAll("button")])) {
      pile.ariaPressed = String(pile.dataset.pile === spot);
    }
  }
}
