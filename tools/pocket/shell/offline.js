// The page's side of the service worker: the first download, and moving to a new release.

import { showNotice, showProgress } from "./notices.js";

const SITE = new URL("..", import.meta.url).href;
const MILLISECONDS_TO_UPDATE = 2000;

// A release that has been downloaded whole takes over here, before anything is on screen, and
// only if no other tab is open. The page then loads again.
export async function takeWaitingRelease() {
  const registration = await navigator.serviceWorker?.getRegistration(SITE).catch(() => null);
  if (!registration?.waiting || !navigator.serviceWorker.controller) return false;
  return new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = ({ data: isTakingOver }) => isTakingOver || resolve(false);
    // The old release's files go with it, so the page reloads even if the change comes late.
    navigator.serviceWorker.oncontrollerchange = () => {
      resolve(true);
      location.reload();
    };
    registration.waiting.postMessage("take over", [channel.port2]);
    setTimeout(() => resolve(false), MILLISECONDS_TO_UPDATE);
  });
}

function installed(worker) {
  return new Promise((resolve, reject) => {
    worker.onstatechange = () => {
      if (worker.state === "activated") resolve();
      if (worker.state === "redundant") reject(new Error("The site could not be stored."));
    };
  });
}

async function storeSite() {
  navigator.serviceWorker.onmessage = ({ data: share }) => showProgress(share);
  const registration = await navigator.serviceWorker.register(`${SITE}service-worker.js`);
  if (registration.active) return;
  showProgress(0);
  await installed(registration.installing ?? registration.waiting);
}

// On a first visit this ends when the whole site is stored. Later it ends at once: the browser
// itself looks for a new release whenever the site is opened.
export async function keepSiteOffline() {
  if (navigator.serviceWorker?.controller?.scriptURL === `${SITE}service-worker.js`) {
    return;
  }
  try {
    await storeSite();
  } catch (error) {
    console.warn(error);
    showNotice("needs_signal");
  }
  showProgress(1);
}
