/** How long the host may be silent, in milliseconds. It sends a heartbeat every three seconds. */
const SILENCE_LIMIT = 8000;

/**
 * @param {string} route
 * @param {object} body
 * @param {AbortSignal} signal
 */
async function request(route, body, signal) {
  const response = await fetch(location.pathname.replace(/(\/+display)?\/*$/, "/") + route, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ ...body, screen: screenSize }),
    // With no referrer at all, some browsers also blank the Origin that the host checks.
    referrerPolicy: "same-origin",
    signal,
  });
  if (response.status === 503) throw new Error("the host is busy");
  if (!response.ok) throw new Refusal((await response.json()).error);
  return response;
}

/**
 * Reads server-sent events. EventSource would put the draft in a URL.
 * @param {Response} response
 */
async function* eventsOf(response) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  const decoder = new TextDecoder();
  let unread = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const events = (unread + decoder.decode(chunk.value, { stream: true })).split("\n\n");
    unread = events.pop() ?? "";
    for (const event of events) {
      const [, name, data] = /^event: (\w+)\ndata: (.*)$/s.exec(event) ?? [];
      if (data) yield { name, data };
    }
  }
}

/** Connection carries requests to the host, and streams the views of one draft at a time. */
class Connection {
  /** @type {AbortController | undefined} */
  #current;
  /** @type {AbortController | undefined} The last to have connected. */
  #live;
  /** The name of the last stream to be opened. */
  #name = "";
  #watchdog = 0;
  /** @type {Set<AbortController>} */
  #posts = new Set();

  /**
   * @param {(view: View) => void} onView
   * @param {(cause: unknown) => void} onLoss
   */
  constructor(onView, onLoss) {
    this.onView = onView;
    this.onLoss = onLoss;
  }

  /**
   * @param {string} route
   * @param {object} body
   */
  async post(route, body) {
    const post = new AbortController();
    const timer = setTimeout(() => post.abort(), SILENCE_LIMIT);
    this.#posts.add(post);
    try {
      return await (await request(route, { ...body, stream: this.#name }, post.signal)).json();
    } finally {
      this.#posts.delete(post);
      clearTimeout(timer);
    }
  }

  /**
   * The old stream stays until the new one is up, so the seat never looks empty.
   * @param {unknown} draft
   * @param {KeptCopy} kept
   */
  async open(draft, kept) {
    if (this.#current !== this.#live) this.#current?.abort();
    const stream = (this.#current = new AbortController());
    this.#name = newId();
    this.#restartWatchdog();
    let cause;
    try {
      const response = await request("events", { draft, kept, echo: true, stream: this.#name }, stream.signal);
      this.#live?.abort();
      this.#live = stream;
      for await (const { name, data } of eventsOf(response)) {
        if (stream !== this.#current) continue;
        this.#restartWatchdog();
        if (name === "view") this.onView(JSON.parse(data));
        else this.post("echo", {}).catch(() => {}); // A lost echo ends the stream, which the watchdog notices.
      }
    } catch (error) {
      cause = error;
    }
    if (stream === this.#current) this.onLoss(cause);
  }

  /** Ignores the open stream from now on, since its draft is out of date. */
  mute() {
    if (this.#current !== this.#live) this.#current?.abort();
    this.#current = undefined;
  }

  close() {
    clearTimeout(this.#watchdog);
    this.#current?.abort();
    this.#live?.abort();
    this.#current = this.#live = undefined;
  }

  /** Also gives up the requests, or the browser could resend a move without saying that it is a retry. */
  abandon() {
    this.close();
    for (const post of this.#posts) post.abort();
  }

  #restartWatchdog() {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.onLoss(undefined), SILENCE_LIMIT);
  }
}
