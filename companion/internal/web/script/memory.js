/** @typedef {{move: object, after: unknown}} Pending A move, and the draft to keep once it is accepted. */
/** @typedef {{draft?: unknown, pending?: Pending, typed?: {field: string, text: string}}} Kept */

/** Memory is what this tab keeps through a reload. */
class Memory {
  /** @type {Kept} */
  kept = {};

  constructor() {
    try {
      this.kept = JSON.parse(sessionStorage.getItem("hotline") ?? "{}") ?? {};
    } catch {
      // Some private modes refuse storage. Only a reload then loses anything.
    }
  }

  /** @param {Kept} change */
  keep(change) {
    Object.assign(this.kept, change);
    try {
      sessionStorage.setItem("hotline", JSON.stringify(this.kept));
    } catch {
      // As above.
    }
  }
}
