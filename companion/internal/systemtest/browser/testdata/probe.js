// What the tests ask of a page. It is put before each expression that they run.
if (window.clicks === undefined) {
  window.clicks = Date.now(); // so that a click that loads another page changes it too
  addEventListener("click", ({ timeStamp, x, y }) => (window.clicks++, (window.lastClick = { timeStamp, x, y })), true);
}
const $ = (selector) => document.querySelector(selector);
const $$ = (selector) => [...document.querySelectorAll(selector)];
const shown = (element) => element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
const words = () => document.body.innerText.replace($("#news")?.innerText || "\0", "").replace(/\s+/g, " ");
const settled = () => document.readyState === "complete" && !$("[data-busy], [data-waking], body.loading");
const nameOf = (button) =>
  (button.getAttribute("aria-label") ?? (button.querySelector(".label, .text, .headline b, .hold") ?? button).textContent).trim();

// control is the enabled control of that name, the pad's before any other. A final * matches any ending.
const control = (name) =>
  ($("dialog[open]") ? $$("dialog button") : [...$$("#pad button"), ...$$("#page button, #television button, .join button, .join a")]).find(
    (button) =>
      shown(button) &&
      !button.closest("[aria-disabled]") &&
      (name.endsWith("*") ? nameOf(button).startsWith(name.slice(0, -1)) : nameOf(button) === name),
  );

// outwaitGuard lets the time pass in which a touch would be dropped. With no clock to put forward, it passes by itself.
const outwaitGuard = () => window.clock?.skip(410);
const ready = () => !$("[data-not-ready]") || outwaitGuard();

// A scroll can bring a control under the last touch after the page has marked those that are not ready.
const wouldBeADoubleTap = (button, x, y, last = window.lastClick) =>
  last && last.timeStamp > performance.now() - 410 && Math.hypot(last.x - x, last.y - y) < 36 && !button.hasAttribute("data-repeatable");

// spot is where a thumb would land on a control, once nothing covers it.
const spot = (name) => {
  if (!settled() && !$("dialog[open], body.loading")) return null;
  const button = control(name);
  if (!button) return void ready();
  for (const block of ["nearest", "center"]) {
    button.scrollIntoView({ block });
    const box = button.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    if (wouldBeADoubleTap(button, x, y)) return outwaitGuard();
    if (button.contains(document.elementFromPoint(x, y))) return { x, y, clicks: window.clicks };
  }
  return null;
};

// flaws lists targets too small for a thumb, anything that spills sideways, words that are cut, and the flaws of pictures' text.
const flaws = () => [
  ...$$("button, input, a")
    .filter((target) => shown(target) && Math.min(target.offsetWidth, target.offsetHeight) < 44)
    .map((target) => `small target: ${nameOf(target)}`),
  ...$$("html, #page > *, .card, .button, .column")
    // A box one pixel high is there only for a screen reader.
    .filter((box) => shown(box) && box.clientHeight > 1 && box.scrollWidth > box.clientWidth + 1)
    .map((box) => `spills sideways: ${box.tagName} ${box.id} ${box.className} ${box.innerText.slice(0, 40)}`),
  ...cutWords(),
  ...$$(".drawing").filter(shown).flatMap(labelFlaws),
];

// cutWords lists the words that are split over two lines or clipped. Only a player's name has more than 20 letters, or is all Ws.
const cutWords = () => {
  if (document.documentElement.style.fontSize) return []; // Text that the reader has enlarged may have to break.
  const cut = $$("text[data-cut]").map((label) => label.textContent).filter((text) => !text.endsWith("W…"));
  const texts = document.createTreeWalker($("#page") ?? document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let text; (text = texts.nextNode()); ) {
    const box = text.parentElement;
    if (box.closest("svg, .spoken, .television:not(.with-controls) #header") || !shown(box)) continue;
    if (getComputedStyle(box).overflowX !== "visible" && box.scrollWidth > box.clientWidth + 1) cut.push(text.data);
    for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = [...range.getClientRects()].filter(({ width }) => width > 0).map(({ top }) => top);
      if (word.length <= 20 && Math.max(...lines) - Math.min(...lines) > 4) cut.push(word);
    }
  }
  return cut.map((word) => `cut: ${word}`);
};

// labelFlaws lists the text of a picture that leaves it or runs over other text, in this browser's typeface.
const labelFlaws = (drawing) => {
  const edge = drawing.getBoundingClientRect();
  const labels = [...drawing.querySelectorAll("text")].filter((label) => label.textContent.trim()).map((label) => {
    const { left, right, top, height } = label.getBoundingClientRect();
    // The box of a line has room above and below its letters.
    return { text: label.textContent, left, right, top: top + height * 0.2, bottom: top + height * 0.8 };
  });
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  return labels.flatMap((label, index) => [
    ...(label.left < edge.left - 2 || label.right > edge.right + 2 || label.top < edge.top - 2 || label.bottom > edge.bottom + 2 ? [`cut off: ${label.text}`] : []),
    ...labels.slice(0, index).filter((other) => overlap(label, other)).map((other) => `"${label.text}" runs over "${other.text}"`),
  ]);
};
