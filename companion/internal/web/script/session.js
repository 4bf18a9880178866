/** The pauses between attempts to reconnect, in milliseconds. */
const FIRST_PAUSE = 250;
const LONGEST_PAUSE = 3000;

/** Session takes taps to the host one at a time, and its views to the page. */
class Session {
  /** @type {{tap: Tap, done?: () => void}[]} The first is being worked on. */
  #queue = [];
  #working = false;
  /** The tap that made the last move, until the screen shows that move. */
  #spent = "";
  #pause = FIRST_PAUSE;
  #retry = 0;
  #line = new Line(
    (view) => this.#onView(view),
    (cause) => this.#onLoss(cause),
  );
  cutOff = false;

  /**
   * @param {Memory} memory
   * @param {Page} page
   */
  constructor(memory, page) {
    this.memory = memory;
    this.page = page;
  }

  /** Whether the screen has yet to catch up with the taps. */
  get behind() {
    return this.#working || this.#spent !== "";
  }

  /** Opens the stream for the present draft, or closes it while nobody is looking. */
  follow() {
    clearTimeout(this.#retry);
    if (document.hidden) this.#line.close();
    else this.#line.open(this.memory.kept.draft);
  }

  /**
   * @param {Tap} tap
   * @param {() => void} [done] Called once the tap has had its effect.
   */
  tap(tap, done) {
    const searching = tap.query !== undefined;
    if (this.cutOff && !searching) return;
    // Of the keystrokes that are waiting, only the newest matters.
    if (searching && this.#queue.length > 1 && this.#queue.at(-1)?.tap.query !== undefined) this.#queue.pop();
    this.#queue.push({ tap, done });
    this.#work();
  }

  async #work() {
    if (this.#working || this.cutOff) return;
    this.#working = true;
    this.page.showBusy(true);
    try {
      await this.#deliver();
      for (let next; (next = this.#queue[0]); ) {
        await this.#take(next.tap);
        this.#queue.shift();
        await this.#deliver();
        next.done?.();
      }
    } catch (error) {
      if (!(error instanceof Refusal)) {
        if (!this.cutOff) this.#onLoss(error);
        return;
      }
      // The taps behind a refused one counted on it.
      this.#queue = [];
      this.page.warn(error.message);
    } finally {
      this.#working = false;
    }
    this.follow();
  }

  /** @param {Tap} tap */
  async #take(tap) {
    if (JSON.stringify(tap) === this.#spent) return;
    const { draft, move, after, view } = await this.#line.post("taps", { draft: this.memory.kept.draft, tap });
    this.#spent = move ? JSON.stringify(tap) : "";
    this.memory.keep({ draft, pending: move && { move: { ...move, id: newId() }, after } });
    if (view) this.page.show(view, tap);
  }

  /** Sends the pending move until the host accepts or refuses it, or the line drops. */
  async #deliver() {
    for (let pending; (pending = this.memory.kept.pending); ) {
      const { move, after } = pending;
      // Kept first, so that whatever interrupts this, the next attempt is a retry.
      this.memory.keep({ pending: { move: { ...move, retried: true }, after } });
      try {
        await this.#line.post("moves", move);
        this.memory.keep({ draft: after, pending: undefined });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const sure = error.doubt && (await this.page.ask(error.message));
        this.memory.keep({ pending: sure ? { move: { ...move, sure }, after } : undefined });
        if (!sure) throw error.doubt ? new Refusal({ error: "Nothing was recorded." }) : error;
      }
    }
  }

  /** @param {View} view */
  #onView(view) {
    const movedOn = this.cutOff && view.news.key !== this.page.state.news.key;
    this.cutOff = false;
    this.#pause = FIRST_PAUSE;
    this.page.showOutage("");
    if (this.#working) return; // a view of an older draft; follow brings a fresh one
    this.#spent = "";
    this.page.showBusy(false);
    this.page.show(view);
    if (movedOn && this.#queue.some(({ tap }) => tap.query === undefined)) {
      this.#queue = [];
      this.page.warn("The game moved on before your last tap reached the host. Tap again if it is still needed.");
    }
    if (this.#queue.length > 0 || this.memory.kept.pending) this.#work();
  }

  /** @param {unknown} cause */
  #onLoss(cause) {
    this.#line.abandon();
    this.cutOff = true;
    const waiting = this.memory.kept.pending ? " Your entry is waiting to be sent." : "";
    const refused = cause instanceof Refusal;
    this.page.showOutage(refused ? cause.message : "Cut off from the host. Reconnecting…" + waiting);
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.follow(), refused ? LONGEST_PAUSE : this.#pause);
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE);
  }
}

/** crypto.randomUUID needs a secure context, which a host on the Wi-Fi is not. */
function newId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (n) => n.toString(36).padStart(7, "0")).join("");
}
