// The card: shows who is playing and the running score, and sends it however weak the signal.
import { Draft } from "./card-draft.js";
import { openPad } from "./card-pad.js";

const RETRY_MS = 5000;
const PATIENCE_MS = 45000;

let form, draft, sending = false;

function start(photo) {
  form = document.getElementById("card");
  draft = new Draft(form);
  if (form.querySelector("#problems")) {
    draft.keep({ photo, unsent: false });
  } else if (draft.restore()) {
    form.closest("details")?.setAttribute("open", "");
  }
  form.addEventListener("input", changed);
  form.addEventListener("click", tapped);
  form.querySelector("#start-again").addEventListener("click", ({ target }) => {
    if (!confirm(target.dataset.sure)) return;
    draft.forget();
    form.reset();
    location.assign(location.pathname);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    draft.keep({ unsent: true });
    send();
  });
  form.querySelector("#photo-kept button").addEventListener("click", () => {
    form.elements.photo.value = "";
    draft.keep({ photo: null });
    show();
  });
  for (const button of form.querySelectorAll("[data-open-pad]")) {
    button.hidden = false;
    button.addEventListener("click", () => openPad(button, seatsOf(button.closest(".line-of-card"))));
  }
  show();
  const lineUps = form.querySelector("#line-ups");
  if (lineUps && [...lineUps.querySelectorAll("select")].every((select) => !select.value)) lineUps.open = true;
  // Back where they were, after a reload in the middle of a game.
  form.elements[draft.state.scoring]?.closest(".game").querySelector("[data-open-pad]").click();
}

// A second tap on a winner clears it.
function tapped({ target }) {
  if (!target.name?.endsWith("_winner") || draft.state.fields?.[target.name] !== target.value) return;
  target.checked = false;
  changed({ target });
}

async function changed({ target, detail }) {
  if (target.type === "file") await draft.keepPhoto(target.files[0]);
  if (target.name?.endsWith("_score") && target.closest(".game")) pickWinnerFromScores(target.closest(".game"));
  // An edit calls back a card that is waiting to go. The referee catching up with it does not.
  const unsent = detail === "referee" && draft.state.unsent;
  draft.keep({ unsent, ...(target.matches("textarea") && { scoring: target.name }) });
  show();
}

function scoresOf(game) {
  return [...game.querySelectorAll("[name$=_score]")].map((box) => parseInt(box.value, 10));
}

function pickWinnerFromScores(game) {
  const [home, away] = scoresOf(game);
  if (home > away || away > home) game.querySelector(`[value=${home > away ? "home" : "away"}]`).checked = true;
}

// Each seat, A to D, with the player in it if one has been chosen.
function seatsOf(line) {
  return [...line.querySelectorAll("[data-place]")].map((seat, index) => {
    const pick = seat.value ? seat : form.elements[seat.dataset.place];
    const chosen = { "": "", nobody: "", new: form.elements[`${pick.name}_new`]?.value }[pick.value];
    return { letter: "ABCD"[index], player: chosen ?? pick.selectedOptions[0].text, team: seat.labels[0].textContent };
  });
}

function show() {
  for (const box of form.querySelectorAll("[data-new-for]")) {
    box.hidden = form.elements[box.dataset.newFor].value !== "new";
  }
  const tally = [0, 0];
  for (const line of form.querySelectorAll(".line-of-card")) {
    const seats = seatsOf(line);
    ["home", "away"].forEach((side, index) => {
      const players = seats.filter((seat, at) => at % 2 === index && seat.player).map((seat) => seat.player);
      for (const label of line.querySelectorAll(`[data-players=${side}]`)) label.textContent = players.join(" & ");
      const won = line.querySelectorAll(`[name$=_winner][value=${side}]:checked`).length;
      tally[index] += won >= line.dataset.needed ? 1 : line.querySelectorAll("[value=drawn]:checked").length / 2;
    });
  }
  const score = form.querySelector("#tally");
  score.textContent = tally.join("–");
  score.hidden = "addsScores" in form.dataset || !form.querySelector(".line-of-card");
  form.querySelector("#photo-kept").hidden = !draft.state.photo;
  form.querySelector("#start-again").hidden = !draft.state.fields;
  say(draft.state.unsent ? "unsent" : draft.state.fields ? "kept" : "");
}

// With no signal nothing else can warn that the card will be refused.
function gamesWithNoWinner() {
  const lines = [...form.querySelectorAll(".line-of-card")];
  const isDone = (line) => line.querySelector("[name$=_winner]:checked") || scoresOf(line).some(Number.isInteger);
  const isJustAScore = form.elements.home_score.value && !lines.some(isDone);
  if (isJustAScore || form.elements.abandoned.checked) return [];
  return lines.flatMap((line, index) => (isDone(line) ? [] : [index + 1]));
}

function say(what) {
  const status = form.querySelector("#draft-status");
  const open = what === "unsent" ? gamesWithNoWinner() : [];
  status.textContent = open.length ? `${form.dataset.unfinished} ${open.join(", ")}.` : (form.dataset[what] ?? "");
  status.className = what;
}

async function send() {
  if (sending || !draft.state.unsent) return;
  sending = true;
  say("sending");
  try {
    // The redirect is followed by the browser itself, so that its message is seen.
    const options = { method: "POST", body: draft.body(), headers: { "X-Requested-With": "fetch" }, redirect: "manual" };
    const reply = await fetch(location.href, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
    if (reply.type === "opaqueredirect") return sent();
    if (reply.ok) showProblems(await reply.text());
    else say(reply.status < 500 ? "refused" : "unsent");
  } catch {
    say("unsent");
  }
  sending = false;
}

function sent() {
  draft.forget();
  history.scrollRestoration = "manual";
  location.assign(form.dataset.onward);
}

function showProblems(html) {
  const refused = new DOMParser().parseFromString(html, "text/html").getElementById("card");
  const photo = refused.querySelector("[name=photo][aria-invalid]") ? null : draft.state.photo;
  form.replaceWith(refused);
  start(photo);
  form.querySelector("#problems").focus();
  (form.querySelector(".errorlist:not(:empty)") ?? form.querySelector("#problems")).scrollIntoView({ block: "center" });
}

// So that this page can be reloaded with no signal: see offline.js.
async function keepPageForOffline(worker) {
  await navigator.serviceWorker.register(worker);
  const cache = await caches.open(`matador:${new URL(worker, location).pathname}`);
  const files = [...document.querySelectorAll("link[href], script[src]")].map((tag) => tag.href || tag.src);
  await cache.addAll([location.pathname, ...files]);
  await cache.put(new URL("last-match", new URL(worker, location)), new Response(location.pathname));
}

start();
send();
addEventListener("online", send);
setInterval(send, RETRY_MS);

const worker = document.querySelector("meta[name=offline-worker]")?.content;
if (worker && navigator.serviceWorker) keepPageForOffline(worker).catch(() => {});
