// A link is followed only once the laptop has answered. Otherwise the browser would put its own
// error page in the place of ours.
(() => {
  const SECONDS_TO_ANSWER = 4;
  const probe = document.currentScript.dataset.probe;

  async function goIfInReach(address) {
    const control = new AbortController();
    setTimeout(() => control.abort(), 1000 * SECONDS_TO_ANSWER);
    try {
      await fetch(probe, { signal: control.signal });
      location.assign(address);
    } catch {
      document.getElementById("unreachable").hidden = false;
    }
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
    if (!link || event.defaultPrevented || opensElsewhere) return;
    if (link.origin !== location.origin || link.getAttribute("href").startsWith("#")) return;
    event.preventDefault();
    goIfInReach(link.href);
  });

  document.addEventListener("submit", (event) => {
    const form = event.target;
    const button = event.submitter;
    if (form.method !== "get" || button === undefined) return;
    event.preventDefault();
    const fields = new URLSearchParams(new FormData(form));
    if (button?.name) fields.append(button.name, button.value);
    const address = new URL(form.getAttribute("action") ?? "", location.href);
    address.search = fields;
    goIfInReach(address);
  });
})();
