// Every screen works without this script. With it, a form is sent without leaving the page, slow
// parts are filled in when they are ready, and a page that is out of date is drawn again.
(() => {
  const SECONDS_TO_ANSWER = 10;
  const SECONDS_BETWEEN_CHECKS = 4;
  const SECONDS_BETWEEN_TRIES = 2;
  const SECONDS_BETWEEN_ASKS = 0.5;
  const STILL_WORKING = 202;
  let sending = false;
  let touchedAt = 0;
  let wakeLock = null;

  const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, 1000 * seconds));

  function showAlert(id, shown) {
    const alert = document.getElementById(id);
    if (alert) alert.hidden = !shown;
  }

  // Gives the response and its page, or null if no whole answer came in time.
  async function ask(address, options = {}) {
    const control = new AbortController();
    setTimeout(() => control.abort(), 1000 * SECONDS_TO_ANSWER);
    try {
      const response = await fetch(address, { ...options, signal: control.signal });
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      return { response, page };
    } catch {
      return null;
    }
  }

  // Asks until slow work is done, for as long as `part` is on the screen.
  async function askUntilReady(address, part) {
    while (part.isConnected) {
      const answer = await ask(address);
      if (answer && answer.response.status !== STILL_WORKING) return answer;
      await pause(answer ? SECONDS_BETWEEN_ASKS : SECONDS_BETWEEN_TRIES);
    }
    return null;
  }

  function showPage(page) {
    document.title = page.title;
    const styles = page.getElementById("styles");
    if (styles) document.getElementById("styles").textContent = styles.textContent;
    document.body.replaceWith(page.body);
    startPage();
  }

  function startPage() {
    document.querySelectorAll("[data-load]").forEach(fillIn);
    document.querySelectorAll("[data-waiting]").forEach(reloadWhenReady);
    for (const button of document.querySelectorAll("[data-share]")) button.hidden = false;
    keepAwake();
  }

  async function fillIn(part) {
    part.setAttribute("aria-busy", true);
    const answer = await askUntilReady(part.dataset.load, part);
    const found = answer?.page.getElementById(part.id);
    if (found) part.replaceChildren(...found.childNodes);
    part.removeAttribute("aria-busy");
  }

  async function reloadWhenReady(part) {
    if (await askUntilReady(location.href, part)) location.reload();
  }

  // Browsers offer a wake lock only to secure pages, and drop it when the page is hidden.
  async function keepAwake() {
    const wanted = document.querySelector("[data-awake]") && !document.hidden;
    if (!wanted) {
      wakeLock?.release();
    } else if (!wakeLock || wakeLock.released) {
      wakeLock = await navigator.wakeLock?.request("screen").catch(() => null);
    }
  }

  function bodyOf(form, button) {
    const fields = new FormData(form);
    if (button?.name) fields.append(button.name, button.value);
    return form.enctype === "multipart/form-data" ? fields : new URLSearchParams(fields);
  }

  // The server takes a form only once, so sending it again is how to learn what became of it.
  async function sendUntilAnswered(address, body) {
    for (;;) {
      const answer = await ask(address, { method: "POST", body });
      showAlert("unknown", !answer);
      if (!answer) {
        await pause(SECONDS_BETWEEN_TRIES);
      } else if (answer.response.status === STILL_WORKING && !answer.response.redirected) {
        await pause(SECONDS_BETWEEN_ASKS);
      } else {
        return answer;
      }
    }
  }

  document.addEventListener("submit", async (event) => {
    const form = event.target;
    const button = event.submitter;
    if (form.method !== "post" || button === undefined) return;
    event.preventDefault();
    if (sending) return;
    sending = true;
    document.body.classList.add("sending");
    const address = button?.getAttribute("formaction") ?? form.getAttribute("action");
    const { response, page } = await sendUntilAnswered(address, bodyOf(form, button));
    if (response.redirected) history.replaceState(null, "", response.url);
    showPage(page);
    scrollTo(0, 0);
    if (button?.value === "hint") document.getElementById("advice")?.scrollIntoView();
    const news = document.querySelector("main [role=alert], [data-news]");
    (news ?? document.querySelector("main"))?.focus({ preventScroll: true });
    sending = false;
  });

  // A button with `data-share` shares the text area of that id or, failing that, copies it.
  document.addEventListener("click", (event) => {
    const button = event.target.closest("[data-share]");
    if (!button) return;
    const area = document.getElementById(button.dataset.share);
    if (navigator.share) {
      navigator.share({ text: area.value }).catch(() => null);
      return;
    }
    area.select();
    if (document.execCommand("copy")) button.textContent = button.dataset.copied;
  });

  // A part with `data-watch` is filled in again and again, while the rest of the page stays.
  async function updateWatchedParts() {
    if (document.hidden || sending) return;
    for (const part of document.querySelectorAll("[data-watch]")) {
      const found = (await ask(part.dataset.watch))?.page.getElementById(part.id);
      if (found && found.textContent.trim() !== part.textContent.trim()) {
        part.replaceChildren(...found.childNodes);
      }
    }
  }

  // A reload would cancel a link that has just been tapped.
  const isInUse = () => sending || Date.now() - touchedAt < 1000 * SECONDS_BETWEEN_CHECKS;

  async function reloadIfOutOfDate() {
    const shown = document.body.dataset.version;
    if (!shown || document.hidden || isInUse()) return;
    const answer = await ask(location.href, { method: "HEAD" });
    showAlert("stale", !answer);
    if (!answer || isInUse() || answer.response.status === STILL_WORKING) return;
    if (answer.response.headers.get("X-Version") !== shown) location.reload();
  }

  setInterval(reloadIfOutOfDate, 1000 * SECONDS_BETWEEN_CHECKS);
  setInterval(updateWatchedParts, 1000 * SECONDS_BETWEEN_CHECKS);
  document.addEventListener("pointerdown", () => (touchedAt = Date.now()));
  document.addEventListener("visibilitychange", keepAwake);
  startPage();
})();
