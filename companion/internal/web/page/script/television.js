/**
 * Brings a television's controls up at a key, and puts them away when nobody
 * has used them for a while. A touch on the picture is an ordinary tap.
 * @param {Settings} settings
 */
function watchTelevision(settings) {
  const toggle = () => /** @type {HTMLElement | null} */ (byId("television").querySelector("[data-tap]"));
  const controlsShow = () => document.documentElement.classList.contains("with-controls");
  let idle = 0;
  const wait = () => {
    clearTimeout(idle);
    idle = setTimeout(() => controlsShow() && toggle()?.click(), settings.idleTime);
  };
  addEventListener("click", wait);
  addEventListener("keydown", (event) => {
    wait();
    if (!toggle() || controlsShow() || event.ctrlKey || event.metaKey || event.altKey || /^F\d/.test(event.key)) return;
    event.preventDefault();
    toggle()?.click();
  });
  wait();
}

/** The size of the screen, for which the host lays each view out. */
const screenSize = { width: 0, height: 0 };

function measureScreen() {
  Object.assign(screenSize, { width: innerWidth, height: innerHeight });
}
