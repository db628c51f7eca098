// Going from screen to screen. A screen's address is kept after the `#` of the site's own, so
// any address that a player reloads or passes on is one that the host has.

import { showPage } from "./frame.js";
import { handOver, isFile } from "./handing.js";
import { whileWaiting } from "./notices.js";

export class Browser {
  // `starting` is a promise of Python: pages can be shown, and tapped, before it has started.
  constructor(holder, root, starting) {
    this.holder = holder;
    this.root = root;
    this.starting = starting;
    this.page = null;
    this.visits = 0;
    this.isUsed = false;
    this.hasHistory = false;
    addEventListener("popstate", (event) => this.goBackTo(event.state));
  }

  get address() {
    return this.root + (location.hash.startsWith("#/") ? location.hash.slice(1) : "/");
  }

  isScreen(address) {
    return address.startsWith(`${this.root}/`);
  }

  isFront(address) {
    return address.split("?")[0] === `${this.root}/`;
  }

  record(wantedMethod, address) {
    // A form's answer takes its page's place in the history, but Back must still find the front page.
    const leavesFront = this.page && this.isFront(this.address) && !this.isFront(address);
    const method = leavesFront ? "pushState" : wantedMethod;
    if (method === "pushState") {
      history.replaceState({ scrolled: this.page?.scrollY }, "");
      this.hasHistory = true;
    }
    history[method](null, "", `#${address.slice(this.root.length)}`);
  }

  async fetch(request) {
    const referrer = this.address;
    if (request.method === "POST") this.isUsed = true;
    return whileWaiting(this.starting.then((python) => python.fetch(request, referrer)));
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

  leave() {
    if (this.hasHistory) {
      history.back();
    } else {
      this.replace(`${this.root}/`);
    }
  }

  async goBackTo(state) {
    await this.replace(this.address);
    if (state?.scrolled) this.page.scrollTo(0, state.scrolled);
  }

  async visit(request, historyMethod) {
    const visit = ++this.visits;
    this.isUsed = true;
    const response = await this.fetch(request);
    if (isFile(response)) {
      await handOver(response);
      // A file that took long to make came by way of a page that asked to wait, and that is over.
      if (request.url === this.address) this.leave();
      return;
    }
    const html = await response.text();
    if (visit !== this.visits) return;
    // A form that was refused has no address to come back to, so the page keeps its own.
    const address = request.method === "POST" && !response.redirected ? this.address : response.url;
    this.record(historyMethod, address);
    this.show(address, html);
  }
}
