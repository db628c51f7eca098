// Showing one of Python's pages in a frame of its own, where its styles and scripts work as they
// do behind a server. What the page would ask of the network or the history goes to `browser`.

function isPlainClick(event) {
  return !event.defaultPrevented && event.button === 0;
}

function withoutFragment(address) {
  return address.split("#")[0];
}

function requestOf(form, button) {
  const attribute = (name) => button?.getAttribute(`form${name}`) ?? form.getAttribute(name) ?? "";
  const address = new URL(attribute("action"), form.ownerDocument.URL);
  const fields = new FormData(form);
  if (button?.name) fields.append(button.name, button.value);
  if (attribute("method").toLowerCase() !== "post") {
    address.search = new URLSearchParams(fields);
    return new Request(address);
  }
  const body = attribute("enctype") === "multipart/form-data" ? fields : new URLSearchParams(fields);
  return new Request(address, { method: "POST", body });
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
    browser.follow(requestOf(event.target, event.submitter));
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
  // The page's time limit is for a laptop out of reach. Here an answer always comes.
  page.fetch = (address, options) =>
    browser.fetch(new Request(new URL(address, page.location.href), { ...options, signal: null }));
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
