// Who sits where in a game of a card: the line-up's places, and any changes at that game or before it.

// Each seat, from A, with the player in it if one has been chosen.
export function seatsOf(game) {
  const line = game.closest(".line-of-card");
  const form = line.closest("form");
  const isMade = (seat) => game.contains(seat) || game.compareDocumentPosition(seat) & Node.DOCUMENT_POSITION_PRECEDING;
  const changes = [...line.querySelectorAll("[data-place]")].filter((seat) => seat.value && isMade(seat)).reverse();
  const places = line.dataset.places.split(" ");
  return places.map((place, index) => {
    const player = playerIn(changes.find((seat) => seat.dataset.place === place) ?? form.elements[place]);
    const [letter, team] = ["ABCDEF"[index], form.dataset[index % 2 ? "away" : "home"]];
    return { letter, player, name: player || (places.length > 2 ? `${team} (${letter})` : team) };
  });
}

function playerIn(pick) {
  const { form, value } = pick;
  if (value.startsWith("place")) return playerIn(placeFor(pick, value));
  if (value === "new") return form.querySelector(`[data-new-for~=${pick.name}] input`).value.trim();
  return ["", "nobody"].includes(value) ? "" : pick.selectedOptions[0].text;
}

// A seat offers each substitute as "place4", say, which is its own side's fifth in the line-up.
const placeFor = (seat, value) => seat.form.elements[seat.dataset.place.replace(/\d+$/, value.replace("place", ""))];

export function showPlayers(form) {
  for (const box of form.querySelectorAll("[data-new-for]")) {
    box.hidden = box.dataset.newFor.split(" ").every((name) => form.elements[name].value !== "new");
  }
  for (const option of form.querySelectorAll("[data-place] [value^=place]")) {
    const place = placeFor(option.parentElement, option.value);
    const name = playerIn(place);
    write(option, name ? `${name} (${place.labels[0].textContent})` : place.labels[0].textContent);
  }
  for (const game of form.querySelectorAll(".game:not([hidden])")) showPlayersOf(game);
}

function showPlayersOf(game) {
  const seats = seatsOf(game);
  ["home", "away"].forEach((side, index) => {
    const players = seats.filter((seat, place) => place % 2 === index && seat.player).map((seat) => seat.player);
    write(game.querySelector(`[data-players=${side}]`), players.join(" & "));
  });
  // A seat is labelled with whoever would be in it, so that it is plain who comes off.
  const before = game.previousElementSibling?.matches(".game") && seatsOf(game.previousElementSibling);
  game.querySelectorAll("[data-place]").forEach((seat, index) => {
    const player = before ? before[index].player : playerIn(seat.form.elements[seat.dataset.place]);
    write(seat.labels[0], player || seat.form.dataset[index % 2 ? "away" : "home"]);
  });
}

export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
