// Every screen works without this. It adds a warning when the laptop is out of reach, and updates.
(() => {
  const SECONDS_TO_ANSWER = 10, SECONDS_BETWEEN_CHECKS = 4;
  const byId = (id) => document.getElementById(id);
  const parsed = async (response) => new DOMParser().parseFromString(await response.text(), "text/html");
  let sending = false;

  function within(seconds) {
    const control = new AbortController();
    setTimeout(() => control.abort(), 1000 * seconds);
    return control.signal;
  }

  async function fillIn() {
    for (const part of document.querySelectorAll("[data-load]")) {
      part.setAttribute("aria-busy", true);
      const whole = await fetch(part.dataset.load).then(parsed).catch(() => null);
      const found = whole && whole.getElementById(part.id);
      if (found) part.replaceChildren(...found.childNodes);
      part.removeAttribute("aria-busy");
    }
  }

  document.addEventListener("submit", async (event) => {
    const form = event.target, button = event.submitter;
    if (form.method !== "post" || button === undefined) return;
    event.preventDefault();
    if (sending) return;
    sending = true;
    document.body.classList.add("sending");
    const body = new URLSearchParams(new FormData(form));
    if (button && button.name) body.append(button.name, button.value);
    try {
      const response = await fetch(form.getAttribute("action"), { method: "POST", body, signal: within(SECONDS_TO_ANSWER) });
      const page = await parsed(response);
      document.title = page.title;
      document.body.replaceWith(page.body);
      if (response.redirected) history.replaceState(null, "", response.url);
      scrollTo(0, 0);
      if (button && button.value === "hint") byId("advice")?.scrollIntoView();
      (document.querySelector("main [role=alert], [data-news]") || document.querySelector("main"))?.focus({ preventScroll: true });
      fillIn();
    } catch {
      byId("unsaved").hidden = false;
      document.body.classList.remove("sending");
    }
    sending = false;
  });

  async function check() {
    if (!document.body.dataset.version || document.hidden) return;
    const response = await fetch(location.href, { method: "HEAD", signal: within(SECONDS_TO_ANSWER) }).catch(() => null);
    byId("stale").hidden = Boolean(response && response.ok);
    if (response && response.ok && response.headers.get("X-Version") !== document.body.dataset.version) location.reload();
  }

  setInterval(check, 1000 * SECONDS_BETWEEN_CHECKS);
  fillIn();
})();
