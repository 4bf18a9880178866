/** Whether the player has asked for no animation. */
function reducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * Puts a view's wheel on the page and spins its needle. The rest of the page
 * stays as it was, as in scene.Frame.DuringSpin.
 * @param {View} view
 * @param {number} duration
 * @param {number} turns
 */
function spinNeedle(view, duration, turns) {
  const region = view.regions.television ? "television" : "blocks";
  const fresh = document.createElement("template");
  fresh.innerHTML = view.regions[region] ?? "";
  const needle = /** @type {SVGElement} */ (fresh.content.querySelector(".needle"));
  const picture = /** @type {Element} */ (needle.closest(".picture"));
  const old = byId(region).querySelector(region === "blocks" ? ".picture:has(.needle)" : ".picture");
  if (old) old.replaceWith(picture);
  else byId(region).prepend(picture);

  // The picture's words name the result. The next redraw gives them back.
  picture.querySelector("svg")?.setAttribute("aria-hidden", "true");
  picture.querySelector(".why")?.remove();
  picture.setAttribute("data-spinning", "");
  narrowLabels();
  const layer = /** @type {SVGSVGElement} */ (needle.closest(".needle-layer"));
  const [x, y] = (layer.dataset.pivot ?? "").split(" ").map(Number);
  const pivot = new DOMPoint(x, y).matrixTransform(layer.getScreenCTM() ?? undefined);
  const box = layer.getBoundingClientRect();
  layer.style.transformOrigin = `${pivot.x - box.x}px ${pivot.y - box.y}px`;
  return layer.animate({ transform: [`rotate(${-turns}turn)`, "rotate(0turn)"] }, { duration, easing: "cubic-bezier(.2,.65,.3,1)" });
}

/**
 * Sends a shot along its curve. With no flight, it only waits.
 * @param {Element | undefined} flight
 * @param {number} duration
 */
function fly(flight, duration) {
  const shot = flight?.querySelector("circle");
  if (!flight || !shot) return byId("skip").animate(null, duration);
  const [x0 = 0, y0 = 0, x1 = 0, y1 = 0, x2 = 0, y2 = 0] = (flight.getAttribute("data-curve") ?? "").split(" ").map(Number);
  const steps = 16;
  const flying = Array.from({ length: steps + 1 }, (_, step) => {
    const t = step / steps;
    const [a, b, c] = [(1 - t) ** 2, 2 * t * (1 - t), t ** 2];
    return { offset: t * 0.75, opacity: 1, transform: `translate(${a * x0 + b * x1 + c * x2}px, ${a * y0 + b * y1 + c * y2}px) scale(1)` };
  });
  return shot.animate([...flying, { opacity: 0, transform: `translate(${x2}px, ${y2}px) scale(6)` }], duration);
}

/**
 * Places a moment's layers, and brings each to its place as show.Layer.At does.
 * @param {Cue} cue
 */
function showMoment(cue) {
  byId("moment").innerHTML = cue.html ?? "";
  for (const layer of /** @type {NodeListOf<SVGSVGElement>} */ (document.querySelectorAll("[data-layer]"))) {
    /** @type {{box: number[], from: number[], faded: boolean, begin: number, end: number}} */
    const { box, from, faded, begin, end } = JSON.parse(layer.dataset.layer ?? "");
    const [left, top, width, height] = box.map((percent) => `${percent}%`);
    Object.assign(layer.style, { left, top, width, height });
    if (end === 0) continue;
    layer.animate(
      { transform: [`translate(${from[0]}%, ${from[1]}%) scale(${from[2]})`, "none"], opacity: [faded ? 0 : 1, 1] },
      { delay: begin * cue.time, duration: (end - begin) * cue.time, easing: "cubic-bezier(.33,1,.67,1)", fill: "both" },
    );
  }
  narrowLabels();
  return byId("moment").animate(null, cue.time);
}

/**
 * Notes where each marker is, and returns a function that slides those that have moved since.
 * @param {number} duration
 */
function watchMarkers(duration) {
  const markers = [...document.querySelectorAll('.inset:not([data-key=""])')];
  const before = markers.map((marker) => marker.getAttribute("transform") ?? "");
  const asCSS = (/** @type {string} */ transform) => transform.replace(/translate\((\S+) (\S+)\)/, "translate($1px, $2px)");
  return () =>
    markers.forEach((marker, index) => {
      const [from = "", to] = [before[index], marker.getAttribute("transform") ?? ""];
      if (marker.isConnected && from !== to) marker.animate({ transform: [asCSS(from), asCSS(to)] }, { duration, easing: "ease-in-out" });
    });
}

/**
 * Counts each marked number up from zero. A redraw ends it.
 * @param {number} duration
 */
function countUp(duration) {
  const began = performance.now();
  for (const label of document.querySelectorAll("[data-counts]")) {
    const whole = label.textContent ?? "";
    let written = whole;
    const step = () => {
      const share = (performance.now() - began) / duration;
      if (label.textContent !== written) return;
      label.textContent = written = share < 1 ? whole.replace(/\d+/, (digits) => String(Math.floor(Number(digits) * share))) : whole;
      if (share < 1) requestAnimationFrame(step);
    };
    step();
  }
}

/** Narrows the labels of pictures that this browser's typeface makes too wide for their room. */
function narrowLabels() {
  const labels = /** @type {NodeListOf<SVGTextElement>} */ (document.querySelectorAll("text[data-room]:not([textLength])"));
  for (const label of [...labels].filter((label) => label.getComputedTextLength() > Number(label.dataset.room))) {
    label.setAttribute("textLength", label.dataset.room ?? "");
    label.setAttribute("lengthAdjust", "spacingAndGlyphs");
  }
}
