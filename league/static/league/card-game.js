// One game of a card: who sits where, its record, and what the referee says of that.
import { ask, language } from "./browser.js";
import { seatsOf } from "./card-seats.js";
import { mark, markFor } from "./card-tally.js";

const PATIENCE_MS = 4000;
const SEAT_LINE = /^([ \t]*)([A-D])[ \t]*:.*$/gim;

export const startsHand = (line) => /^\s*hand\b/i.test(line);

// Verdicts on legal records, and the scores of their hands. Each is kept under the very lines that it is about.
const verdicts = new Map();
const handScores = new Map();
const keyOf = (lines) => lines.map((line) => line.replace(SEAT_LINE, "$2:").trim()).filter(Boolean).join("\n");

// The record as far as the end of each of its hands.
function keysOfHands(lines) {
  const starts = lines.flatMap((line, place) => (startsHand(line) ? [place] : []));
  return starts.map((_, hand) => keyOf(lines.slice(0, starts[hand + 1])));
}

export function withNames(record, names) {
  return record.replace(SEAT_LINE, (line, indent, seat) => {
    const name = names["ABCD".indexOf(seat.toUpperCase())];
    return name ? `${indent}${seat}: ${name}` : line;
  });
}

// `changed` is told of each write, and `judged` of each answer from the referee.
export class Game {
  constructor(element, { changed, judged }) {
    Object.assign(this, { element, changed, judged });
    this.line = element.closest(".line-of-card");
    this.rules = JSON.parse(this.line.dataset.pad);
    this.record = element.querySelector("textarea");
  }

  get seats() {
    return seatsOf(this.element);
  }

  get hasRecord() {
    return Boolean(this.record.value.trim());
  }

  lines() {
    return (this.hasRecord ? this.record.value.trimEnd() : this.rules.header.trim()).split("\n");
  }

  // So that the referee speaks of the players as the page does.
  named(lines = this.lines()) {
    return withNames(`${lines.join("\n")}\n`, this.seats.map((seat) => seat.name));
  }

  // Undefined until the referee has seen this very record.
  get verdict() {
    return verdicts.get(keyOf(this.lines())) ?? (this.fault?.record === this.named() ? this.fault.verdict : undefined);
  }

  scoresOfHands() {
    return keysOfHands(this.lines()).map((key) => handScores.get(key));
  }

  write(lines) {
    this.record.value = lines.some(startsHand) ? `${lines.join("\n").trimEnd()}\n` : "";
    this.markWinner({ afresh: true });
    this.changed(this);
    this.catchUp();
  }

  async judge(lines) {
    const record = this.named(lines);
    const options = { headers: { "Content-Type": "application/json" }, body: JSON.stringify({ record }) };
    const reply = await ask(`${this.record.form.dataset.referee}?lang=${language}`, options, PATIENCE_MS);
    const verdict = reply?.status === 200 ? reply.json : null;
    this.isCutOff = !verdict;
    if (verdict?.valid) {
      verdicts.set(keyOf(lines), verdict);
      keysOfHands(lines).forEach((key, hand) => handScores.set(key, verdict.hands[hand]?.scores));
    } else if (verdict) {
      this.fault = { record, verdict };
    }
    return verdict;
  }

  async catchUp() {
    if (!this.hasRecord || this.isAsking) return;
    const asked = this.named();
    if (!this.verdict) {
      this.isAsking = true;
      await this.judge(this.lines());
      this.isAsking = false;
    }
    this.judged(this.markWinner({ afresh: false }));
    if (asked !== this.named()) this.catchUp();
  }

  markOf({ winner, scores }) {
    const [side, byScore] = [["home", "away"][winner], markFor(this.element, scores)];
    return byScore === `${side}-nil` ? byScore : side;
  }

  // Says whether that changed anything. A winner that the referee marked goes when the record no longer shows it.
  markWinner({ afresh }) {
    const { verdict } = this;
    const winner = this.hasRecord && verdict?.finished ? this.markOf(verdict) : undefined;
    const marked = this.element.querySelector("[name$=_winner]:checked");
    const isByHand = !winner && !afresh && !this.hadWinner;
    this.hadWinner = Boolean(winner);
    if (isByHand || winner === marked?.value) return false;
    mark(this.element, winner);
    return true;
  }
}
