// Comforts for the practice table and the replay. Both work without them, as plain forms and links.

const byId = (id) => document.getElementById(id);

// A tile offered on the board stands for one of the buttons below it.
document.addEventListener("click", ({ target }) => {
  const offer = target.closest("[data-presses]");
  if (offer) byId(offer.dataset.presses).click();
});

document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  document.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key)}"]`)?.click();
});

// A refused move comes with the table as it stands. Any other error has a page of its own.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.xhr.status === 409) Object.assign(detail, { shouldSwap: true, isError: false });
  else if ([403, 404].includes(detail.xhr.status)) location.reload();
});

document.addEventListener("htmx:beforeRequest", () => (byId("unsent").hidden = true));
for (const failure of ["htmx:sendError", "htmx:responseError", "htmx:timeout"]) {
  document.addEventListener(failure, () => (byId("unsent").hidden = false));
}

document.addEventListener("htmx:afterSettle", () => {
  const table = byId("table");
  const spoken = [...table.querySelectorAll("[data-spoken]")];
  byId("voice").textContent = spoken.map((part) => part.textContent).join(" ");

  const next = table.querySelector("[data-first]") ?? table.querySelector(".rack button");
  next?.focus({ preventScroll: true });
  (next?.closest(".answers") ?? table.querySelector(".board"))?.scrollIntoView({ block: "nearest" });
});
