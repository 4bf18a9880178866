// The host joins the files of this folder into one inline module, which ends
// by calling start. So they share one scope, and declare things but run nothing.

/** @typedef {{answer?: string, send?: string, start?: string[], back?: boolean, query?: string, leave?: boolean, page?: string, command?: string}} Tap The script reads only these fields. */
/** @typedef {{key: string, text: string, urgent: boolean}} News */
/**
 * @typedef {object} State The fields of web.State.
 * @property {string} title
 * @property {string} place
 * @property {string} question
 * @property {string} seen
 * @property {string} game
 * @property {Cue[]} [cues]
 * @property {Sound} [chime]
 * @property {boolean} [myTurn]
 * @property {string} recorded
 * @property {boolean} [inSight]
 * @property {string} layout
 * @property {News} news
 * @property {boolean} playing
 * @property {boolean} [awake]
 * @property {boolean} private
 * @property {boolean} [guest]
 * @property {Tap} [back]
 * @property {Tap} [previous]
 * @property {Tap} [undo]
 * @property {Tap} [redo]
 */
/** @typedef {State & {regions: Record<string, string>, lead?: View, copy?: CopyUpdate}} View */
/** @typedef {{question: string, move: object, after: unknown}} Unconfirmed */
/** @typedef {{draft: unknown, view: View, recorded?: boolean, unconfirmed?: Unconfirmed, error?: string, file?: Download, wording?: Wording}} Reply */
/**
 * @typedef {object} Settings The fields of web.settings. Times are in milliseconds.
 * @property {number} doubleTapTime
 * @property {number} doubleTapDistance
 * @property {number} readingTime
 * @property {number} typingTime
 * @property {number} noticeTime
 * @property {number} confirmationTime
 * @property {number} countTime
 * @property {number} slideTime
 * @property {number} idleTime
 * @property {number} spinTurns
 * @property {{cutOff: string, cutOffWaiting: string, overtaken: string, declined: string, fileReady: string}} words
 */

function start() {
  // The message stays in a browser that lacks this, or that cannot parse the script.
  if (CSS.supports("inset: 0")) byId("too-old").remove();
  /** @type {Settings} */
  const settings = JSON.parse(byId("page").dataset.settings ?? "");
  const storage = new TabStorage();
  const firstDraft = byId("page").dataset.draft;
  if (firstDraft) storage.keep({ draft: JSON.parse(firstDraft), pending: undefined });
  const guard = new Guard(settings);
  const page = new Page(settings, storage, guard);
  const session = new Session(settings, storage, page);

  page.onBack = (tap) => session.tap(tap);
  watchTaps(session, page, guard);
  watchFields(session, storage);
  watchShortcuts(page);
  watchTelevision(settings);
  watchPeeks((words) => page.messages.say(words));

  // Each rescan opens a tab, and a browser allows only six connections to a host.
  document.addEventListener("visibilitychange", () => session.follow());
  addEventListener("pageshow", (event) => event.persisted && session.follow());
  // The host lays a view out for the screen's size. A keyboard takes height, but is no reason for another layout.
  measureScreen();
  addEventListener("resize", () => {
    if (screenSize.width === innerWidth && document.activeElement instanceof HTMLInputElement) return;
    measureScreen();
    session.follow();
  });
  addEventListener("online", () => session.follow());
  session.follow();
  performance.mark("usable");
  return { page, session };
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

/**
 * The control of the page that does a tap.
 * @param {Tap} tap
 * @returns {HTMLElement | undefined}
 */
function controlFor(tap) {
  const wanted = JSON.stringify(tap);
  return controls().find((control) => JSON.stringify(tapOf(control)) === wanted);
}

/** @returns {HTMLElement[]} */
function controls() {
  return Array.from(document.querySelectorAll("[data-tap]"), (control) => /** @type {HTMLElement} */ (control));
}

/**
 * @param {HTMLElement} control
 * @returns {Tap}
 */
function tapOf(control) {
  return JSON.parse(control.dataset.tap ?? "{}");
}

/**
 * Whether a tap answers a question or sends a move, as scene.Enters says.
 * @param {Tap} [tap]
 */
function enters(tap) {
  return Boolean(tap && (tap.answer || tap.send || tap.back || tap.start));
}
