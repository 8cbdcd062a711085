// Draws what follows from a card: who is playing, the running score, and how its sending stands.
import { seatsOf } from "./card-game.js";
import { WORTH_RETRYING } from "./draft.js";

export function draw(card) {
  const { form, draft } = card;
  form.classList.toggle("turning", Boolean(card.needsTurning));
  for (const box of form.querySelectorAll("[data-new-for]")) {
    box.hidden = form.elements[box.dataset.newFor].value !== "new";
  }
  showTally(card);
  for (const game of card.games) showVerdict(card, game);
  card.find("#photo-kept").hidden = !draft.state.photo && !form.elements.photo.value;
  card.find("#photo-lost").hidden = !draft.state.photoLost;
  card.find("#start-again").hidden = !draft.state.fields;
  showStatus(card);
}

function showTally(card) {
  const tally = [0, 0];
  for (const line of card.form.querySelectorAll(".line-of-card")) {
    const seats = seatsOf(line);
    ["home", "away"].forEach((side, index) => {
      const players = seats.filter((seat, place) => place % 2 === index && seat.player).map((seat) => seat.player);
      for (const label of line.querySelectorAll(`[data-players=${side}]`)) label.textContent = players.join(" & ");
      const won = line.querySelectorAll(`[name$=_winner][value=${side}]:checked`).length;
      tally[index] += won >= line.dataset.needed ? 1 : line.querySelectorAll("[value=drawn]:checked").length / 2;
    });
  }
  const hidden = "addsScores" in card.form.dataset || !card.find(".line-of-card");
  Object.assign(card.find("#tally"), { textContent: tally.join("–"), hidden });
}

function showVerdict(card, game) {
  const { verdict } = game;
  const line = game.element.querySelector("[data-verdict]");
  const words = line.dataset[verdict?.finished ? "finished" : "unfinished"];
  line.textContent = verdict?.error?.message ?? (verdict ? `${words} ${verdict.scores.join("–")}` : line.dataset.waiting);
  line.hidden = !game.hasRecord || card.pads.has(game);
  card.pads.get(game)?.show();
}

function showStatus(card) {
  const { state, isKept } = card.draft;
  const box = card.find("#draft-status");
  const status = card.status || (state.unsent ? "sending" : state.fields && isKept ? "kept" : "");
  const open = WORTH_RETRYING.includes(status) && !card.needsTurning ? gamesWithNoWinner(card) : [];
  const words = box.dataset;
  const more = open.length ? `${words.unfinished} ${open.join(", ")}.` : words[isKept ? "willRetry" : "onlyHere"];
  const text = [card.needsTurning && words.turning, words[status], WORTH_RETRYING.includes(status) && more];
  const said = text.filter(Boolean).join(" ");
  if (box.textContent !== said) box.textContent = said;
  box.classList.toggle("unsent", !["", "kept", "sending", "arrived"].includes(status));
}

// With no signal nothing else can warn that the card will be refused. A record may yet turn out to have one.
function gamesWithNoWinner(card) {
  const lines = [...card.form.querySelectorAll(".line-of-card")];
  const mayBeWon = (line) => card.games.some((game) => game.line === line && game.hasRecord && !game.verdict);
  const isDone = (line) => line.querySelector("[name$=_winner]:checked") || scoresOf(line).some(Number.isInteger) || mayBeWon(line);
  const isJustAScore = card.form.elements.home_score.value && !lines.some(isDone);
  if (isJustAScore || card.form.elements.abandoned.checked) return [];
  return lines.flatMap((line, index) => (isDone(line) ? [] : [index + 1]));
}

export function scoresOf(game) {
  return [...game.querySelectorAll("[name$=_score]")].map((box) => parseInt(box.value, 10));
}
