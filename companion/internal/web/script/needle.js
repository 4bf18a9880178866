const SPIN_TIME = 1500;
const SPIN_TURNS = 4;

/** Needle spins a picture's needle to rest, once for each throw. */
class Needle {
  /** @type {Set<string>} */
  #seen = new Set();
  /** @type {Animation | undefined} */
  #spin;
  #landed = Promise.resolve();

  constructor() {
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => this.#spin?.finish());
  }

  /**
   * Notes the throws on the screen, and resolves when their result may be told.
   * @param {string} place
   * @param {boolean} watching Whether the player was looking at this page already.
   */
  settle(place, watching) {
    if (!watching) this.#spin?.finish();
    for (const needle of document.querySelectorAll("#blocks .needle")) {
      const key = needle.getAttribute("data-throw") ?? "";
      if (key === "" || this.#seen.has(place + key)) continue;
      this.#seen.add(place + key);
      if (watching && !matchMedia("(prefers-reduced-motion: reduce)").matches) this.#landed = this.#turn(needle);
    }
    return this.#landed;
  }

  /** @param {Element} needle */
  async #turn(needle) {
    const picture = needle.closest(".picture");
    this.#spin?.finish();
    const hushed = [picture, byId("page")];
    for (const part of hushed) part?.setAttribute("data-spinning", "");
    const spin = needle.animate({ transform: [`rotate(${-SPIN_TURNS}turn)`, "rotate(0turn)"] }, { duration: SPIN_TIME, easing: "cubic-bezier(.15,.6,.25,1)" });
    this.#spin = spin;
    await spin.finished.catch(() => {});
    if (this.#spin === spin) for (const part of hushed) part?.removeAttribute("data-spinning");
  }
}
