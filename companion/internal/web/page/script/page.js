/** @typedef {{tap?: Tap, recorded?: boolean, retried?: boolean}} Cause The player's own touch, when that brought a view. */

/** Page puts views on the screen. */
class Page {
  #root = byId("page");
  /** @type {State} The view that is on the screen. */
  state = JSON.parse(this.#root.dataset.state ?? "");
  /** @type {(tap: Tap) => void} */
  onBack = () => {};
  /** @type {Record<string, string>} */
  #drawn = {};
  /** @type {{view: View, cause?: Cause} | undefined} What to show when the cues have been played. */
  #latest;
  #speaker = new Speaker();
  #history = new BackHistory(() => this.state.previous && this.onBack(this.state.previous));
  /** @type {Map<string, number>} How far each place was scrolled, for coming back to it. */
  #scrolled = new Map();

  /**
   * @param {Settings} settings
   * @param {TabStorage} storage
   * @param {Guard} guard
   */
  constructor(settings, storage, guard) {
    this.settings = settings;
    this.storage = storage;
    this.guard = guard;
    this.messages = new Messages(settings);
    this.playback = new Playback(settings, this.#speaker, () => {
      guard.questionChanged(); // A finger may be on its way down to skip the cue.
      this.nextCue();
    });
    // The host drew a fresh start, which is not where a reloaded tab was.
    this.#root.toggleAttribute("data-waking", storage.kept.draft !== undefined);
    this.playback.unseen(this.state);
    this.#speaker.on = Boolean(this.state.chime);
    narrowLabels();
  }

  /**
   * @param {View} view
   * @param {Cause} [cause]
   */
  show(view, cause) {
    const awake = !this.#root.hasAttribute("data-waking") && view.game === this.state.game;
    const watching = (view.lead ?? view).place === this.state.place;
    const fresh = this.playback.unseen(view).filter(({ kind }) => awake && (watching || kind === "moment"));
    const goesOn = view.place === this.#latest?.view.place && view.cues?.some(({ key }) => key === this.playback.current?.key);
    this.#speaker.on = Boolean(view.chime);
    if (cause?.recorded) this.guard.recorded();
    if (fresh.length === 0 && goesOn) {
      this.#latest = { view, cause: this.#latest?.cause };
      return;
    }
    const plays = fresh.length > 0 && !reducedMotion();
    if (!plays && !cause && awake && view.question !== this.state.question) this.guard.questionChanged();
    this.#latest = { view, cause };
    this.playback.load(plays ? fresh : []);
    this.nextCue();
    const moments = fresh.flatMap(({ notice }) => notice ?? []);
    if (!plays && moments.length > 0) this.messages.warn(moments.join(" · "));
    if (!plays) this.#speaker.play(fresh.filter(({ words }) => words).pop()?.sound);
  }

  /** Ends the cue that is playing, and starts the next or shows the latest view. */
  nextCue() {
    if (!this.#latest) return;
    const { view, cause } = this.#latest;
    const afterSpin = this.playback.current?.kind === "spin";
    const next = this.playback.upcoming;
    const shown = next ? (view.lead ?? view) : view;
    this.playback.stop();
    if (next?.kind === "spin") {
      this.#drawn = {};
      this.messages.clear();
    } else {
      this.#draw(shown, cause);
      this.#latest = next && { view };
      if (afterSpin) countUp(this.settings.countTime);
    }
    if (next) this.playback.play(shown);
    if (next?.words) this.messages.say(next.words);
    this.guard.mark();
  }

  /** @param {boolean} busy Whether the host has yet to answer the last tap. */
  showBusy(busy) {
    this.#root.toggleAttribute("data-busy", busy);
    if (!busy) for (const control of document.querySelectorAll("[data-pressed]")) control.removeAttribute("data-pressed");
  }

  /** The question that the pad asks. */
  get prompt() {
    return document.getElementById("prompt")?.textContent ?? "";
  }

  /**
   * @param {View} view
   * @param {Cause} [cause]
   */
  #draw(view, cause) {
    const waking = this.#root.hasAttribute("data-waking");
    const before = this.state;
    const moved = view.place !== before.place;
    const focused = document.activeElement;
    const home = focused?.closest("#page > *");
    const prompt = this.prompt;
    const slideMarkers = watchMarkers(this.settings.slideTime);

    if (moved) this.#scrolled.set(before.place, byId("blocks").scrollTop);
    const keepScroll = redraw(Object.entries(view.regions).filter(([id, html]) => html !== this.#drawn[id]));
    this.state = view;
    this.#drawn = view.regions;
    if (document.title !== view.title) document.title = view.title;
    this.#root.removeAttribute("data-waking");
    if (document.documentElement.className !== view.layout) document.documentElement.className = view.layout;
    restoreFields(this.storage);
    if (view.myTurn && !before.myTurn && !waking) this.#speaker.play(view.chime);

    if (cause?.recorded && view.inSight && !cause.retried) this.messages.say(`${view.recorded} ${this.prompt}`);
    else if (cause?.recorded && view.recorded) this.messages.confirm(view.recorded);
    else if (!waking && view.news.key !== before.news.key) this.messages.announce(view.news);
    else if (cause && this.prompt !== prompt && document.activeElement?.id !== "prompt") this.messages.say(this.prompt);

    // What follows measures the page, so it comes after every change.
    keepScroll();
    narrowLabels();
    if (!moved && !reducedMotion()) slideMarkers();
    if (moved) scrollTo(0, 0);
    if (moved || cause?.tap?.query !== undefined) {
      byId("blocks").scrollTop = (cause?.tap?.leave && this.#scrolled.get(view.place)) || 0;
      byId("aside").scrollTop = 0;
    }
    if (focused && !focused.isConnected) refocus(focused, home);
    this.#history.follow(view);
  }
}

/**
 * Keeps the keyboard's place when the control that had the focus is gone.
 * @param {Element} lost
 * @param {Element | null | undefined} region
 */
function refocus(lost, region) {
  const buttons = [...(region?.querySelectorAll("button[data-tap]") ?? [])];
  const label = (/** @type {Element} */ button) => button.querySelector(".label")?.textContent;
  const twin = buttons.find((button) => button.getAttribute("data-tap") === lost.getAttribute("data-tap"));
  // Undo has another tap after each use.
  const namesake = buttons.find((button) => label(button) && label(button) === label(lost));
  const next = twin ?? region?.querySelector("#prompt") ?? namesake ?? byId("blocks");
  /** @type {HTMLElement} */ (next).focus({ preventScroll: true });
}
