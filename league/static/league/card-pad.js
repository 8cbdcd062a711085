// Keeping score hand by hand. The pad only writes lines of a record: the referee does every sum.
const PATIENCE_MS = 4000;
const RETRY_MS = 5000;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function openPad(button, seats) {
  const pad = document.getElementById("pad").content.firstElementChild.cloneNode(true);
  button.closest("details").open = true;
  button.parentElement.after(pad);
  button.hidden = true;
  new Pad(pad, seats);
}

class Pad {
  constructor(pad, seats) {
    this.pad = pad;
    this.game = pad.closest(".game");
    this.line = pad.closest(".line-of-card");
    this.record = this.game.querySelector("textarea");
    this.words = pad.dataset;
    for (const seat of seats) this.addSeat(seat.letter, seat.player || `${seat.team} (${seat.letter})`);
    for (const radio of pad.querySelectorAll("[type=radio]")) radio.name = `pad_${this.record.name}`;
    this.find("in-play").hidden = !("inPlay" in this.line.dataset);
    this.find("outs").addEventListener("change", ({ target }) => {
      for (const rack of this.racks()) rack.closest("div").hidden = rack.dataset.seat === target.value;
    });
    this.find("add").addEventListener("click", () => this.addHand());
    this.find("undo").addEventListener("click", () => this.undo());
    this.record.addEventListener("change", () => this.refresh());
    setInterval(() => this.isBehind && pad.isConnected && this.refresh(), RETRY_MS);
    addEventListener("online", () => this.refresh());
    this.refresh();
  }

  find(name) {
    return this.pad.querySelector(`[data-${name}]`);
  }

  racks() {
    return [...this.find("racks").querySelectorAll("input")];
  }

  addSeat(letter, name) {
    const out = element("input", { type: "radio", value: letter });
    this.find("outs").lastElementChild.before(element("label", {}, out, element("span", {}, name)));
    const pips = element("input", { className: "number", inputMode: "numeric" });
    pips.dataset.seat = letter;
    this.find("racks").append(element("div", { className: "beside" }, element("label", {}, name, pips)));
    const onclick = () => this.addPoints(letter);
    this.find("scorers").append(element("button", { type: "button", className: "quiet", onclick }, name));
  }

  lines() {
    return (this.record.value.trim() || this.line.dataset.header.trim()).split("\n");
  }

  async addPoints(seat) {
    const points = this.find("points");
    if (!/^\d+$/.test(points.value.trim())) return this.refuse(this.words.number);
    if (await this.append(`scored ${seat} ${points.value.trim()}`, false)) points.value = "";
  }

  async addHand() {
    const out = this.pad.querySelector("[type=radio]:checked");
    if (!out) return this.refuse(this.words.who);
    const left = this.racks().filter((rack) => rack.value.trim() && rack.dataset.seat !== out.value);
    if (left.some((rack) => !/^\d+$/.test(rack.value.trim()))) return this.refuse(this.words.number);
    const ending = out.value === "blocked" ? "blocked" : `out ${out.value}`;
    const pips = left.map((rack) => `pips ${rack.dataset.seat} ${rack.value.trim()}`);
    if (!(await this.append([ending, ...pips].join("; "), true))) return;
    out.checked = false;
    for (const rack of this.racks()) Object.assign(rack, { value: "" }).closest("div").hidden = false;
  }

  // With no signal the line is taken on trust, and checked later.
  async append(statement, endsHand) {
    if (this.isBusy) return false;
    const lines = this.lines();
    if (!lines.at(-1).startsWith("scored")) lines.push("Hand");
    lines.push(statement);
    this.isBusy = true;
    const verdict = await this.ask(lines);
    this.isBusy = false;
    if (verdict && !verdict.valid) return this.refuse(verdict.error.message);
    if (verdict && endsHand && !verdict.hands.at(-1).end) return this.refuse(this.words.pips);
    this.write(lines, verdict);
    return true;
  }

  async undo() {
    const lines = this.lines();
    if (!lines.some((line) => /^hand/i.test(line))) return;
    // Back to the last thing that was tapped: some points during play, or the end of a hand.
    while (!/^(scored|out|blocked|hand)/i.test(lines.pop()));
    if (/^hand\s*\d*$/i.test(lines.at(-1))) lines.pop();
    for (const radio of this.game.querySelectorAll("[name$=_winner]")) radio.checked = false;
    this.write(lines, null);
    this.refresh();
  }

  refuse(message) {
    this.find("fault").textContent = message;
    return false;
  }

  write(lines, verdict) {
    this.record.value = lines.some((line) => /^hand/i.test(line)) ? `${lines.join("\n").trim()}\n` : "";
    this.refuse("");
    this.show(verdict);
    this.record.dispatchEvent(new Event("input", { bubbles: true }));
  }

  async refresh() {
    const asked = this.record.value;
    const verdict = await this.ask(this.lines());
    if (asked === this.record.value) this.show(verdict);
  }

  async ask(lines) {
    try {
      const reply = await fetch(this.record.form.dataset.referee, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify({ record: lines.join("\n") }),
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      return reply.ok ? await reply.json() : null;
    } catch {
      return null;
    }
  }

  show(verdict) {
    this.isBehind = !verdict;
    if (verdict?.valid) this.hands = verdict.hands;
    const count = this.lines().filter((line) => /^hand/i.test(line)).length;
    const rows = Array.from({ length: count }, (_, hand) => this.hands?.[hand]?.scores.join("–") ?? "…");
    this.find("hands").replaceChildren(...rows.map((row, at) => element("li", {}, `${this.words.hand} ${at + 1}: ${row}`)));
    this.find("totals").textContent = verdict?.scores?.join("–") ?? "…";
    this.find("news").textContent = verdict ? verdict.error?.message ?? (verdict.finished ? this.words.won : "") : this.words.offline;
    this.find("entry").hidden = this.find("add").hidden = Boolean(verdict?.finished);
    const winner = verdict?.finished && this.game.querySelector(`[value=${verdict.winner ? "away" : "home"}]`);
    if (!winner || winner.checked) return;
    winner.checked = true;
    winner.dispatchEvent(new CustomEvent("input", { bubbles: true, detail: "referee" }));
  }
}
