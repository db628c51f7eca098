// Showing one of Python's pages in a frame of its own, where its styles and scripts work as they
// do behind a server. What the page would ask of the network or the history goes to `browser`.

import { requestOfFetch, requestOfForm } from "./forms.js";

function isPlainClick(event) {
  return !event.defaultPrevented && event.button === 0;
}

function withoutFragment(address) {
  return address.split("#")[0];
}

// These listen on the window, so they get only what the page's own script has left alone.
function catchLinksAndForms(page, browser) {
  page.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    if (!link || !isPlainClick(event) || !browser.isScreen(link.href)) return;
    event.preventDefault();
    if (link.hash && withoutFragment(link.href) === withoutFragment(page.location.href)) {
      page.location.replace(link.href);
    } else {
      browser.follow(new Request(link.href));
    }
  });
  page.addEventListener("submit", (event) => {
    if (event.defaultPrevented) return;
    event.preventDefault();
    browser.follow(requestOfForm(event.target, event.submitter));
  });
}

// The outer window owns the history, so that Back and reload outlive the frame.
function lendHistory(page, address, browser) {
  const setAddress = page.history.replaceState.bind(page.history, null, "");
  setAddress(address);
  for (const method of ["pushState", "replaceState"]) {
    page.history[method] = (_state, _title, newAddress) => {
      setAddress(newAddress);
      browser.record(method, page.location.href);
    };
  }
}

function lendFetch(page, browser) {
  // The page's time limit is dropped: it is for a laptop out of reach, and here an answer always comes.
  page.fetch = (address, options = {}) => browser.fetch(requestOfFetch(new URL(address, page.location.href), options));
}

// A script that reloads the page, or sets its address, makes the frame load from the host.
function catchNavigation(frame, browser) {
  const written = frame.contentDocument;
  frame.addEventListener("load", () => {
    if (frame.contentDocument === written) return;
    const address = frame.contentDocument?.URL ?? written.URL;
    frame.hidden = true;
    browser.replace(browser.isScreen(address) ? address : written.URL);
  });
}

function copyTitleAndLanguage(frame) {
  const page = frame.contentDocument;
  const copy = () => {
    document.title = frame.title = page.title;
    document.documentElement.lang = page.documentElement.lang;
  };
  copy();
  const changes = { childList: true, subtree: true, attributeFilter: ["lang"] };
  new MutationObserver(copy).observe(page.documentElement, changes);
}

export function showPage(holder, address, html, browser) {
  const frame = document.createElement("iframe");
  holder.replaceChildren(frame);
  const page = frame.contentWindow;
  page.document.open();
  lendHistory(page, address, browser);
  lendFetch(page, browser);
  catchLinksAndForms(page, browser);
  page.document.write(html);
  page.document.close();
  catchNavigation(frame, browser);
  copyTitleAndLanguage(frame);
  page.focus();
  page.document.getElementById(page.location.hash.slice(1))?.scrollIntoView();
  return page;
}
