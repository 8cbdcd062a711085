// The card: shows who is playing and the running score, and sends it however weak the signal.
import { Game, seatsOf } from "./card-game.js";
import { Pad } from "./card-pad.js";
import { Draft } from "./draft.js";
import { Marker } from "./marker.js";

const RETRY_MS = 5000;
const TYPING_MS = 400;
const WORTH_RETRYING = ["noSignal", "intercepted", "down", "busy", "shutOut"];

class Card {
  // `refused` is the draft that this form came back from Matador for.
  constructor(form, refused) {
    Object.assign(this, { form, draft: new Draft(form), edits: 0, status: "" });
    const told = { changed: (game) => this.written(game), judged: (hasMarked) => this.judged(hasMarked) };
    this.games = [...form.querySelectorAll("[data-pad] .game")].map((game) => new Game(game, told));
    this.pads = new Map();
    this.listen();
    if (form.querySelector("#problems")) this.takeRefusal(refused);
    else this.takeUpDraft();
    this.show();
  }

  find(selector) {
    return this.form.querySelector(selector);
  }

  listen() {
    const { form, draft } = this;
    form.addEventListener("input", ({ target }) => this.typed(target));
    form.addEventListener("click", ({ target }) => this.clearIfTappedAgain(target));
    // A phone's Go key is under the thumb, and must not send a card that is half done.
    form.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && event.target.matches("input:not([type=file])")) event.preventDefault();
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      draft.keep({ unsent: true });
      this.say("sending");
      this.send();
    });
    this.find("#start-again").addEventListener("click", ({ target }) => {
      if (!confirm(target.dataset.sure)) return;
      draft.forget();
      form.reset();
      location.assign(location.pathname);
    });
    this.find("#photo-kept button").addEventListener("click", () => {
      form.elements.photo.value = "";
      this.typed(form.elements.photo);
    });
    for (const game of this.games) {
      game.element.querySelector("[data-tools]").hidden = false;
      game.element.querySelector("[data-open-pad]").addEventListener("click", () => this.openPad(game));
      game.element.querySelector("[data-open-marker]").addEventListener("click", () => this.openMarker(game));
    }
  }

  takeUpDraft() {
    const { form, draft } = this;
    const { fields, arrived } = draft.state;
    const isOlderCopy = document.getElementById("copy") && Number(arrived ?? -1) >= Number(form.elements.revision.value);
    if (isOlderCopy) this.status = "arrived";
    // Whoever has since confirmed the other side's card has no more use for their own.
    else if (!fields || Number(fields.revision) < Number(form.dataset.confirmedAt)) draft.forget();
    if (draft.state.fields) form.closest("details")?.setAttribute("open", "");
    // Matador turns it round if the sides have changed. Until then it would be wrong on this form.
    this.needsTurning = Boolean(draft.state.fields?.sides) && fields.sides !== form.elements.sides.value;
    if (!this.needsTurning && draft.restore()) this.reopen();
    const lineUps = this.find("#line-ups");
    if (lineUps && [...lineUps.querySelectorAll("select")].every((select) => !select.value)) lineUps.open = true;
  }

  // A link that is tapped twice opens two tabs, and the older must not write over the newer.
  followOtherTab() {
    if (!this.draft.reread()) return;
    if (this.draft.state.fields?.sides !== this.form.elements.sides.value) return location.reload();
    this.edits += 1;
    this.draft.restore();
    this.say("");
  }

  // It may be the only copy of a game that took an hour to mark.
  get holdsHardWork() {
    const { fields = {}, photo } = this.draft.state;
    return Boolean(photo) || Object.keys(fields).some((name) => name.endsWith("_record") && fields[name].trim());
  }

  takeRefusal(refused) {
    const photo = this.find("[name=photo][aria-invalid]") ? null : (refused ?? this.draft).state.photo;
    const { open } = this.draft.state;
    this.draft.keep({ photo, unsent: false, open: open?.tool === "pad" ? open : null });
    this.reopen();
    this.status = "problems";
  }

  showProblem() {
    const first = this.find("ul.errorlist") ?? this.find("#problems");
    for (let part = first.closest("details"); part; part = part.parentElement.closest("details")) part.open = true;
    this.find("#problems").focus({ preventScroll: true });
    first.scrollIntoView({ block: "center" });
  }

  reopen() {
    const { open } = this.draft.state;
    const game = this.games.find((each) => each.record.name === open?.game);
    if (game && open.tool === "pad") this.openPad(game);
    else if (game) this.openMarker(game, open.pick);
  }

  openPad(game) {
    const button = game.element.querySelector("[data-open-pad]");
    button.hidden = true;
    button.closest("details").open = true;
    this.pads.set(game, new Pad(game, button.parentElement));
    this.show();
  }

  openMarker(game, pick = "") {
    const marker = new Marker({
      record: () => game.named(),
      keep: (record, picked) => {
        this.draft.keep({ open: { tool: "marker", game: game.record.name, pick: picked } });
        if (record !== game.named()) game.write(record.split("\n"));
      },
      closed: () => this.draft.state.fields && this.draft.keep({ open: null }),
    });
    marker.open(pick);
  }

  clearIfTappedAgain(radio) {
    if (!radio.name?.endsWith("_winner") || this.shown[radio.name] !== radio.value) return;
    radio.checked = false;
    this.edited();
  }

  async typed(input) {
    if (input.type === "file") await this.draft.keepPhoto(input.files[0]);
    const game = input.closest(".game");
    if (game && input.name.endsWith("_score")) {
      const [home, away] = scoresOf(game);
      if (home > away || away > home) game.querySelector(`[value=${home > away ? "home" : "away"}]`).checked = true;
    }
    if (input.matches("textarea")) this.games.find((each) => each.record === input).markWinner({ afresh: false });
    this.edited();
    clearTimeout(this.typing);
    this.typing = setTimeout(() => this.catchUp(), TYPING_MS);
  }

  written(game) {
    if (this.draft.state.open?.tool !== "marker") this.draft.keep({ open: { tool: "pad", game: game.record.name } });
    this.edited();
  }

  // An edit calls back a card that is waiting to go.
  edited() {
    this.edits += 1;
    this.draft.keep({ unsent: false });
    this.say("");
  }

  // The referee catching up with it does not.
  judged(hasMarked) {
    if (hasMarked && this.draft.state.fields && !this.needsTurning) this.draft.keep();
    this.show();
  }

  catchUp() {
    for (const game of this.games) game.catchUp();
  }

  async send() {
    const { draft, edits } = this;
    if (this.isSending || !(draft.state.unsent || this.needsTurning)) return;
    this.isSending = true;
    const records = this.games.filter((game) => game.hasRecord).map((game) => [game.record.name, game.named()]);
    const { outcome, onward, page } = await draft.send(this.needsTurning ? { check: "1" } : Object.fromEntries(records));
    this.isSending = false;
    if (edits !== this.edits) {
      if (outcome === "arrived") this.say("overtaken");
    } else if (outcome === "arrived") {
      draft.forget({ arrived: draft.state.fields.revision });
      this.say(outcome);
      history.scrollRestoration = "manual";
      location.assign(onward);
    } else if (outcome === "problems") {
      const form = new DOMParser().parseFromString(page, "text/html").getElementById("card");
      this.form.replaceWith(form);
      start(draft);
    } else {
      if (!WORTH_RETRYING.includes(outcome) && !this.needsTurning) draft.keep({ unsent: false });
      this.say(outcome);
    }
  }

  say(status) {
    this.status = status;
    this.show();
  }

  show() {
    const { form, draft } = this;
    this.shown = draft.typed();
    form.classList.toggle("turning", Boolean(this.needsTurning));
    for (const box of form.querySelectorAll("[data-new-for]")) {
      box.hidden = form.elements[box.dataset.newFor].value !== "new";
    }
    this.showTally();
    for (const game of this.games) this.showVerdict(game);
    this.find("#photo-kept").hidden = !draft.state.photo && !form.elements.photo.value;
    this.find("#photo-lost").hidden = !draft.state.photoLost;
    this.find("#start-again").hidden = !draft.state.fields;
    this.showStatus();
  }

  showTally() {
    const tally = [0, 0];
    for (const line of this.form.querySelectorAll(".line-of-card")) {
      const seats = seatsOf(line);
      ["home", "away"].forEach((side, index) => {
        const players = seats.filter((seat, place) => place % 2 === index && seat.player).map((seat) => seat.player);
        for (const label of line.querySelectorAll(`[data-players=${side}]`)) label.textContent = players.join(" & ");
        const won = line.querySelectorAll(`[name$=_winner][value=${side}]:checked`).length;
        tally[index] += won >= line.dataset.needed ? 1 : line.querySelectorAll("[value=drawn]:checked").length / 2;
      });
    }
    const hidden = "addsScores" in this.form.dataset || !this.find(".line-of-card");
    Object.assign(this.find("#tally"), { textContent: tally.join("–"), hidden });
  }

  showVerdict(game) {
    const { verdict } = game;
    const line = game.element.querySelector("[data-verdict]");
    const words = line.dataset[verdict?.finished ? "finished" : "unfinished"];
    line.textContent = verdict?.error?.message ?? (verdict ? `${words} ${verdict.scores.join("–")}` : line.dataset.waiting);
    line.hidden = !game.hasRecord || this.pads.has(game);
    this.pads.get(game)?.show();
  }

  showStatus() {
    const { state, isKept } = this.draft;
    const box = this.find("#draft-status");
    const status = this.status || (state.unsent ? "sending" : state.fields && isKept ? "kept" : "");
    const open = WORTH_RETRYING.includes(status) && !this.needsTurning ? this.gamesWithNoWinner() : [];
    const words = box.dataset;
    const more = open.length ? `${words.unfinished} ${open.join(", ")}.` : words[isKept ? "willRetry" : "onlyHere"];
    const text = [this.needsTurning && words.turning, words[status], WORTH_RETRYING.includes(status) && more];
    const said = text.filter(Boolean).join(" ");
    if (box.textContent !== said) box.textContent = said;
    box.classList.toggle("unsent", !["", "kept", "sending", "arrived"].includes(status));
  }

  // With no signal nothing else can warn that the card will be refused. A record may yet turn out to have one.
  gamesWithNoWinner() {
    const lines = [...this.form.querySelectorAll(".line-of-card")];
    const mayBeWon = (line) => this.games.some((game) => game.line === line && game.hasRecord && !game.verdict);
    const isDone = (line) => line.querySelector("[name$=_winner]:checked") || scoresOf(line).some(Number.isInteger) || mayBeWon(line);
    const isJustAScore = this.form.elements.home_score.value && !lines.some(isDone);
    if (isJustAScore || this.form.elements.abandoned.checked) return [];
    return lines.flatMap((line, index) => (isDone(line) ? [] : [index + 1]));
  }
}

function scoresOf(game) {
  return [...game.querySelectorAll("[name$=_score]")].map((box) => parseInt(box.value, 10));
}

let card;

function start(refused) {
  card = new Card(document.getElementById("card"), refused);
  if (card.status === "problems") card.showProblem();
  tryAgain();
}

function tryAgain() {
  card.catchUp();
  card.send();
}

start();
addEventListener("online", tryAgain);
for (const moment of ["storage", "pageshow", "visibilitychange"]) addEventListener(moment, () => card.followOtherTab());
document.getElementById("confirming")?.addEventListener("submit", (event) => {
  if (card.holdsHardWork && !confirm(event.currentTarget.dataset.sure)) event.preventDefault();
});
setInterval(tryAgain, RETRY_MS);
