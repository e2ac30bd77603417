// Keeps a line in step with the study that the host has of it.

import { request } from "./api.js";

/** @import {Line, Step} from "./line.js" */
/** @import {Edit, StudyView} from "./types.js" */

/** So long after the last step through the moves, the host is told where the reader is. */
const PLACE_MS = 700;

export class Notebook {
  /** @type {StudyView | null} Null on a free board, until its first move or note. */
  view = null;
  #line;
  #onChange;
  /** @type {Promise<unknown>} Requests go one at a time, so that edits keep their order. */
  #queue = Promise.resolve();
  #waiting = 0;
  #isEditing = false;
  #placeTimer = 0;

  /**
   * @param {Line} line
   * @param {(hostsPlace: Step) => void} onChange It is given the step at which the host has the reader.
   */
  constructor(line, onChange) {
    this.#line = line;
    this.#onChange = onChange;
    addEventListener("beforeunload", (event) => this.#waiting > 0 && this.#isEditing && event.preventDefault());
  }

  /**
   * Keeps the moves that lead to a step. Returns the host's step, unless more is waiting to be kept.
   * @param {Step | null} step With none, it only fetches what was written elsewhere.
   * @param {Edit} [edit]
   */
  save(step, edit) {
    clearTimeout(this.#placeTimer);
    const moves = step?.moves;
    this.#waiting += 1;
    this.#isEditing ||= edit !== undefined;
    const sent = this.#queue.then(async () => {
      try {
        if (!this.view) await this.#begin();
        const view = await request("study", { ...this.#line.source, moves, edit });
        // An earlier answer lacks the moves that have been made since.
        if (this.#waiting > 1) return null;
        this.view = view;
        const hostsPlace = this.#line.adopt(view.steps);
        this.#onChange(hostsPlace);
        return hostsPlace;
      } finally {
        this.#waiting -= 1;
        this.#isEditing &&= this.#waiting > 0;
      }
    });
    this.#queue = sent.catch(() => {});
    return sent;
  }

  /** Discord, or another tab, then opens the study at the step that is shown here. */
  keepPlace() {
    clearTimeout(this.#placeTimer);
    if (this.view) this.#placeTimer = setTimeout(() => this.save(this.#line.current).catch(() => {}), PLACE_MS);
  }

  /** Makes a study of a free board. */
  async #begin() {
    const line = this.#line;
    this.view = await request("study", { ...line.source, moves: line.root.end.moves });
    line.source = { study: this.view?.id };
    history.replaceState(null, "", `/studies/${this.view?.id}`);
  }
}
