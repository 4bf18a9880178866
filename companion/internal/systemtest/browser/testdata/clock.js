// The page's clock, which a test can put forward instead of waiting, or hold still.
(() => {
  const real = { now: performance.now.bind(performance), setTimeout: setTimeout.bind(window) };
  const timers = new Map();
  const fire = (id) => {
    const timer = timers.get(id);
    timers.delete(id);
    timer?.run();
  };
  let skipped = 0;
  let held;
  performance.now = () => (held ?? real.now()) + skipped;
  // An event has one time, however long its listeners take.
  Object.defineProperty(UIEvent.prototype, "timeStamp", {
    get() {
      return (this.stamped ??= performance.now());
    },
  });
  window.setTimeout = (run, wait = 0) => {
    const id = real.setTimeout(() => fire(id), wait);
    timers.set(id, { run, due: performance.now() + wait });
    return id;
  };
  window.clearTimeout = (id) => void timers.delete(id);
  window.clock = {
    hold: () => void (held = real.now()),
    release: () => void (held = undefined),
    skip(time) {
      skipped += time;
      for (const [id, { due }] of timers) real.setTimeout(() => fire(id), Math.ceil(due - performance.now()));
    },
  };
})();
