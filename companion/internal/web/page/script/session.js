/** The pauses between attempts to reconnect, in milliseconds. */
const FIRST_PAUSE = 250;
const LONGEST_PAUSE = 3000;

/** @typedef {{tap: Tap, question: string, seen: string, repeatable?: boolean, done?: () => void}} QueuedTouch */

/** Session takes touches to the host one at a time, and its views to the page. */
class Session {
  /** @type {QueuedTouch[]} Those that wait behind the one in flight. */
  #queue = [];
  /** @type {QueuedTouch | undefined} */
  #inFlight;
  #pause = FIRST_PAUSE;
  #retry = 0;
  #connection = new Connection(
    (view) => this.#onView(view),
    (cause) => this.#onLoss(cause),
  );
  #keeper = new SnapshotKeeper(
    () => this.#connection.post("snapshot", {}),
    () => this.busy,
  );
  #copy = new SeatCopy();
  /** Whether the screen has yet to catch up with the taps. */
  busy = false;
  cutOff = false;

  /**
   * @param {Settings} settings
   * @param {TabStorage} storage
   * @param {Page} page
   */
  constructor(settings, storage, page) {
    this.words = settings.words;
    this.storage = storage;
    this.page = page;
    this.outage = new Outage(page, this.#copy);
  }

  /** Opens the stream for the present draft, or closes it while nobody is looking. */
  follow() {
    clearTimeout(this.#retry);
    if (document.hidden) this.#connection.close();
    else this.#connection.open(this.storage.kept.draft, this.#copy.kept);
  }

  /**
   * @param {Tap} tap
   * @param {{repeatable?: boolean, done?: () => void}} [options] done is called once the tap has had its effect.
   */
  tap(tap, options) {
    const searching = tap.query !== undefined;
    if (this.cutOff && !searching) return;
    // Of the keystrokes that are waiting, only the newest matters.
    if (searching && this.#queue[this.#queue.length - 1]?.tap.query !== undefined) this.#queue.pop();
    const { question, seen } = this.page.state;
    this.#queue.push({ tap, question, seen, ...options });
    this.#work();
  }

  async #work() {
    if (this.busy || this.cutOff) return;
    this.busy = true;
    try {
      for (let pending; (pending = this.storage.kept.pending ?? this.#next()); ) await this.#send(pending);
    } catch (error) {
      if (!(error instanceof Refusal)) {
        if (!this.cutOff) this.#onLoss(error);
        return;
      }
      this.#queue = [];
      this.storage.keep({ pending: undefined });
      this.page.messages.warn(error.message);
    } finally {
      this.busy = false;
    }
    this.page.showBusy(false);
    // The reply is painted first, since the new stream starts with the same view.
    this.#connection.mute();
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.follow(), 50);
  }

  /** @returns {Pending | undefined} */
  #next() {
    const touch = (this.#inFlight = this.#queue.shift());
    return touch && { tap: touch.tap, question: touch.question, seen: touch.seen, id: newId() };
  }

  /** @param {Pending} pending */
  async #send(pending) {
    const sent = this.#connection.post("taps", { ...pending, draft: this.storage.kept.draft, kept: this.#copy.kept, language: document.documentElement.lang });
    this.page.showBusy(true);
    // Whatever interrupts this, even a reload, the next attempt is a retry under the same id.
    this.storage.keep({ pending: { ...pending, retried: true } });
    /** @type {Reply} */
    const { draft, view, recorded, unconfirmed, error, file, wording } = await sent;
    this.storage.keep({ draft, pending: undefined });
    if (wording) reword(wording, this.words);

    const { question } = this.page.state;
    const { prompt } = this.page;
    this.#copy.follow(view);
    this.page.show(view, { tap: pending.tap, recorded, retried: pending.retried });
    this.#keeper.follow(view, { recorded });
    if (recorded || unconfirmed || error) this.#queue = this.#queue.filter(({ tap }) => !enters(tap));
    else if (this.#inFlight?.repeatable || this.page.prompt === prompt) this.#carryOver(question);

    if (file) download(file, this.page.messages).catch((cause) => this.page.messages.warn(String(cause)));
    if (error) this.page.messages.warn(error);
    else if (unconfirmed) await this.#confirm(unconfirmed, pending.id);
    else this.#inFlight?.done?.();
  }

  /**
   * A quick thumb is ahead of the screen. Where the last tap left the same
   * question open, the touches that wait still count if their buttons are there.
   * The host drops any others.
   * @param {string} question The key that they were made on.
   */
  #carryOver(question) {
    for (const touch of this.#queue) {
      const control = controlFor(touch.tap);
      const same = control && control.hasAttribute("data-repeatable") === Boolean(touch.repeatable);
      if (same && touch.question === question) touch.question = this.page.state.question;
    }
  }

  /**
   * @param {Unconfirmed} move
   * @param {string} id
   */
  async #confirm(move, id) {
    const answer = this.page.messages.ask(move.question);
    this.page.guard.mark();
    if (await answer) {
      this.storage.keep({ pending: { confirmed: move, id } });
    } else {
      this.storage.keep({ draft: move.after, pending: { tap: {}, id } }); // The empty tap fetches the view.
      this.page.messages.warn(this.words.declined);
    }
  }

  /** @param {View} view */
  #onView(view) {
    this.cutOff = false;
    this.#pause = FIRST_PAUSE;
    this.page.messages.showOutage("");
    this.outage.end();
    this.#keeper.follow(view);
    if (this.busy) return; // The view is of an older draft, and the reply brings a fresh one.
    this.#copy.follow(view);
    if (this.#queue.length > 0 || this.storage.kept.pending) this.#work();
    else this.page.show(view);
  }

  /** @param {unknown} cause */
  #onLoss(cause) {
    this.#connection.abandon();
    this.cutOff = true;
    const { pending } = this.storage.kept;
    const outage = pending?.confirmed || enters(pending?.tap) ? this.words.cutOffWaiting : this.words.cutOff;
    const refused = cause instanceof Refusal;
    this.page.messages.showOutage(refused ? cause.message : outage);
    this.outage.begin(this.#keeper.snapshot);
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.follow(), refused ? LONGEST_PAUSE : this.#pause);
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE);
  }
}

/** crypto.randomUUID needs a secure context, which a host on the Wi-Fi is not. */
function newId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (n) => n.toString(36).padStart(7, "0")).join("");
}
