// Recording a game by tapping its tiles. Matador draws the table for a record, and says what a tap makes of it.
import { ask, copyOf } from "./browser.js";

const PATIENCE_MS = 8000;

// Its owner has the record. `record()` gives it, `keep(record, pick)` is told of each change, and
// `setUp()`, if there is one, says what game to start while there is none.
export class Marker {
  constructor(owner) {
    this.owner = owner;
    this.sheet = copyOf("marker");
    this.sheet.addEventListener("click", ({ target }) => this.tapped(target));
    this.sheet.addEventListener("keydown", ({ key }) => key === "Escape" && this.close());
  }

  find(name) {
    return this.sheet.querySelector(`[data-${name}]`);
  }

  open(pick = "") {
    this.pick = pick;
    this.opener = document.activeElement;
    this.scrolled = window.scrollY;
    document.body.append(this.sheet);
    document.body.classList.add("marking");
    this.send({});
  }

  close() {
    this.sheet.remove();
    document.body.classList.remove("marking");
    this.opener.focus();
    window.scrollTo(0, this.scrolled);
    this.owner.closed();
  }

  tapped(target) {
    const offer = target.closest("[data-presses]");
    const button = offer ? document.getElementById(offer.dataset.presses) : target.closest("button");
    if (!button) return;
    if (button.matches("[data-close]")) this.close();
    else if (!button.dataset.sure || confirm(button.dataset.sure)) this.send(button.name ? { [button.name]: button.value } : {});
  }

  async send(tap) {
    if (this.sheet.classList.contains("busy")) return;
    this.sheet.classList.add("busy");
    const body = new URLSearchParams({ ...this.owner.setUp?.(), record: this.owner.record(), picked: this.pick, ...tap });
    // The address is outside the league, so it would not know the league's language.
    const [language] = document.documentElement.lang.split("-");
    const reply = await ask(`${this.sheet.dataset.url}?lang=${language}`, { body }, PATIENCE_MS);
    this.sheet.classList.remove("busy");
    if (!this.sheet.isConnected) return;
    const { record, pick, table, error } = reply?.json ?? {};
    this.find("cut-off").hidden = Boolean(table || error);
    Object.assign(this.find("refused"), { hidden: !error, textContent: error ?? "" });
    if (!table) return;
    this.pick = pick;
    this.owner.keep(record, pick);
    this.find("table").innerHTML = table;
    this.find("voice").textContent = [...this.sheet.querySelectorAll("[data-spoken]")].map((part) => part.textContent).join(" ");
    this.find("prompt").focus({ preventScroll: true });
    window.scrollTo(0, 0);
  }
}
