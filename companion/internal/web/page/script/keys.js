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

/** TypedNumber gathers digits, on a pad that has longer numbers. It has the rule of scene.HasLongNumber. */
class TypedNumber {
  #digits = "";
  #question = "";
  #timer = 0;

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /**
   * Reports whether a key belongs to the number. Enter ends one, and any other key drops it.
   * @param {KeyboardEvent} event
   */
  takes({ key, ctrlKey, metaKey, altKey }) {
    if (key === "Shift") return false; // A French keyboard needs it for digits.
    const typed = this.#take();
    if (/^\d$/.test(key) && !ctrlKey && !metaKey && !altKey && controls().some((control) => /^\d\d/.test(keyOf(control)))) {
      this.#digits = typed + key;
      this.#question = this.page.state.question;
      this.#timer = setTimeout(() => keyed(this.#take())?.click(), this.page.settings.typingTime);
      return true;
    }
    if (key === "Enter") keyed(typed)?.click();
    return typed !== "" && (key === "Enter" || key === "Backspace");
  }

  /** Returns the digits and forgets them. They count only for the question that they were typed at. */
  #take() {
    const typed = this.#question === this.page.state.question ? this.#digits : "";
    clearTimeout(this.#timer);
    this.#digits = "";
    return typed;
  }
}

/** @param {HTMLElement} control */
function keyOf(control) {
  return control.getAttribute("aria-keyshortcuts") ?? "";
}

/** @param {string} key */
function keyed(key) {
  return controls().find((control) => key !== "" && keyOf(control) === key);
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
