/**
 * @typedef {object} Cue The fields of web.cue.
 * @property {string} key
 * @property {"spin" | "flight" | "pause" | "moment"} kind
 * @property {number} time
 * @property {string} [flight]
 * @property {string} [html]
 * @property {string} [words]
 * @property {string} [notice]
 * @property {Sound} [sound]
 */

/** Playback plays a view's cues one after another, as scene.Cue describes. */
class Playback {
  /** @type {Set<string>} */
  #seen = new Set();
  /** @type {Cue[]} */
  #queue = [];
  /** @type {Animation | undefined} */
  #animation;
  #hush = () => {};
  /** @type {Cue | undefined} The cue that is playing. */
  current;

  /**
   * @param {Settings} settings
   * @param {Speaker} speaker
   * @param {() => void} onCueEnd Called when a cue ends by itself.
   */
  constructor(settings, speaker, onCueEnd) {
    this.settings = settings;
    this.speaker = speaker;
    this.onCueEnd = onCueEnd;
    // While a cue plays, a key skips it and presses nothing.
    const skipByKey = (/** @type {KeyboardEvent} */ event) => {
      if (!this.current) return;
      event.preventDefault();
      event.stopPropagation();
      byId("skip").click();
    };
    addEventListener("keydown", skipByKey, true);
  }

  /**
   * Returns the cues that this page has not met before, and notes them.
   * @param {State} state
   */
  unseen(state) {
    const unseen = (state.cues ?? []).filter(({ key }) => !this.#seen.has(key));
    for (const { key } of unseen) this.#seen.add(key);
    return unseen;
  }

  /** @param {Cue[]} cues */
  load(cues) {
    this.stop();
    this.#queue = cues;
  }

  /** The cue that play would start. */
  get upcoming() {
    return this.#queue[0];
  }

  /**
   * Starts the next cue.
   * @param {View} view The view that it belongs to. Unless the cue is a spin, it is on the screen.
   */
  play(view) {
    const cue = /** @type {Cue} */ (this.current = this.#queue.shift());
    byId("page").setAttribute("data-playing", cue.kind);
    for (const later of this.#queue) flightOf(later)?.setAttribute("data-waiting", "");
    if (cue.kind === "spin") {
      this.#animation = spinNeedle(view, cue.time, this.settings.spinTurns);
    } else if (cue.kind === "moment") {
      this.#animation = showMoment(cue);
    } else {
      this.#animation = fly(flightOf(cue), cue.time);
    }
    this.#hush = this.speaker.play(cue.sound);
    this.#animation.onfinish = this.onCueEnd;
  }

  /** Ends the cue that is playing, and leaves the rest in the queue. */
  stop() {
    this.#animation?.cancel();
    this.#animation = this.current = undefined;
    this.#hush();
    byId("moment").replaceChildren();
    for (const name of ["data-playing", "data-spinning", "data-waiting"]) {
      for (const part of document.querySelectorAll(`[${name}]`)) part.removeAttribute(name);
    }
  }
}

/** @param {Cue} cue */
function flightOf(cue) {
  return [...document.querySelectorAll(".flight")].find((flight) => flight.getAttribute("data-key") === cue.flight);
}
