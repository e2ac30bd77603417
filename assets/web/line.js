// The moves of a game as a tree, with side lines. The server is asked for the position at each.

import { request } from "./api.js";

/** @import {Answer, Note, Ply, Source, StepView} from "./types.js" */

/** The game after one move, or at its start. */
export class Step {
  /** @type {Step[]} The first goes on with this line, and the others are side lines. */
  children = [];
  /** @type {Promise<Pick<Answer, "board" | "position">> | undefined} */
  answer;
  /** @type {Partial<Note>} What a study has written here. */
  note = {};

  /**
   * @param {Step | null} parent
   * @param {Ply | null} ply
   */
  constructor(parent, ply) {
    this.parent = parent;
    this.ply = ply;
  }

  /** The steps from the first move to this one. */
  get path() {
    const path = [];
    for (let step = /** @type {Step} */ (this); step.parent; step = step.parent) path.push(step);
    return path.reverse();
  }

  get moves() {
    return this.path.flatMap((step) => step.ply?.move ?? []);
  }

  get isOnMainLine() {
    return this.path.every((step) => step.parent?.children[0] === step);
  }

  /** The last step of this line. */
  get end() {
    let step = /** @type {Step} */ (this);
    while (step.children.length > 0) step = step.children[0];
    return step;
  }

  /** @param {Ply[]} plies Are added where they are new. Returns the last. */
  along(plies) {
    let step = /** @type {Step} */ (this);
    for (const ply of plies) {
      let next = step.children.find((child) => child.ply?.move === ply.move);
      if (!next) {
        next = new Step(step, ply);
        step.children.push(next);
      }
      step = next;
    }
    return step;
  }

  /** This step and all that follow from it, each after its parent. */
  get all() {
    const all = [/** @type {Step} */ (this)];
    for (const step of all) all.push(...step.children);
    return all;
  }
}

export class Line {
  root = new Step(null, null);
  current = this.root;

  /**
   * @param {Source} source
   * @param {{facing?: number | null, theme?: string | null}} look
   */
  constructor(source, look) {
    this.source = source;
    this.look = look;
  }

  /** The last step of each line. */
  get ends() {
    return this.root.all.filter((step) => step.children.length === 0);
  }

  /** The last step of the game that is studied. */
  get played() {
    return this.root.all.findLast((step) => step.note.is_played) ?? this.root;
  }

  /**
   * Takes the shape and the notes of the host's study. Returns its current step.
   * @param {StepView[]} views
   */
  adopt(views) {
    const steps = [this.root];
    for (const { parent, ply } of views) if (ply) steps.push(steps[parent].along([ply]));
    for (const [index, step] of steps.entries()) {
      step.note = views[index];
      step.children = [];
      step.parent?.children.push(step);
    }
    return steps[views.findIndex((view) => view.is_current)] ?? this.root;
  }

  /** @param {Line["look"]} look Every position is then drawn anew. */
  setLook(look) {
    this.look = { ...this.look, ...look };
    for (const step of this.root.all) step.answer = undefined;
  }

  /**
   * @param {string[]} [moves]
   * @param {string} [typed] One more move.
   * @returns {Promise<Answer>}
   */
  ask(moves, typed) {
    return request("position", { ...this.source, ...this.look, moves, typed });
  }

  /** @param {Step} step */
  load(step) {
    step.answer ??= this.ask(step.moves).catch((error) => {
      step.answer = undefined;
      throw error;
    });
    return step.answer;
  }

  /** @param {Pick<Answer, "board" | "position">} answer Its moves join the tree. Returns their last step. */
  add(answer) {
    const step = this.root.along(answer.position.line);
    step.answer = Promise.resolve(answer);
    return step;
  }

  /** @param {Step} end The moves that lead to it become the main line. */
  promote(end) {
    for (const step of end.path) step.parent?.children.sort((a, b) => Number(b === step) - Number(a === step));
    return end;
  }

  /** @param {Step} end The moves that lead to it become the only ones. */
  keepOnly(end) {
    end.children = [];
    for (const step of end.path) step.parent?.children.splice(0, Infinity, step);
  }
}
