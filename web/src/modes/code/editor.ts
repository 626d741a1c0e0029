// The text editor, and the marks on its lines.
import { createEditor, type PrismEditor } from "prism-code-editor";
import {
  defaultKeymap,
  editHistory,
  editorCommands,
  insertLineAndIndent,
} from "prism-code-editor/commands";
import "prism-code-editor/languages/clike";
import "prism-code-editor/languages/python";
import "prism-code-editor/prism/languages/javascript";
import "prism-code-editor/prism/languages/python";
import { getLineBefore, insertText } from "prism-code-editor/utils";
import type { TracedLanguage } from "../../runner/tracer.js";
import { div, focusedIn, html, reveal } from "../../ui/dom.js";
import { LONGEST_SOURCE } from "./outline.js";

const INDENTS: Record<TracedLanguage, number> = { python: 4, javascript: 2 };

/** A quote or a bracket that the editor adds is easily left over, as an error that no one typed. */
const SELF_CLOSING: Record<TracedLanguage, string[]> = { python: [], javascript: ["{}"] };

/** In Python, a line that stayed level with one of these would never run. */
const ENDS_BLOCK = /^( *) {4}(return|raise|break|continue|pass)\b.*(?<![,\\([{])$/;

/** Starts the next line, one level further out if the caret ends a block. False leaves Enter to the browser. */
function startPythonLine(editor: PrismEditor): boolean | undefined {
  const [start, end] = editor.getSelection();
  const isAtLineEnd = /^\n?$/.test(editor.value.charAt(end));
  const indent = ENDS_BLOCK.exec(getLineBefore(editor.value, start))?.[1];
  if (indent === undefined || !isAtLineEnd) return insertLineAndIndent(editor);
  // Chrome leaves the caret before a bare line break that a script puts at the end of the text.
  if (indent === "") return false;
  insertText(editor, `\n${indent}`);
  return true;
}

export interface EditorListener {
  onEdit(text: string): void;
  onRun(): void;
  /** Something was not pasted, as it would have made the text too long. */
  onOverflow(): void;
}

/** A place in the text. Both count from 1. */
export interface Place {
  line: number;
  column?: number;
}

export class Editor {
  readonly #editor: PrismEditor;
  readonly #squiggle = div("squiggle");
  #current?: HTMLElement;
  #guilty?: HTMLElement;
  #revealed?: HTMLElement;
  /** After Escape, Tab moves the focus and does not indent. */
  #isLeaving = false;

  constructor(
    readonly language: TracedLanguage,
    value: string,
    listener: EditorListener,
  ) {
    const keymap: typeof defaultKeymap = {
      ...defaultKeymap,
      Enter: (editor) => (language === "python" ? startPythonLine : insertLineAndIndent)(editor),
      "Mod+Enter"() {
        listener.onRun();
        return true;
      },
    };
    const options = { language, value, tabSize: INDENTS[language], wordWrap: true };
    const commands = editorCommands(keymap, SELF_CLOSING[language]);
    this.#editor = createEditor(null, options, commands, editHistory());
    this.#editor.on("update", listener.onEdit);
    // Its own Escape drops the focus, and with it the keyboard's place in the page.
    this.#editor.keyCommandMap.Escape = null;
    this.root.addEventListener("keydown", (event) => this.#letTabLeave(event), { capture: true });
    this.#limitLength(listener.onOverflow);
    this.#keepRevealedInView();
    // Safari makes quotes curly unless both this and the spelling check are off.
    this.textarea.setAttribute("autocorrect", "off");
    this.textarea.setAttribute("data-gramm", "false");
  }

  get root(): HTMLElement {
    return this.#editor.container;
  }

  get textarea(): HTMLTextAreaElement {
    return this.#editor.textarea;
  }

  /** As one edit, which the reader can undo. */
  set text(text: string) {
    if (text === this.#editor.value) return;
    const { textarea } = this;
    textarea.dispatchEvent(new InputEvent("beforeinput", { inputType: "insertReplacementText" }));
    textarea.value = text;
    textarea.setSelectionRange(0, 0);
    textarea.dispatchEvent(new InputEvent("input"));
  }

  /** Marks the line that the run stands at, or none. */
  markCurrent(line?: number): void {
    const row = this.#rowOf(line);
    if (row === this.#current) return;
    this.#current?.removeAttribute("aria-current");
    this.#current = row;
    row?.setAttribute("aria-current", "step");
    this.#reveal(row);
  }

  /** Marks the line to blame, or none. The mark stays with its line while others are edited. */
  markGuilty(place?: Place): void {
    this.#guilty?.classList.remove("guilty");
    this.#squiggle.remove();
    const row = this.#rowOf(place?.line);
    this.#guilty = row;
    if (!row) return;
    row.classList.add("guilty");
    if (place?.column) this.#underline(row, place.column);
  }

  revealGuilty(): void {
    this.#reveal(this.#guilty);
  }

  /** It waits for the other panels to be drawn, as they may take some of the editor's height. */
  #reveal(row?: HTMLElement): void {
    this.#revealed = row;
    if (row) queueMicrotask(() => reveal(this.root, row));
  }

  /** When a phone is turned, say; but not when its keyboard opens, as the caret then comes first. */
  #keepRevealedInView(): void {
    new ResizeObserver(() => {
      if (!focusedIn(this.root)) this.#reveal(this.#revealed);
    }).observe(this.root);
  }

  /** An error at the very end of the text is reported on the line after it. */
  #rowOf(line?: number): HTMLElement | undefined {
    // The library's first line holds the textarea.
    const { lines } = this.#editor;
    return line ? lines[Math.min(line, lines.length - 1)] : undefined;
  }

  /** Lays an unseen copy of the line over it, which wraps alike, with one word underlined. */
  #underline(row: HTMLElement, column: number): void {
    const text = row.textContent.slice(0, -1);
    const before = [...text].slice(0, column - 1).join("");
    const [, word, rest] = /^(\w+|.?)(.*)$/su.exec(text.slice(before.length)) ?? [];
    this.#squiggle.replaceChildren(before, html("u", {}, word.trim() || "\u00a0"), rest);
    row.append(this.#squiggle);
  }

  #letTabLeave(event: KeyboardEvent): void {
    if (event.key === "Tab" && this.#isLeaving) event.stopPropagation();
    if (event.key !== "Shift") this.#isLeaving = event.key === "Escape";
  }

  /** `maxLength` alone would cut a pasted program short without a word. */
  #limitLength(onOverflow: () => void): void {
    const { textarea } = this;
    textarea.maxLength = LONGEST_SOURCE;
    const check = (event: Event, added = ""): void => {
      const { value, selectionStart, selectionEnd } = textarea;
      if (value.length - (selectionEnd - selectionStart) + added.length <= LONGEST_SOURCE) return;
      event.preventDefault();
      onOverflow();
    };
    textarea.onpaste = (event) => check(event, event.clipboardData?.getData("text/plain"));
    textarea.ondrop = (event) => check(event, event.dataTransfer?.getData("text/plain"));
  }
}
