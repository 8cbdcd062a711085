// The marker on a form of one game: a friendly's, or a visitor's. The form is kept through a reload.
import { withNames } from "./card-game.js";
import { Draft } from "./draft.js";
import { Marker } from "./marker.js";

const tools = document.querySelector("[data-marks]");
const form = tools.closest("form");
form.dataset.draft = `marked:${location.pathname}`;
const draft = new Draft(form);
const record = form.querySelector("textarea");

function names() {
  const seats = [..."ABCD"].map((seat) => form.elements[seat]);
  return seats.map((seat) => (seat.value && seat.selectedOptions?.[0].text) || seat.value.trim());
}

function openMarker(pick) {
  const setUp = () => ({
    rules: form.elements.rules.value,
    target: form.elements.target?.value ?? "",
    ...Object.fromEntries(names().map((name, place) => ["ABCD"[place], name])),
  });
  const keep = (text, picked) => {
    // Until a tile is down, the form still says what the game is.
    record.value = /^hand/im.test(text) || record.value ? text : "";
    draft.keep({ open: { pick: picked } });
  };
  new Marker({ setUp, keep, record: () => withNames(record.value, names()), closed: () => draft.keep({ open: null }) }).open(pick);
}

// A friendly's draft is forgotten only once it has been saved.
async function save(event) {
  event.preventDefault();
  draft.keep();
  const { outcome, onward } = await draft.send();
  if (outcome === "arrived") {
    draft.forget();
    location.assign(onward);
  } else if (outcome === "problems") {
    form.submit();
  } else {
    const status = document.getElementById("draft-status");
    Object.assign(status, { textContent: status.dataset[outcome], className: "notice error" });
  }
}

tools.hidden = false;
tools.querySelector("[data-open-marker]").addEventListener("click", () => openMarker());
tools.querySelector("[data-start-again]").addEventListener("click", ({ target }) => {
  if (record.value && !confirm(target.dataset.sure)) return;
  record.value = "";
  draft.keep({ open: null });
});
form.addEventListener("input", () => record.value && draft.keep());
if ("saves" in tools.dataset) form.addEventListener("submit", save);
if (form.querySelector("#problems")) draft.keep({ open: null });
else if ((draft.state.open || draft.state.fields?.[record.name]) && draft.restore() && draft.state.open) openMarker(draft.state.open.pick);
