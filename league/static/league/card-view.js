// Draws what follows from a card: who is playing, the running score, and how its sending stands.
import { language } from "./browser.js";
import { showPlayers, write } from "./card-seats.js";
import { scoresOf, sum, tallyOf } from "./card-tally.js";
import { WORTH_RETRYING } from "./draft.js";

// A drawn game is half to each side.
const figures = new Intl.NumberFormat(language, { useGrouping: false });
const written = (tally) => tally.map(figures.format).join("–");

export function draw(card) {
  const { form, draft } = card;
  form.classList.toggle("turning", Boolean(card.needsTurning));
  for (const table of card.tables) table.show();
  showPlayers(form);
  const tally = showTally(card);
  for (const game of card.games) showVerdict(card, game);
  card.find("#photo-kept").hidden = !draft.state.photo && !form.elements.photo.value;
  card.find("#photo-lost").hidden = !draft.state.photoLost;
  card.find("#start-again").hidden = !draft.state.fields;
  showStatus(card, tally);
}

// Of each table, of each section, and of the whole card, which it returns.
function showTally(card) {
  const refereed = new Map(card.games.map((game) => [game.element, game.hasRecord ? game.verdict?.scores : undefined]));
  const shown = (box, tally) => {
    if (box) write(Object.assign(box, { hidden: false }), written(tally));
    return tally;
  };
  const ofLine = (line) => shown(line.querySelector("[data-tally]"), tallyOf(line, refereed));
  const sections = [...card.form.querySelectorAll(".section-of-card")].map((section) => {
    const tally = sum([...section.querySelectorAll(".line-of-card")].map(ofLine));
    const name = section.querySelector("[data-name]");
    return { name: name?.textContent, tally: shown(name?.nextElementSibling, tally) };
  });
  const each = card.find("#section-tallies");
  if (each) write(each, sections.map(({ name, tally }) => `${name} ${written(tally)}`).join(" · "));
  return shown(card.find(".line-of-card") && card.find("#tally"), sum(sections.map(({ tally }) => tally)));
}

function showVerdict(card, game) {
  const { verdict } = game;
  const line = game.element.querySelector("[data-verdict]");
  const words = line.dataset[verdict?.finished ? "finished" : "unfinished"];
  line.textContent = verdict?.error?.message ?? (verdict ? `${words} ${verdict.scores.join("–")}` : line.dataset.waiting);
  line.hidden = !game.hasRecord || card.pads.has(game);
  card.pads.get(game)?.show();
}

function showStatus(card, tally) {
  const { state, isKept } = card.draft;
  const box = card.find("#draft-status");
  const status = card.status || (state.unsent ? "sending" : state.fields && isKept ? "kept" : "");
  const words = box.dataset;
  const lacks = WORTH_RETRYING.includes(status) && !card.needsTurning && whatItLacks(card, tally, words);
  const more = lacks || words[isKept ? "willRetry" : "onlyHere"];
  const text = [card.needsTurning && words.turning, words[status], WORTH_RETRYING.includes(status) && more];
  write(box, text.filter(Boolean).join(" "));
  box.classList.toggle("unsent", !["", "kept", "sending", "arrived"].includes(status));
}

// With no signal nothing else can warn that the card will be refused. A record may yet turn out to have one.
function whatItLacks(card, tally, words) {
  const lines = [...card.form.querySelectorAll(".line-of-card")];
  const mayBeWon = (line) => card.games.some((game) => game.line === line && game.hasRecord && !game.verdict);
  const isDone = (line) => line.querySelector("[name$=_winner]:checked") || scoresOf(line).some(Number.isInteger) || mayBeWon(line);
  const isJustAScore = scoresOf(card.find("#just-the-score")).some(Number.isInteger) && !lines.some(isDone);
  if (isJustAScore || card.form.elements.abandoned.checked) return "";
  const { firstTo } = card.form.dataset;
  if (firstTo) return Math.max(...tally) < firstTo && !lines.some(mayBeWon) ? words.notWon : "";
  const open = lines.filter((line) => !isDone(line)).map((line) => line.dataset.number);
  return open.length ? words.unfinished.replace("%s", open.join(", ")) : "";
}
