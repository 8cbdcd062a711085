// The round's clock, a TV screen that turns its own pages, and the scorer's keyboard.

const PAGE_MILLISECONDS = 10000;
// In hundredths of the screen's width. What does not fit in the smallest is shown a page at a time.
const SMALLEST = 1.7;
const LARGEST = 5;
const ends = new WeakMap();

// The server says how long is left rather than when it ends, as a TV's own clock may be wrong.
function showTime(clock) {
  if (!ends.has(clock)) ends.set(clock, performance.now() + 1000 * clock.dataset.secondsLeft);
  const left = Math.round((ends.get(clock) - performance.now()) / 1000);
  clock.textContent = left > 0 ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : clock.dataset.over;
  clock.classList.toggle("over", left <= 0);
}

// Pages overlap, so that a row cut off at the foot of one is whole on the next.
function turnPage(pane) {
  const step = 0.85 * pane.clientHeight;
  const pages = 1 + Math.ceil((pane.scrollHeight - pane.clientHeight) / step);
  pane.scrollTop = step * (Math.floor(performance.now() / PAGE_MILLISECONDS) % pages);
}

function largestType(pane) {
  let [fits, tooLarge] = [SMALLEST, LARGEST];
  while (tooLarge - fits > 0.05) {
    const size = (fits + tooLarge) / 2;
    pane.style.setProperty("--size", `${size}vw`);
    const spills = [pane, ...pane.querySelectorAll(".sides")].some((box) => box.scrollWidth > box.clientWidth + 1);
    if (spills || pane.scrollHeight > pane.clientHeight) tooLarge = size;
    else fits = size;
  }
  return fits;
}

function fill(pane) {
  const choices = (pane.querySelector(".pairings") ? [1, 2, 3] : [1]).map((columns) => {
    pane.style.setProperty("--columns", columns);
    const size = largestType(pane);
    pane.style.setProperty("--size", `${size}vw`);
    return { columns, size, height: pane.scrollHeight };
  });
  const [best] = choices.sort((one, other) => other.size - one.size || one.height - other.height);
  pane.style.setProperty("--columns", best.columns);
  pane.style.setProperty("--size", `${best.size}vw`);
}

function redraw() {
  document.querySelectorAll(".pane").forEach(fill);
  tick();
}

function tick() {
  document.querySelectorAll(".clock").forEach(showTime);
  document.querySelectorAll(".pane:not(:focus)").forEach(turnPage);
}

redraw();
setInterval(tick, 500);
window.addEventListener("resize", redraw);
document.addEventListener("htmx:afterSwap", redraw);
document.addEventListener("htmx:afterRequest", (event) => {
  document.querySelector(".offline")?.toggleAttribute("hidden", event.detail.successful === true);
});

// A score that is typed replaces the one in the box, and is not added to its end.
const first = document.querySelector("input[autofocus]");
if (first?.value && first.value === first.defaultValue) first.select();
