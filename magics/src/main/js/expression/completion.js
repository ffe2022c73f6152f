import { grelEntry } from "../names.js";
import { LatestAnswer } from "../widgets/latest.js";
import { PopupList } from "../widgets/option-list.js";

/** @import { EditorView, ViewUpdate } from "@codemirror/view" */
/** @typedef {{ label: string, tag: string }} Match Its text, and its type, such as "column". */
/** @typedef {{ start: number, end: number, help: string, matches: { text: string, type: string }[] }} Answer */

const PAUSE_MILLISECONDS = 60;

/** Typing one of these opens the list. */
const OPENS = /([\p{L}_.]|cells\[["']?)$/u;

/**
 * Offers the kernel's completions at the cursor of an editor. JupyterLab does not share CodeMirror's
 * own completion with extensions, and its completer cannot appear above a modal dialog.
 */
export class Completion {
  node;
  /** @type {(name: string) => void} Gets the function at the cursor or in the list, or "". */
  onHelp = () => {};
  #view;
  #list;
  #answer;
  #wanted = false;
  /** The text that a match would replace. */
  #range = { from: 0, to: 0 };

  /**
   * @param {EditorView} view
   * @param {Pick<import("../dialogs/form.js").Editing, "look">} editing
   */
  constructor(view, editing) {
    this.#view = view;
    this.#list = new PopupList(view.contentDOM, "Completions", (/** @type {Match} */ match) =>
      this.#accept(match),
    );
    this.#list.onActive = ({ label, tag }) => tag !== "column" && this.onHelp(label);
    this.node = this.#list.node;
    this.#answer = new LatestAnswer(
      () => editing.look({ at: "complete", code: view.state.doc.toString(), cursor: this.#cursor }),
      (answer) => answer instanceof Error || this.#show(answer),
      PAUSE_MILLISECONDS,
    );
    view.contentDOM.addEventListener("blur", () => this.close());
  }

  get #cursor() {
    return this.#view.state.selection.main.head;
  }

  /** @param {ViewUpdate} update of the text or the cursor */
  follow({ state, changes, transactions }) {
    const did = (/** @type {string} */ event) => transactions.some((one) => one.isUserEvent(event));
    const continues = did("delete") && this.#list.entries.length > 0;
    this.#wanted = (did("input.type") || continues) && OPENS.test(state.sliceDoc(0, this.#cursor));
    // Until the kernel answers, the matches that still fit stay in the list.
    this.#range = { from: changes.mapPos(this.#range.from), to: changes.mapPos(this.#range.to, 1) };
    this.#offer(this.#list.entries);
    this.#answer.renew();
  }

  /**
   * Returns whether it has used the key.
   * @param {KeyboardEvent} event
   */
  takeKey(event) {
    const { active } = this.#list;
    if (event.key === " " && event.ctrlKey) {
      this.#wanted = true;
      this.#answer.renew(0);
    } else if (event.key === "Tab" && active) {
      this.#accept(active);
    } else {
      if (["Escape", "Enter"].includes(event.key)) this.#wanted = false;
      return this.#list.takeKey(event);
    }
    event.preventDefault();
    event.stopPropagation();
    return true;
  }

  close() {
    this.#answer.cancel();
    this.#list.close();
  }

  /** @param {Answer} answer */
  #show({ start, end, help, matches }) {
    this.onHelp(help);
    this.#range = { from: start, to: end };
    this.#offer(matches.map(({ text, type }) => ({ label: text, tag: type })));
  }

  /**
   * A name that is typed in full closes the list, so that Enter then applies the expression.
   * @param {Match[]} matches
   */
  #offer(matches) {
    const typed = this.#view.state.sliceDoc(this.#range.from, this.#cursor);
    const plain = (/** @type {string} */ text) => text.replace(/^["']/, "").toLowerCase();
    const fitting = matches.filter(({ label }) => plain(label).startsWith(plain(typed)));
    const place = this.#wanted && fitting.length > 0 && this.#view.coordsAtPos(this.#range.from);
    if (!place || fitting.some(({ label }) => label === typed)) this.#list.close();
    else this.#list.open(fitting, place);
  }

  /** @param {Match} match */
  #accept({ label, tag }) {
    const { from, to } = this.#range;
    const isCall = tag === "function" && this.#view.state.sliceDoc(to, to + 1) !== "(";
    if (isCall) insertCall(this.#view, label, from, to);
    else insert(this.#view, label, from, to);
  }
}

/**
 * Writes a call of a function, with the cursor where its next argument goes.
 * @param {EditorView} view
 * @param {string} name
 * @param {number} from
 * @param {number} to
 */
export function insertCall(view, name, from, to) {
  // An optional parameter ends in a question mark.
  const parameters = grelEntry(name)?.signature.match(/[\w.](?=[,)])/g)?.length ?? 0;
  const given = view.state.sliceDoc(0, from).endsWith(".") ? 1 : 0;
  insert(view, `${name}()`, from, to, parameters > given ? 1 : 0);
}

/**
 * @param {EditorView} view
 * @param {string} text
 * @param {number} from
 * @param {number} to
 * @param {number} [back] how far before the end of the text to put the cursor
 */
export function insert(view, text, from, to, back = 0) {
  view.dispatch({
    changes: { from, to, insert: text },
    selection: { anchor: from + text.length - back },
    userEvent: "input.complete",
  });
  view.focus();
}
