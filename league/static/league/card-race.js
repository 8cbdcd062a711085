// A table in a race. It shows its last game and its next, and adds another each time that one is won.
import { last } from "./browser.js";
import { markOn } from "./card-tally.js";

const isPlayed = (game) => markOn(game) || [...game.querySelectorAll("[name$=_score], textarea")].some((box) => box.value);
const hasChange = (game) => [...game.querySelectorAll("[data-place]")].some((seat) => seat.value);
const isOpen = (game) => game.querySelector("details[open], ul.errorlist");

// `detailed` is told of each game that gains its boxes, and `redraw` is called when there is more to see.
export class Table {
  constructor(element, { detailed, redraw }) {
    Object.assign(this, { element, detailed, blank: element.querySelector("template") });
    this.isWhole = "sent" in element.closest("form").dataset;
    this.toggle = element.querySelector("[data-whole]");
    for (const part of element.querySelectorAll("[data-plain]")) part.remove();
    element.addEventListener("click", (event) => this.clicked(event) && redraw());
  }

  get games() {
    return [...this.element.querySelectorAll(".game")];
  }

  clicked(event) {
    const { target } = event;
    if (target === this.toggle) {
      this.isWhole = !this.isWhole;
    } else if (target.name === "more") {
      event.preventDefault();
      const details = this.addDetail(target.closest(".game"));
      details.open = true;
      details.querySelector("summary").focus();
    } else {
      if (target.name?.endsWith("_winner") && !this.isWhole) this.closeAll();
      return false;
    }
    return true;
  }

  closeAll() {
    for (const details of this.element.querySelectorAll("details[open]")) details.open = false;
  }

  // Only attributes and the game's own number are filled in: a team may be called anything.
  copy(turn) {
    const game = this.blank.content.firstElementChild.cloneNode(true);
    for (const part of game.querySelectorAll("[data-plain]")) part.remove();
    for (const part of [game, ...game.querySelectorAll("*")]) {
      for (const each of part.attributes) each.value = each.value.replace(/_TURN/g, `_${turn}`);
    }
    const legend = game.querySelector("legend");
    for (const text of legend.childNodes) if (text.data) text.data = text.data.replace("ORDINAL", turn + 1);
    return game;
  }

  game(turn) {
    for (let next = this.games.length; next <= turn; next++) {
      const game = this.copy(next);
      game.querySelector("[data-detail]").remove();
      game.querySelector("[name=more]").hidden = false;
      this.blank.before(game);
    }
    return this.games[turn];
  }

  addDetail(game) {
    if (!game.querySelector("[data-detail]")) {
      game.querySelector("[name=more]").hidden = true;
      game.append(this.copy(this.games.indexOf(game)).querySelector("[data-detail]"));
      this.detailed(game);
    }
    return game.querySelector("details");
  }

  // Before a draft is put back. It has nothing for the boxes of a game that it knew only by its winner.
  makeRoomFor({ fields = {}, open }) {
    const ours = new RegExp(`^game${this.element.dataset.number}_(\\d+)_(.+)`);
    for (const name of [...Object.keys(fields).filter((each) => fields[each]), open?.game ?? ""]) {
      const [, turn, part] = name.match(ours) ?? [];
      const game = part && this.game(Number(turn));
      if (game && part !== "winner") this.addDetail(game);
    }
    for (const box of this.element.querySelectorAll("[name]:is([type=text], select, textarea)")) box.value = "";
  }

  show() {
    const latest = this.games.indexOf(last(this.games.filter(isPlayed)));
    this.game(latest + 1);
    this.games.forEach((game, turn) => {
      const isPast = turn <= latest;
      const isLeftOut = isPast && !isPlayed(game);
      const isShown = isPast ? this.isWhole || turn === latest || isLeftOut : turn === latest + 1 || hasChange(game);
      game.hidden = !isShown && !isOpen(game);
      game.classList.toggle("past", isPast);
      game.classList.toggle("skipped", isLeftOut);
    });
    this.toggle.hidden = latest < 1;
    this.toggle.textContent = this.toggle.dataset[this.isWhole ? "hide" : "show"];
    this.toggle.setAttribute("aria-expanded", this.isWhole);
  }
}
