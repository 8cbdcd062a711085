// The card: keeps what is entered, and sends it however weak the signal.
import { Game } from "./card-game.js";
import { Pad } from "./card-pad.js";
import { Table } from "./card-race.js";
import { hasBoth, mark, markFor, scoresOf } from "./card-tally.js";
import { draw } from "./card-view.js";
import { Draft, WORTH_RETRYING } from "./draft.js";
import { Marker } from "./marker.js";

const RETRY_MS = 5000;
const TYPING_MS = 400;

class Card {
  // `refused` is the draft that this form came back from Matador for.
  constructor(form, refused) {
    Object.assign(this, { form, draft: new Draft(form), edits: 0, status: "" });
    Object.assign(this, { games: [], pads: new Map() });
    const told = { detailed: (game) => this.takeOn(game), redraw: () => this.show() };
    this.tables = [...form.querySelectorAll(".table-of-race")].map((table) => new Table(table, told));
    for (const game of form.querySelectorAll(".game")) this.takeOn(game);
    for (const hint of form.querySelectorAll("[data-scripted]")) hint.hidden = false;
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
  }

  // A game that can have a record gets the pad and the marker.
  takeOn(element) {
    const tools = element.querySelector("[data-tools]");
    if (!tools) return;
    const game = new Game(element, { changed: () => this.written(game), judged: (hasMarked) => this.judged(hasMarked) });
    this.games.push(game);
    tools.hidden = false;
    tools.querySelector("[data-open-pad]").addEventListener("click", () => this.openPad(game));
    tools.querySelector("[data-open-marker]").addEventListener("click", () => this.openMarker(game));
  }

  restoreDraft() {
    if (this.draft.state.fields) for (const table of this.tables) table.makeRoomFor(this.draft.state);
    return this.draft.restore();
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
    if (!this.needsTurning && this.restoreDraft()) this.reopen();
    const lineUps = this.find("#line-ups");
    if (lineUps && [...lineUps.querySelectorAll("select")].every((select) => !select.value)) lineUps.open = true;
  }

  // A link that is tapped twice opens two tabs, and the older must not write over the newer.
  followOtherTab() {
    if (!this.draft.reread()) return;
    if (this.draft.state.fields?.sides !== this.form.elements.sides.value) return location.reload();
    this.edits += 1;
    this.restoreDraft();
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
    if (game && input.name.endsWith("_score") && hasBoth(scoresOf(game))) mark(game, markFor(game, scoresOf(game)));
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
    if (!this.form.isConnected) return; // a refusal has put another form in its place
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
    this.shown = this.draft.typed();
    draw(this);
  }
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
