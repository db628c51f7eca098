// Opening the site: the match in play at once, if there is one, while Python starts behind it.

import { Browser } from "./browser.js";
import { askToKeepFiles } from "./lasting.js";
import { keepSiteOffline, takeWaitingRelease } from "./offline.js";
import { Python } from "./python.js";
import { readMarker } from "./store.js";

const RELEASE = new URL(".", import.meta.url).href;
// No such folder exists: it is the place that Python's pages are told they live in.
const ROOT = new URL("../screens", import.meta.url).href;

async function startPython() {
  await keepSiteOffline();
  return new Python(ROOT, { onFailure: window.showFailure, onStored: askToKeepFiles });
}

// A reload, or Back from another site, comes with the address of a screen.
function opensOn(marker, browser) {
  if (!marker) return false;
  return !location.hash || browser.address.split("?")[0] === marker.matchAddress;
}

async function reopen(marker, browser) {
  browser.record("replaceState", marker.matchAddress);
  const language = document.documentElement.lang;
  browser.show(marker.matchAddress, marker.html);
  const isSameLanguage = language === document.documentElement.lang;
  if (isSameLanguage && marker.release === RELEASE && !marker.filesChangedSince) return;
  const response = await (await browser.starting).fetch(new Request(marker.matchAddress), "");
  if (!browser.isUsed) await browser.replace(response.ok ? response.url : `${ROOT}/`);
}

async function open() {
  const reading = readMarker().catch(() => null);
  if (await takeWaitingRelease()) return;
  const browser = new Browser(document.getElementById("screen"), ROOT, startPython());
  const marker = await reading;
  if (opensOn(marker, browser)) {
    await reopen(marker, browser);
  } else {
    await browser.replace(browser.address);
  }
}

// A page that comes back frozen has lost its workers.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});
window.hasStarted = true;
if (window.isModernBrowser) {
  open().catch((error) => {
    console.error(error);
    window.showFailure("stopped");
  });
}
