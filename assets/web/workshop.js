// Writing a game file beside its board. The browser keeps the text until it is saved.

import { readEvents, request } from "./api.js";
import { fill, html, picture, piecePicture, refresh, svg } from "./dom.js";
import { Editor } from "./editor.js";
import { control } from "./icons.js";
import { preferences, storedDraft } from "./preferences.js";
import { complain, confirmFirst, main, setHeader, tell, themes, wordsOf } from "./shell.js";
import { askToStart } from "./start.js";
import { say } from "./words.js";

/** @import {Child} from "./dom.js" */
/** @import {Draft, FileFault, Focus, Variant} from "./types.js" */

/** The board follows once typing has paused for this long. */
const PAUSE_MS = 200;

/** @param {string} [from] The game whose file it begins with. */
export async function showWorkshop(from = "") {
  const saved = await request("workshop/begin", from || null);
  new Workshop(from, saved);
}

/** @param {string} text Keys stand in backticks. */
function paragraph(text, style = "") {
  const parts = text.split("`").map((part, index) => (index % 2 === 0 ? part : html("code", {}, part)));
  return html("p", { class: style }, ...parts);
}

class Workshop {
  #from;
  #saved;
  #editor;
  /** @type {Focus} */
  #focus = {};
  /** @type {Promise<Draft | null>} What the host says of the text as it now is. */
  #verdict = Promise.resolve(null);
  #timer = 0;
  /** @type {AbortController | null} */
  #testing = null;
  #status = html("div", { class: "verdict", role: "status" });
  #board = html("div", { class: "draft" });
  #views = html("div", { class: "views" });
  #cell = html("label", { class: "cell" });
  #actions = html("div", { class: "commands" });
  #balance = html("div", { class: "report" });
  #facts = html("div", { class: "report" });

