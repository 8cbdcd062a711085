// Keeping score hand by hand. The pad only writes lines of a record: the referee does every sum.
import { copyOf, element, last } from "./browser.js";
import { startsHand } from "./card-game.js";

const isWhole = (box) => /^\d{1,6}$/.test(box.value.trim());
const isFromSheet = (line) => /^\s*(scored|out|blocked)\b/i.test(line);

export class Pad {
  constructor(game, after) {
    this.game = game;
    this.pad = copyOf("pad");
    this.words = this.pad.dataset;
    for (const { letter } of game.seats) this.addSeat(letter);
    for (const radio of this.pad.querySelectorAll("[type=radio]")) radio.name = `pad_${game.record.name}`;
    // Its boxes are no part of the card.
    for (const box of this.pad.querySelectorAll("input")) box.setAttribute("form", "pad");
    this.find("in-play").hidden = !game.rules.scoresInPlay;
    if (!game.rules.counted.blocked) this.find("outs").lastElementChild.remove();
    this.pad.addEventListener("input", (event) => {
      event.stopPropagation();
      this.show();
    });
    this.pad.addEventListener("keydown", (event) => event.key === "Enter" && this.entered(event));
    this.find("add").addEventListener("click", () => this.addHand());
    this.find("undo").addEventListener("click", () => this.undo());
    after.after(this.pad);
  }

  find(name) {
    return this.pad.querySelector(`[data-${name}]`);
  }

  addSeat(letter) {
    const name = () => {
      const span = element("span");
      span.dataset.nameOf = letter;
      return span;
    };
    const out = element("input", { type: "radio", value: letter });
    this.find("outs").lastElementChild.before(element("label", {}, out, name()));
    const pips = element("input", { className: "number", inputMode: "numeric" });
    pips.dataset.seat = letter;
    this.find("racks").append(element("div", { className: "beside" }, element("label", {}, name(), pips)));
    const onclick = () => this.addPoints(letter);
    this.find("scorers").append(element("button", { type: "button", className: "quiet", onclick }, name()));
  }

  get ending() {
    return this.pad.querySelector("[type=radio]:checked");
  }

  // The boxes for the racks whose pips the score needs.
  get racks() {
    const counted = this.game.rules.counted[this.ending?.value] ?? [];
    return counted.map((seat) => this.pad.querySelector(`[data-seat=${seat}]`));
  }

  entered(event) {
    const place = this.racks.indexOf(event.target);
    if (place < 0) return;
    const next = this.racks[place + 1];
    if (next) next.focus();
    else this.addHand();
  }

  async addPoints(seat) {
    const points = this.find("points");
    if (!isWhole(points)) this.refuse(this.words.howMany);
    else if (await this.append(`scored ${seat} ${Number(points.value)}`)) points.value = "";
  }

  async addHand() {
    const { ending, racks } = this;
    const fault = ending ? this.faultIn(racks) : this.words.who;
    if (fault) return this.refuse(fault);
    const pips = racks.map((rack) => `pips ${rack.dataset.seat} ${Number(rack.value)}`);
    if (!(await this.append([ending.value === "blocked" ? "blocked" : `out ${ending.value}`, ...pips].join("; ")))) return;
    ending.checked = false;
    for (const rack of this.find("racks").querySelectorAll("input")) rack.value = "";
    this.show();
  }

  // Whatever can be seen without the referee is said now, while the tiles are still on the table.
  faultIn(racks) {
    const { mostPips } = this.game.rules;
    const empty = racks.find((rack) => !isWhole(rack));
    if (empty) return this.words.pips.replace("%s", () => empty.labels[0].textContent);
    const pips = racks.map((rack) => Number(rack.value));
    const total = pips.reduce((sum, each) => sum + each, 0);
    const isTooMany = Math.max(...pips) > mostPips[0] || total > mostPips[racks.length - 1];
    return isTooMany ? this.words.tooMany.replace("%s", total) : "";
  }

  // With no signal the line is taken on trust, and checked later.
  async append(statement) {
    if (this.isBusy) return false;
    const lines = this.game.lines().filter((line) => !/^\s*score\s*:/i.test(line));
    const isUnderWay = /^\s*(hand\b[\s\d]*|scored [^;]*)$/i.test(last(lines));
    lines.push(...(isUnderWay ? [] : ["Hand"]), statement);
    this.isBusy = true;
    const verdict = await this.game.judge(lines);
    this.isBusy = false;
    this.refuse(verdict?.error?.message ?? "");
    if (verdict?.error) return false;
    this.game.write(lines);
    return true;
  }

  // Back over the last thing that was entered: some points during play, or the end of a hand.
  undo() {
    const lines = this.game.lines();
    if (this.isBusy || !lines.some(startsHand)) return;
    let taken;
    do taken = lines.pop();
    while (!isFromSheet(taken) && !startsHand(taken));
    if (startsHand(taken) && !confirm(this.words.wholeHand)) return;
    if (isFromSheet(taken) && startsHand(last(lines))) lines.pop();
    this.refuse("");
    this.game.write(lines);
  }

  refuse(message) {
    this.find("fault").textContent = message;
  }

  show() {
    const { game, words, racks } = this;
    const { verdict, seats } = game;
    for (const span of this.pad.querySelectorAll("[data-name-of]")) {
      span.textContent = seats.find((seat) => seat.letter === span.dataset.nameOf).name;
    }
    for (const rack of this.find("racks").querySelectorAll("input")) rack.closest("div").hidden = !racks.includes(rack);
    this.find("racks").parentElement.hidden = !racks.length;
    const rows = game.scoresOfHands().map((scores, place) => `${words.row.replace("%s", place + 1)}: ${scores?.join("–") ?? "…"}`);
    this.find("hands").replaceChildren(...rows.map((row) => element("li", {}, row)));
    this.find("totals").textContent = game.hasRecord ? verdict?.scores?.join("–") ?? "…" : "0–0";
    const waits = game.hasRecord && !verdict && game.isCutOff;
    this.find("news").textContent = waits ? words.offline : verdict?.error?.message ?? (verdict?.finished ? words.won : "");
    this.find("entry").hidden = this.find("add").hidden = Boolean(verdict?.finished);
  }
}
