// What the scripts need of a browser, in ways that Safari 15 has too.

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function copyOf(templateId) {
  return document.getElementById(templateId).content.firstElementChild.cloneNode(true);
}

// The page's, without its dialect.
export const language = document.documentElement.lang.split("-")[0];

export const last = (items) => items[items.length - 1];

// The whole reply, or null if none came in time. `isOurs` is false for a proxy's, or a wifi login page's.
export async function ask(url, options, patienceMs) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), patienceMs);
  try {
    const reply = await fetch(url, { method: "POST", redirect: "manual", signal: patience.signal, ...options });
    const isOurs = reply.headers.has("X-Matador");
    const text = await reply.text();
    const json = isOurs && reply.headers.get("Content-Type") === "application/json" ? JSON.parse(text) : null;
    return { status: reply.status, isOurs, text, json };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

// Storage may be full, or turned off.
export const storage = {
  read(key) {
    try {
      return JSON.parse(localStorage.getItem(key));
    } catch {
      return null;
    }
  },

  write(key, value) {
    try {
      if (value) localStorage.setItem(key, JSON.stringify(value));
      else localStorage.removeItem(key);
      return true;
    } catch {
      return false;
    }
  },
};

// A photo as a JPEG in base64, small enough to keep and to send on one bar of signal.
export async function shrunk(file, longestSide) {
  const src = await new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result), onerror: reject });
    reader.readAsDataURL(file);
  });
  const image = element("img", { src });
  await image.decode();
  const scale = Math.min(1, longestSide / Math.max(image.width, image.height));
  const canvas = element("canvas", { width: Math.ceil(image.width * scale), height: Math.ceil(image.height * scale) });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/jpeg", 0.75).split(",")[1];
}