  /**
   * @param {string} from
   * @param {string} saved
   */
  constructor(from, saved) {
    this.#from = from;
    this.#saved = saved;
    this.#editor = new Editor(storedDraft(from).get() || saved, () => {
      storedDraft(this.#from).set(this.#editor.text);
      this.#testing?.abort();
      fill(this.#balance);
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#look(), PAUSE_MS);
    });
    const writing = html("section", {}, this.#editor.element, this.#status, this.#actions, this.#balance);
    const looking = html("section", {}, this.#board, this.#views, this.#cell, this.#facts);
    fill(main, html("div", { class: "workshop" }, writing, looking));
    setHeader(say("workshop"), say("workshop-motto"));
    themes.addEventListener("change", () => this.#look());
    this.#offer();
    this.#look();
  }

  /** @param {Focus} [focus] */
  #look(focus = this.#focus) {
    clearTimeout(this.#timer);
    this.#focus = focus;
    const question = { source: this.#editor.text, ...focus, theme: preferences.theme.get() };
    const answer = request("workshop", question).catch((error) => ({
      fault: { line: null, span: [0, 0], fault: wordsOf(error), mend: "" },
    }));
    /** @type {Promise<Draft | null>} */
    const verdict = answer.then(({ draft, fault }) => {
      if (verdict === this.#verdict) this.#show(draft ?? null, fault ?? null);
      return draft ?? null;
    });
    this.#verdict = verdict;
    return verdict;
  }

  /**
   * With a fault, the last sound board stays, dimmed.
   * @param {Draft | null} draft
   * @param {FileFault | null} fault
   */
  #show(draft, fault) {
    this.#editor.mark(fault);
    for (const part of [this.#board, this.#views, this.#cell, this.#facts]) part.inert = !draft;
    if (fault) {
      const place = fault.line && html("strong", {}, say("line", { line: fault.line }));
      const words = [place || null, paragraph(fault.fault), paragraph(fault.mend, "faint")];
      fill(this.#status, html("button", { class: "fault", click: () => this.#editor.goTo(fault) }, ...words));
    }
    if (!draft) return;
    const [sound, ...facts] = draft.facts;
    fill(this.#status, paragraph(sound, "good"), ...draft.warnings.map((words) => paragraph(words, "warning")));
    fill(this.#facts, ...facts.map((words) => paragraph(words)));
    this.#drawBoard(draft);
    this.#drawViews(draft);
  }

  /** @param {Draft} draft */
  #drawBoard({ drawing, alt, geometry, seat, piece, cell }) {
    const choose = (/** @type {string} */ cell) => this.#look({ seat, piece, cell });
    const board = picture(drawing, alt);
    for (const { name, label, corners } of geometry.cells) {
      const click = () => choose(name);
      board.append(svg("polygon", { points: corners, "data-cell": name, click }, svg("title", {}, label)));
    }
    fill(this.#board, board);
    const cells = geometry.cells.map(({ name, label }) => [name, label]);
    refresh(this.#cell, cells, () => {
      const options = cells.map(([value, label]) => html("option", { value }, label));
      /** @param {{target: HTMLSelectElement}} event */
      const change = ({ target }) => this.#look({ ...this.#focus, zone: null, cell: target.value });
      return [say("moves-from"), html("select", { name: "cell", change }, html("option"), ...options)];
    });
    for (const list of this.#cell.querySelectorAll("select")) list.value = cell ?? "";
  }

  /** @param {Draft} draft */
  #drawViews({ variant, kinds, zones, seat, piece, cell }) {
    const { zone = null } = this.#focus;
    const hadFocus = [...this.#views.children].findIndex((button) => button.matches(":focus"));
    /**
     * @param {Child} face
     * @param {boolean} isShown
     * @param {Focus} focus
     * @param {string} [title]
     */
    const view = (face, isShown, focus, title) => {
      const meaning = { title, "aria-label": title, "aria-pressed": String(isShown) };
      return html("button", { class: "button", ...meaning, click: () => this.#look(focus) }, face);
    };
    fill(
      this.#views,
      view(say("array"), !piece && zone === null, { seat }),
      ...kinds.map((it) => view(piecePicture(it.icon), it.letter === piece, { seat, cell, piece: it.letter }, it.name)),
      ...zones.map((key, index) => view(html("code", {}, key), !piece && index === zone, { seat, zone: index })),
      ...variant.seats.map((name, index) =>
        view(name, index === seat, { seat: index, piece, zone, cell: piece && cell }),
      ),
    );
    /** @type {HTMLElement | undefined} */ (this.#views.children[hadFocus])?.focus();
  }

  #offer() {
    const play = (/** @type {Variant} */ variant) =>
      document.querySelector("dialog") ?? askToStart(variant, { variant: variant.id });
    const read = (/** @type {Variant} */ variant) => location.assign(`/rules/${variant.id}`);
    const restore = () => {
      storedDraft(this.#from).set("");
      location.reload();
    };
    fill(
      this.#actions,
      control("play", say("play"), () => this.#save(play), "main"),
      this.#testing
        ? control("close", say("stop-test"), () => this.#testing?.abort())
        : control("review", say("test-balance"), () => this.#test()),
      control("file", say("save"), () => this.#save(({ title }) => tell(say("saved", { title })))),
      control("share", say("download"), () => this.#download()),
      control("rules", say("rules"), () => this.#save(read)),
      control("undo", say("discard"), () =>
        this.#editor.text === this.#saved ? restore() : confirmFirst(say("discard"), say("ask-discard"), restore),
      ),
    );
  }

  /** @param {(variant: Variant) => void} then */
  async #save(then) {
    const [source, draft] = [this.#editor.text, await this.#look()];
    if (!draft) return tell(say("mend-first"));
    const save = async () => {
      /** @type {Variant} */
      const variant = await request("files", source);
      storedDraft(this.#from).set("");
      [this.#from, this.#saved] = [variant.id, source];
      storedDraft(this.#from).set(this.#editor.text === source ? "" : this.#editor.text);
      history.replaceState(null, "", `/workshop/${variant.id}`);
      then(variant);
    };
    const { id, title } = draft.variant;
    if (!draft.replaces || id === this.#from) return save().catch(complain);
    if (document.querySelector("dialog")) return;
    confirmFirst(say("replace"), say("ask-replace", { title }), () => save().catch(complain));
  }

  async #download() {
    const href = URL.createObjectURL(new Blob([this.#editor.text], { type: "application/toml" }));
    html("a", { href, download: `${(await this.#verdict)?.variant.id ?? "game"}.toml` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  async #test() {
    if (this.#testing) return;
    const testing = new AbortController();
    this.#testing = testing;
    if (await this.#look()) {
      this.#offer();
      fill(this.#balance, paragraph(say("testing")));
      const report = (/** @type {string[]} */ lines) => fill(this.#balance, ...lines.map((line) => paragraph(line)));
      const events = readEvents("workshop/test", this.#editor.text, report, testing.signal);
      await events.catch((error) => testing.signal.aborted || complain(error));
    } else tell(say("mend-first"));
    this.#testing = null;
    this.#offer();
  }
}
