/**
 * A shortcut clicks its button, so that the guard judges it as it does a touch.
 * @param {Page} page
 */
function watchShortcuts(page) {
  const number = new TypedNumber(page);
  addEventListener("keydown", (event) => {
    if (event.repeat || event.defaultPrevented || within(event, "input, dialog")) return;
    if (number.takes(event)) return event.preventDefault();
    const control = controlForKey(event, page.state);
    if (!control) return;
    event.preventDefault();
    control.click();
  });
}

/** TypedNumber gathers digits until they name one button. It has the rule of scene.AwaitsDigit. */
class TypedNumber {
  #digits = "";
  #question = "";
  #timer = 0;

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /**
   * Reports whether a key belongs to the number. Enter ends one, and Backspace drops it.
   * @param {KeyboardEvent} event
   */
  takes({ key, ctrlKey, metaKey, altKey }) {
    const typed = this.#typed;
    if (/^\d$/.test(key) && !ctrlKey && !metaKey && !altKey) this.#set(typed + key);
    else if (typed && key === "Enter") this.#end();
    else if (typed && key === "Backspace") this.#digits = "";
    else return false;
    return true;
  }

  /** The digits count only for the question that they were typed at. */
  get #typed() {
    return this.#question === this.page.state.question ? this.#digits : "";
  }

  /** @param {string} digits */
  #set(digits) {
    clearTimeout(this.#timer);
    this.#digits = digits;
    this.#question = this.page.state.question;
    const keys = controls().map(keyOf).filter((key) => key.startsWith(digits));
    if (keys.length === 1 && keys[0] === digits) this.#end();
    else this.#timer = setTimeout(() => this.#end(), this.page.settings.typingTime);
  }

  #end() {
    const typed = this.#typed;
    this.#digits = "";
    if (typed) keyed(typed)?.click();
  }
}

/** @param {HTMLElement} control */
function keyOf(control) {
  return control.getAttribute("aria-keyshortcuts") ?? "";
}

/** @param {string} key */
function keyed(key) {
  return controls().find((control) => keyOf(control) === key);
}

/**
 * @param {KeyboardEvent} event
 * @param {State} state
 * @returns {HTMLElement | null | undefined}
 */
function controlForKey(event, { back, undo, redo }) {
  const { key } = event;
  if (event.ctrlKey || event.metaKey) {
    const tap = event.shiftKey ? redo : undo;
    return key.toLowerCase() === "z" && tap ? controlFor(tap) : undefined;
  }
  if (event.altKey) return undefined;
  if (key === "Escape") return back && controlFor(back);
  if (key === "Backspace") return controlFor({ back: true });
  if (key === "Enter") return within(event, "button, a") ? undefined : controls().find((control) => control.matches("#pad .primary"));
  // A capital that is no key counts as its small letter.
  return keyed(/^[A-Z]$/.test(key) ? `Shift+${key}` : key) ?? keyed(key.toLowerCase());
}
