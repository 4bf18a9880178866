/**
 * @param {Session} session
 * @param {Page} page
 * @param {Guard} guard
 */
function watchTaps(session, page, guard) {
  // Safari shows :active only on a page that listens for touches.
  addEventListener("touchstart", () => {}, { passive: true });
  // A touch gives a button no focus, as in Safari. Moving the focus off one that has gone costs a layout.
  addEventListener("mousedown", (event) => within(event, "[data-tap]") && document.activeElement === document.body && event.preventDefault());
  let key = "";
  addEventListener("keydown", (event) => (key = event.key), { capture: true });
  addEventListener("click", (event) => {
    const control = within(event, "[data-tap], #skip, #confirmation button, .field button");
    if (!control) return;
    const tap = tapOf(control);
    if (control.dataset.tap && !takes(control, tap, session)) return;
    const verdict = guard.touch(control, spotOf(event, control, key), event.timeStamp);
    if (verdict === "overtaken") page.messages.warn(page.settings.words.overtaken);
    if (verdict !== "counts") return event.preventDefault();
    if (control.id === "skip") return page.nextCue();
    if (!control.dataset.tap) return page.messages.clear(); // Its form takes the click.
    // The tap goes first, so that the host works while the page shows the press.
    session.tap(tap, { repeatable: control.hasAttribute("data-repeatable") });
    page.messages.clear();
    control.setAttribute("data-pressed", "");
  });
}

/**
 * Whether a control can be tapped at all just now.
 * @param {HTMLElement} control
 * @param {Tap} tap
 * @param {Session} session
 */
function takes(control, tap, session) {
  if (session.cutOff) return false;
  // However slow the host is, a second touch on a button that awaits its reply is a slip.
  if (control.hasAttribute("data-pressed") && !control.hasAttribute("data-repeatable")) return false;
  // An earlier tap may be about to enable this answer, and the host will judge it.
  return !control.hasAttribute("data-disabled") || Boolean(tap.answer && session.busy);
}

/**
 * @param {Session} session
 * @param {TabStorage} storage
 */
function watchFields(session, storage) {
  addEventListener("input", (event) => {
    if (!(event.target instanceof HTMLInputElement)) return;
    const text = event.target.value;
    const field = within(event, ".field")?.dataset.key;
    if (field) storage.keep({ typed: { field, text } });
    else session.tap({ query: text });
  });
  addEventListener("submit", (event) => {
    const form = within(event, ".field");
    if (!(form instanceof HTMLFormElement)) return;
    event.preventDefault();
    const done = () => {
      storage.keep({ typed: undefined });
      form.reset();
    };
    session.tap({ answer: `${form.dataset.prefix}${new FormData(form).get("text")}` }, { done });
  });
  // Enter in the search box puts the keyboard away, to show the answers.
  addEventListener("keydown", (event) => event.key === "Enter" && within(event, "#query") && byId("blocks").focus());
}

/**
 * Puts back what was typed before a reload, and never touches a field in use.
 * @param {TabStorage} storage
 */
function restoreFields(storage) {
  const { typed } = storage.kept;
  for (const input of byId("page").querySelectorAll("input")) {
    if (input === document.activeElement) continue;
    input.value = typed && typed.field === input.form?.dataset.key ? typed.text : input.defaultValue;
  }
}
