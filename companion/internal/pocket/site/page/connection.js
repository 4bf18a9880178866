/** Connection takes the place of the guests' one. It talks to the Worker, which is never out of reach. */
class Connection {
  /** @type {Engine} Set before the page starts. */
  static engine;
  /** @type {(state: State) => void} Told of each view. */
  static onState = () => {};
  /** @type {(language: string) => void} Told when the player chooses another. */
  static onLanguage = () => {};

  /** @type {{draft: unknown} | undefined} The draft whose views are wanted. */
  #followed;

  /**
   * @param {(view: View) => void} onView
   * @param {(cause: unknown) => void} onLoss
   */
  constructor(onView, onLoss) {
    this.onView = onView;
    this.onLoss = onLoss;
    Connection.engine.onChange = () => this.#followed && this.open(this.#followed.draft);
  }

  /**
   * @param {string} route
   * @param {object} body
   */
  async post(route, body) {
    this.mute(); // The reply has the next view.
    const reply = await Connection.engine.call(route, { ...body, screen: screenSize });
    if (reply.view) Connection.onState(reply.view);
    if (reply.wording) Connection.onLanguage(reply.wording.language);
    return reply;
  }

  /**
   * @param {unknown} draft
   * @param {unknown} [_kept] A guest's page names the copy that it keeps. This page has the game itself.
   */
  async open(draft, _kept) {
    const followed = (this.#followed = { draft });
    try {
      const { view } = await Connection.engine.call("taps", { draft, screen: screenSize });
      if (followed !== this.#followed) return;
      Connection.onState(view);
      this.onView(view);
    } catch (error) {
      if (followed === this.#followed) this.onLoss(error);
    }
  }

  mute() {
    this.#followed = undefined;
  }

  close() {
    this.mute();
  }

  abandon() {
    this.mute();
  }
}
