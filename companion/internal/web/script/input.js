/**
 * @param {Session} session
 * @param {Page} page
 */
function watchTaps(session, page) {
  addEventListener("click", (event) => {
    const button = within(event, "[data-tap]");
    if (!button || session.cutOff) return;
    /** @type {Tap} */
    const tap = JSON.parse(button.dataset.tap ?? "");
    // An earlier tap may be about to enable this answer, and the host will judge it.
    if (button.hasAttribute("aria-disabled") && !(tap.answer && session.behind)) return;
    page.warn("");
    session.tap(tap);
  });
}

/**
 * @param {Session} session
 * @param {Memory} memory
 */
function watchFields(session, memory) {
  addEventListener("input", (event) => {
    if (!(event.target instanceof HTMLInputElement)) return;
    const text = event.target.value;
    const field = within(event, ".field")?.dataset.key;
    if (field) memory.keep({ typed: { field, text } });
    else session.tap({ query: text });
  });
  addEventListener("submit", (event) => {
    const form = within(event, ".field");
    if (!(form instanceof HTMLFormElement)) return;
    event.preventDefault();
    session.tap({ answer: `${form.dataset.prefix}${new FormData(form).get("text")}` }, () => {
      memory.keep({ typed: undefined });
      form.reset();
    });
  });
  // Enter in the search box puts the keyboard away, to show the answers.
  addEventListener("keydown", (event) => event.key === "Enter" && within(event, "#query") && byId("blocks").focus());
}

/**
 * Puts back what was typed before a reload, and never touches a field in use.
 * @param {Memory} memory
 */
function restoreFields(memory) {
  const { typed } = memory.kept;
  for (const input of document.querySelectorAll("input")) {
    if (input === document.activeElement) continue;
    input.value = typed && typed.field === input.form?.dataset.key ? typed.text : input.defaultValue;
  }
}

/**
 * @param {Page} page
 * @param {(tap: Tap) => void} send
 */
function watchShortcuts(page, send) {
  addEventListener("keydown", (event) => {
    if (event.repeat || within(event, "input, dialog")) return;
    const { back, undo, redo } = page.state;
    const undoing = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
    const tap = undoing ? (event.shiftKey ? redo : undo) : event.key === "Escape" ? back : undefined;
    if (!tap) return;
    event.preventDefault();
    send(tap);
  });
}
