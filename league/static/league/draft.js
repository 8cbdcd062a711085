// What has been entered on a form, kept on the phone until Matador says that it has arrived.
//
//   fields   what the form holds, with the revision and the sides that its author saw
//   photo    a JPEG in base64
//   unsent   its author has pressed Send, and has changed nothing since
//   open     the pad or the marker that was in use, so that a reload comes back to it
//   stamp    new with each change, so that another tab can tell
//   arrived  all that is left once it has arrived: the revision that its author saw
import { ask, shrunk, storage } from "./browser.js";

const LONGEST_SIDE = 1600;
const PATIENCE_MS = 45000;

export class Draft {
  constructor(form) {
    this.form = form;
    this.key = form.dataset.draft;
    this.state = storage.read(this.key) ?? {};
    this.isKept = true;
  }

  // Says whether another tab has changed it.
  reread() {
    const stored = storage.read(this.key) ?? {};
    if (stored.stamp === this.state.stamp || !this.isKept) return false;
    this.state = stored;
    return true;
  }

  typed() {
    const fields = [...new FormData(this.form)].filter(([name]) => !["photo", "csrfmiddlewaretoken"].includes(name));
    return Object.fromEntries(fields);
  }

  keep(changes) {
    this.state = { ...this.state, arrived: null, ...changes, fields: this.typed(), stamp: Math.random() };
    // If the phone has no room for the photo, the rest matters more.
    const withoutPhoto = { ...this.state, photo: null, photoLost: Boolean(this.state.photo) };
    this.isKept = storage.write(this.key, this.state) || storage.write(this.key, withoutPhoto);
  }

  async keepPhoto(file) {
    // One that cannot be read goes as it is, and Matador says what is wrong with it.
    const photo = file ? await shrunk(file, LONGEST_SIDE).catch(() => null) : null;
    this.keep({ photo, photoLost: false });
  }

  restore() {
    const { fields } = this.state;
    for (const input of fields ? this.form.elements : []) {
      if (["radio", "checkbox"].includes(input.type)) input.checked = fields[input.name] === input.value;
      else if (input.name in fields) input.value = fields[input.name];
    }
    return Boolean(fields);
  }

  forget(leaving = null) {
    this.state = leaving ?? {};
    storage.write(this.key, leaving);
  }

  // Says what came of it: an `outcome`, and with it where to go `onward`, or the `page` that shows the problems.
  async send(instead = {}) {
    const options = { body: this.body(instead), headers: { "X-Requested-With": "matador-card" } };
    const reply = await ask(location.href, options, PATIENCE_MS);
    return { outcome: outcomeOf(reply), onward: reply?.json?.onward, page: reply?.text };
  }

  body(instead) {
    const body = new FormData();
    const csrfmiddlewaretoken = this.form.elements.csrfmiddlewaretoken.value;
    for (const field of Object.entries({ ...this.state.fields, csrfmiddlewaretoken, ...instead })) body.set(...field);
    const chosen = this.form.elements.photo?.files[0];
    if (this.state.photo) {
      const bytes = Uint8Array.from(atob(this.state.photo), (letter) => letter.charCodeAt(0));
      body.set("photo", new Blob([bytes], { type: "image/jpeg" }), "card.jpg");
    } else if (chosen) {
      body.set("photo", chosen);
    }
    return body;
  }
}

export const WORTH_RETRYING = ["noSignal", "intercepted", "down", "busy", "shutOut"];

// Each but the first two has its words in parts/draft_words.html.
function outcomeOf(reply) {
  if (reply?.json?.arrived) return "arrived";
  if (reply?.isOurs && reply.status === 200) return "problems";
  if (!reply) return "noSignal";
  if (reply.status === 413) return "tooLarge";
  if (reply.status === 429 || reply.json?.busy) return "busy";
  if (reply.status >= 500) return "down";
  if (!reply.isOurs) return "intercepted";
  return reply.status === 403 ? "shutOut" : "gone";
}
