// What has been entered on a card, kept on the phone until the server has it.
const LONGEST_SIDE = 1600;

export class Draft {
  constructor(form) {
    this.form = form;
    this.key = form.dataset.draft;
    try {
      this.state = JSON.parse(localStorage.getItem(this.key)) ?? {};
    } catch {
      this.state = {};
    }
  }

  keep(changes) {
    const fields = [...new FormData(this.form)].filter(([name]) => !["photo", "csrfmiddlewaretoken"].includes(name));
    this.state = { ...this.state, ...changes, fields: Object.fromEntries(fields) };
    // If the phone has no room for the photo, the rest of the card matters more.
    for (const state of [this.state, { ...this.state, photo: null }]) {
      try {
        return localStorage.setItem(this.key, JSON.stringify(state));
      } catch {
        continue;
      }
    }
  }

  // The revision comes back too: a card sent again must say what its author had seen.
  restore() {
    const { fields } = this.state;
    if (!fields) return false;
    for (const input of this.form.elements) {
      if (["radio", "checkbox"].includes(input.type)) input.checked = fields[input.name] === input.value;
      else if (input.name in fields) input.value = fields[input.name];
    }
    return true;
  }

  forget() {
    this.state = {};
    try {
      localStorage.removeItem(this.key);
    } catch {
      // There was nowhere to keep it in the first place.
    }
  }

  // Made small enough to keep, and to send on one bar of signal.
  async keepPhoto(file) {
    try {
      const image = await createImageBitmap(file);
      const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
      const size = { width: Math.ceil(image.width * scale), height: Math.ceil(image.height * scale) };
      const canvas = Object.assign(document.createElement("canvas"), size);
      canvas.getContext("2d").drawImage(image, 0, 0, size.width, size.height);
      this.keep({ photo: canvas.toDataURL("image/jpeg", 0.75).split(",")[1] });
    } catch {
      this.keep({ photo: null }); // it goes as it is, and the server says what is wrong with it
    }
  }

  body() {
    const body = new FormData(this.form);
    if (this.state.photo) {
      const bytes = Uint8Array.from(atob(this.state.photo), (letter) => letter.charCodeAt(0));
      body.set("photo", new Blob([bytes], { type: "image/jpeg" }), "card.jpg");
    }
    return body;
  }
}
