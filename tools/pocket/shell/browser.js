// Going from screen to screen. A screen's address is kept after the `#` of the site's own, so
// any address that a player reloads or passes on is one that the host has.

import { showPage } from "./frame.js";
import { whileWaiting } from "./notices.js";

const MILLISECONDS_TO_SAVE = 60_000;

async function saveAsFile(response) {
  const disposition = response.headers.get("Content-Disposition");
  const encoded = disposition.match(/filename\*=UTF-8''([^;]+)/i);
  const plain = disposition.match(/filename="?([^";]+)/i);
  const link = document.createElement("a");
  link.download = encoded ? decodeURIComponent(encoded[1]) : (plain?.[1] ?? "");
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), MILLISECONDS_TO_SAVE);
}

export class Browser {
  // `starting` is a promise of Python: pages can be shown, and tapped, before it has started.
  constructor(holder, root, starting) {
    this.holder = holder;
    this.root = root;
    this.starting = starting;
    this.page = null;
    this.visits = 0;
    this.isUsed = false;
    addEventListener("popstate", (event) => this.goBackTo(event.state));
  }

  get address() {
    return this.root + (location.hash.startsWith("#/") ? location.hash.slice(1) : "/");
  }

  isScreen(address) {
    return address.startsWith(`${this.root}/`);
  }

  record(method, address) {
    if (method === "pushState") history.replaceState({ scrolled: this.page?.scrollY }, "");
    history[method](null, "", `#${address.slice(this.root.length)}`);
  }

  async fetch(request) {
    const referrer = this.address;
    const answer = this.starting.then((python) => python.fetch(request, referrer));
    // A page asks with HEAD, by itself, whether it is out of date.
    if (request.method === "HEAD") return answer;
    this.isUsed = true;
    return whileWaiting(answer);
  }

  show(address, html) {
    this.page = showPage(this.holder, address, html, this);
    performance.mark("screen shown");
  }

  follow(request) {
    const staysHere = request.method === "POST" || request.url === this.address;
    return this.visit(request, staysHere ? "replaceState" : "pushState");
  }

  replace(address) {
    return this.visit(new Request(address), "replaceState");
  }

  async goBackTo(state) {
    await this.replace(this.address);
    if (state?.scrolled) this.page.scrollTo(0, state.scrolled);
  }

  async visit(request, historyMethod) {
    const visit = ++this.visits;
    const response = await this.fetch(request);
    if (response.headers.get("Content-Disposition")?.startsWith("attachment")) return saveAsFile(response);
    const html = await response.text();
    if (visit !== this.visits) return;
    // A form that was refused has no address to come back to, so the page keeps its own.
    const address = request.method === "POST" && !response.redirected ? this.address : response.url;
    this.record(historyMethod, address);
    this.show(address, html);
  }
}
