// The running score of a card, added up as Matador will add it. Each is a pair, with the home side's first.
const SHARES = { home: [1, 0], away: [0, 1], drawn: [0.5, 0.5], "home-nil": [2, 0], "away-nil": [0, 2] };

export const sum = (pairs) => pairs.reduce(([home, away], pair) => [home + pair[0], away + pair[1]], [0, 0]);

export const markOn = (game) => game.querySelector("[name$=_winner]:checked")?.value ?? "";

export function scoresOf(game) {
  return [...game.querySelectorAll("[name$=_score]")].map((box) => parseInt(box.value, 10));
}

// The button that goes with a score: who won, and whether that earns a bonus game.
export function markFor(game, [home, away]) {
  if (home === away) return "drawn";
  const side = home > away ? "home" : "away";
  const isShutout = Math.min(home, away) === 0 && Math.max(home, away) >= game.closest(".line-of-card").dataset.target;
  return isShutout && game.querySelector(`[value=${side}-nil]`) ? `${side}-nil` : side;
}

export function mark(game, value) {
  for (const radio of game.querySelectorAll("[name$=_winner]")) radio.checked = radio.value === value;
}

// `refereed` has the scores of the games that have a record, by their elements.
export function tallyOf(line, refereed) {
  const rules = line.closest("form").dataset;
  const games = [...line.querySelectorAll(".game")];
  if ("addsScores" in rules) return sum(games.map((game) => pointsOf(game, refereed.get(game), line.dataset, rules)));
  const marks = games.map((game) => (hasBoth(scoresOf(game)) ? markFor(game, scoresOf(game)) : markOn(game)));
  const shares = marks.map((each) => SHARES[each]).filter(Boolean);
  if (rules.firstTo) return sum(shares);
  const conceded = games.find(isConceded);
  if (conceded) return SHARES[markOn(conceded)] ?? [0, 0];
  const [home, away] = ["home", "away"].map((side) => marks.filter((each) => each === side).length);
  if (Math.max(home, away) < line.dataset.needed && shares.length < games.length) return [0, 0];
  return SHARES[markFor(games[0], [home, away])];
}

export const hasBoth = (scores) => scores.length === 2 && scores.every(Number.isInteger);

const isConceded = (game) => game.querySelector("[name$=_conceded]:checked");

function pointsOf(game, refereed, line, rules) {
  const target = Number(line.target);
  if (isConceded(game)) return (SHARES[markOn(game)] ?? [0, 0]).map((share) => (rules.firstTo ? 0 : share * target));
  const [home, away] = refereed ?? scoresOf(game).map((score) => score || 0);
  if (!("capsScores" in rules && line.pad)) return [home, away];
  // Losers who passed the target too stop one short of it.
  return [Math.min(home, target - (home < away)), Math.min(away, target - (away < home))];
}
