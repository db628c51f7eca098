// What the shell itself says. The sentences are in index.html, in every language.

import { remember, settings } from "./settings.js";

const MILLISECONDS_BEFORE_WAITING_SHOWS = 300;
let awaited = 0;

export function showNotice(name) {
  const notice = document.getElementById(name);
  if (settings()[name] === "dismissed") return;
  notice.hidden = false;
  notice.querySelector("button").onclick = () => {
    notice.hidden = true;
    if ("once" in notice.dataset) remember({ [name]: "dismissed" });
  };
}

export function showProgress(share) {
  const line = document.getElementById("downloading");
  // A marker that was kept from the last visit has taken its place.
  if (!line) return;
  line.hidden = share === 1;
  line.querySelector("progress").value = share;
}

export async function whileWaiting(promise) {
  const sign = document.getElementById("waiting");
  const timer = setTimeout(() => (sign.hidden = false), MILLISECONDS_BEFORE_WAITING_SHOWS);
  awaited += 1;
  try {
    return await promise;
  } finally {
    clearTimeout(timer);
    awaited -= 1;
    if (!awaited) sign.hidden = true;
  }
}
