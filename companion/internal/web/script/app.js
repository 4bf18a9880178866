// The host joins the files of this folder into one inline module, which ends
// by calling start. So they share one scope, and declare things but run nothing.

/** @typedef {{answer?: string, query?: string, leave?: boolean}} Tap Opaque but for these. */
/** @typedef {{key: string, text: string, urgent: boolean}} News */
/** @typedef {{title: string, place: string, news: News, back?: Tap, undo?: Tap, redo?: Tap, layout: string}} State */
/** @typedef {State & {regions: Record<string, string>}} View */

function start() {
  const memory = new Memory();
  const page = new Page(memory);
  const session = new Session(memory, page);
  /** @param {Tap} tap */
  const send = (tap) => session.tap(tap);

  page.onBack = send;
  watchTaps(session, page);
  watchFields(session, memory);
  watchShortcuts(page, send);
  watchPeeks((words) => page.say(words));

  // Each rescan opens a tab, and a browser allows only six connections to a host.
  document.addEventListener("visibilitychange", () => session.follow());
  addEventListener("pageshow", (event) => event.persisted && session.follow());
  addEventListener("online", () => session.follow());
  session.follow();
  performance.mark("usable");
}

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * The element matching selector in which an event happened.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
function within(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}
