// Only shows and hides what is already on the page, so no text passes through here.
const all = (root, selector) => [...root.querySelectorAll(selector)];

function setUp(hand) {
  const lines = all(hand, ".line");
  const tabs = all(hand, ".switch button");
  let chosen = 0;
  let step = 0;

  function show(wanted) {
    const line = lines[chosen];
    const last = all(line, "[data-step]").length;
    step = Math.max(0, Math.min(wanted, last));
    lines.forEach((other) => other.classList.toggle("aside", other !== line));
    tabs.forEach((tab, index) => tab.setAttribute("aria-pressed", index === chosen));
    for (const card of all(line, "[data-played]")) {
      card.classList.toggle("gone", +card.dataset.played > 0 && +card.dataset.played <= step);
    }
    for (const item of all(line, "[data-from]")) {
      item.hidden = step < +item.dataset.from || step > +item.dataset.until;
    }
    for (const play of all(line, "[data-step]")) {
      play.classList.toggle("now", +play.dataset.step === step);
    }
  }

  const move = (name) => show({ first: 0, back: step - 1, next: step + 1, last: Infinity }[name]);
  all(hand, "[data-move]").forEach((button) => (button.onclick = () => move(button.dataset.move)));
  all(hand, "[data-step]").forEach((play) => (play.onclick = () => show(+play.dataset.step)));
  tabs.forEach((tab, index) => (tab.onclick = () => ((chosen = index), show(step))));
  all(hand, ".controls, .switch").forEach((controls) => (controls.hidden = false));
  hand.classList.toggle("tabbed", tabs.length > 0);
  show(0);
  return { move, box: () => lines[chosen].getBoundingClientRect() };
}

const hands = all(document, ".hand").filter((hand) => hand.querySelector(".line")).map(setUp);

document.addEventListener("keydown", (event) => {
  const name = { ArrowLeft: "back", ArrowRight: "next" }[event.key];
  if (!name || event.altKey || event.ctrlKey || event.metaKey || !hands.length) return;
  // The keys move the hand that fills most of the screen.
  const seen = (hand) => Math.min(hand.box().bottom, innerHeight) - Math.max(hand.box().top, 0);
  hands.reduce((best, hand) => (seen(hand) > seen(best) ? hand : best)).move(name);
  event.preventDefault();
});
