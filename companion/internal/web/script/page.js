/** How long a notice stays, in milliseconds. */
const NOTICE_TIME = 7000;

/** Page puts views and messages on the screen. */
class Page {
  #root = byId("page");
  /** @type {State} */
  state = JSON.parse(this.#root.dataset.state ?? "");
  /** @type {(tap: Tap) => void} */
  onBack = () => {};
  /** @type {Record<string, string>} */
  #drawn = {};
  #needle = new Needle();
  #trail = new Trail(() => this.state.back && this.onBack(this.state.back));
  #noticeTimer = 0;
  /** @type {Map<string, number>} How far each place was scrolled, for coming back to it. */
  #scrolled = new Map();

  /** @param {Memory} memory */
  constructor(memory) {
    this.memory = memory;
    // The host drew a fresh start, which is not where a reloaded tab was.
    this.#root.toggleAttribute("data-waking", memory.kept.draft !== undefined);
    this.#needle.settle(this.state.place, false);
    byId("notice").addEventListener("click", () => this.warn(""));
  }

  /**
   * @param {View} view
   * @param {Tap} [tap] The player's own tap, when that is the cause.
   */
  show(view, tap) {
    const waking = this.#root.hasAttribute("data-waking");
    const before = this.state;
    const moved = view.place !== before.place;
    const focused = document.activeElement;
    const home = focused?.closest("#page > *");
    const prompt = document.getElementById("prompt")?.textContent;

    if (moved) this.#scrolled.set(before.place, byId("blocks").scrollTop);
    this.state = view;
    document.title = view.title;
    this.#root.removeAttribute("data-waking");
    document.documentElement.className = view.layout;
    for (const [id, html] of Object.entries(view.regions)) {
      if (html !== this.#drawn[id]) redraw(byId(id), html);
    }
    this.#drawn = view.regions;
    restoreFields(this.memory);
    if (moved) scrollTo(0, 0);
    if (moved || tap?.query !== undefined) byId("blocks").scrollTop = (tap?.leave && this.#scrolled.get(view.place)) || 0;
    if (focused && !focused.isConnected) refocus(focused, home);
    this.#trail.follow(view);

    const landed = this.#needle.settle(view.place, !moved && !waking);
    const asked = document.getElementById("prompt");
    if (!waking && view.news.key !== before.news.key) landed.then(() => this.#announce(view.news));
    else if (tap && asked && asked.textContent !== prompt && asked !== document.activeElement) this.say(asked.textContent ?? "");
  }

  /**
   * Speaks to a screen reader only.
   * @param {string} words
   */
  say(words) {
    byId("news").textContent = words;
  }

  /**
   * Shows and speaks a passing notice. No words take it away.
   * @param {string} words
   */
  warn(words) {
    clearTimeout(this.#noticeTimer);
    setMessage("notice", words);
    if (words) this.#noticeTimer = setTimeout(() => this.warn(""), NOTICE_TIME);
  }

  /** @param {boolean} busy Whether the host has yet to answer the last tap. */
  showBusy(busy) {
    this.#root.toggleAttribute("data-busy", busy);
  }

  /**
   * Says why the page is not live. No words mean that it is.
   * @param {string} words
   */
  showOutage(words) {
    setMessage("outage", words);
    this.#root.toggleAttribute("data-cut-off", words !== "");
    for (const region of ["header", "pad", "tabs"].map(byId)) {
      if (words) region.setAttribute("aria-disabled", "true");
      else region.removeAttribute("aria-disabled");
    }
  }

  /**
   * @param {string} question
   * @returns {Promise<boolean>}
   */
  ask(question) {
    const dialog = /** @type {HTMLDialogElement} */ (byId("doubt"));
    byId("question").textContent = question;
    dialog.returnValue = "";
    dialog.showModal();
    return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true }));
  }

  /** @param {News} news */
  #announce(news) {
    if (news.urgent) this.warn(news.text);
    else this.say(news.text);
  }
}

/**
 * @param {string} id
 * @param {string} words
 */
function setMessage(id, words) {
  if (byId(id).textContent === words) return;
  const message = Object.assign(document.createElement("p"), { className: "message", textContent: words });
  byId(id).replaceChildren(...(words ? [message] : []));
}

/**
 * Keeps the keyboard's place when the control that had the focus is gone.
 * @param {Element} lost
 * @param {Element | null | undefined} region
 */
function refocus(lost, region) {
  const tap = lost.getAttribute("data-tap");
  const twin = [...(region?.querySelectorAll("button[data-tap]") ?? [])].find((button) => button.getAttribute("data-tap") === tap);
  const heir = twin ?? region?.querySelector("#prompt") ?? byId("blocks");
  /** @type {HTMLElement} */ (heir).focus({ preventScroll: true });
}
