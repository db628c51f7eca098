// Moves what is already on the page. Text is only ever copied as text, never parsed as markup.
const all = (root, selector) => [...root.querySelectorAll(selector)];
const paragraph = (text) => Object.assign(document.createElement("p"), { textContent: text });

function setUp(replay) {
  const one = (selector) => replay.querySelector(selector);
  const [lines, tabs, seats] = [".line", ".switch button", ".seat"].map((s) => all(replay, s));
  const [felt, middle, caption, viewer] = [".felt", ".middle", ".caption", "select"].map(one);
  for (const card of all(replay, ".card")) card.dataset.code = card.firstChild.getAttribute("href").slice(1);
  const codeIn = (holder) => holder.querySelector(".card")?.dataset.code;
  for (const play of all(replay, ".play")) play.dataset.said = play.title;
  let line, steps, step;

  function turnCard(holder, up) {
    const card = holder.querySelector(".card");
    const code = up ? card.dataset.code : "back";
    card.firstChild.setAttribute("href", "#" + code);
    card.setAttribute("aria-label", code === "back" ? felt.dataset.down : code);
  }

  // A player sees their own cards, those played, the card shown and those sung.
  function showCards(done, turn) {
    const eyes = viewer.value === "" ? null : +viewer.value;
    const gone = done.map(codeIn);
    const sung = done.flatMap(({ dataset }) => (dataset.sung ? ["R" + dataset.sung, "C" + dataset.sung] : []));
    const known = [...felt.dataset.public.split(" "), ...gone, ...sung];
    const sees = (seat, code) => eyes === null || eyes === seat || known.includes(code);
    const side = (seat) => (seat - eyes + 4) % 4;
    seats.forEach((place, seat) => {
      place.className = place.className.replace(/at-\d/, "at-" + side(seat));
      place.classList.toggle("next", seat === turn);
      for (const held of all(place, ".held span")) {
        held.hidden = gone.includes(codeIn(held));
        const up = sees(seat, codeIn(held));
        turnCard(held, up);
        // In deck order, a card face up would give away the suits of its neighbours.
        held.style.order = held.style.zIndex = +up;
      }
    });
    for (const play of all(line, ".play")) turnCard(play, sees(+play.dataset.seat, codeIn(play)));
    // A note on another player's card tells what else they held, and the rest tells what is to come.
    for (const mark of all(line, ".mark")) {
      const owner = +steps[mark.dataset.at - 1].dataset.seat;
      mark.hidden = eyes !== null && (+mark.dataset.at > step || owner !== eyes);
    }
    for (const told of all(line, ".intro, .cante, .play em, .said span, .so-far, .ending")) {
      const last = told.closest(".step") ?? all(told.closest("li") ?? line, ".step").pop();
      told.hidden = eyes !== null && last !== undefined && !done.includes(last);
    }
    for (const play of all(line, ".play")) play.title = eyes === null || done.includes(play) ? play.dataset.said : "";
    const trick = [...(done.filter(codeIn).pop()?.parentNode.children ?? [])];
    const down = trick.filter((play) => done.includes(play));
    middle.classList.toggle("taken", down.length === trick.length && down.some((play) => play.matches(".wins")));
    middle.replaceChildren(...down.map((play) => {
      const spot = document.createElement("span");
      spot.className = play.className.replace("play step", "from-" + side(+play.dataset.seat));
      spot.append(play.firstChild.cloneNode(true));
      return spot;
    }));
  }

  function showCaption(now) {
    const copies = (selector) => all(line, selector).map((part) => part.cloneNode(true));
    const start = caption.dataset.start + (steps.length ? " " + caption.dataset.hint : "");
    caption.replaceChildren(
      paragraph(now ? now.dataset.said ?? now.textContent : start),
      ...copies(`.mark[data-at="${step}"]`),
      ...(step === steps.length && step ? copies(".ending") : []),
      ...copies(".intro"),
    );
  }

  function show(wanted) {
    step = Math.max(0, Math.min(wanted, steps.length));
    const now = steps[step - 1];
    const ended = step === steps.length;
    const [next, ...tally] = (now ?? line).dataset.state.split(" ");
    steps.forEach((other) => other.classList.toggle("now", other === now));
    showCards(steps.slice(0, step), ended && !("waits" in line.dataset) ? null : +next);
    showCaption(now);
    one(".state").textContent = ended ? line.dataset.last : seats[next].dataset.turn;
    for (const cell of all(felt, "[data-figure]")) cell.textContent = tally[cell.dataset.figure];
    felt.classList.toggle("side", step >= +line.dataset.fork);
    for (const button of all(replay, "[data-move]")) {
      button.setAttribute("aria-disabled", /first|back/.test(button.dataset.move) ? !step : ended);
    }
  }

  function choose(index, wanted = +lines[index].dataset.opens) {
    line = lines[index];
    steps = all(line, ".step");
    lines.forEach((other) => other.classList.toggle("aside", other !== line));
    tabs.forEach((tab, other) => tab.setAttribute("aria-pressed", other === index));
    show(wanted);
  }

  const move = (name) => show({ first: 0, back: step - 1, next: step + 1, last: Infinity }[name]);
  for (const button of all(replay, "[data-move]")) button.onclick = () => move(button.dataset.move);
  for (const play of all(replay, ".step")) {
    play.onclick = () => {
      show(steps.indexOf(play) + 1);
      one(".board").scrollIntoView();
    };
  }
  // The reader stays at the same card, unless they have not moved and a line has its own start.
  tabs.forEach((tab, index) => (tab.onclick = () => {
    const cards = steps.slice(0, step).filter(codeIn).length;
    const others = all(lines[index], ".step");
    const same = others.indexOf(others.filter(codeIn).slice(0, cards).pop()) + 1;
    choose(index, step === 0 && index ? undefined : same);
  }));
  viewer.onchange = () => show(step);
  for (const part of all(replay, ".switch, .caption, .viewer")) part.hidden = false;
  one(".controls").hidden = !one(".step");
  replay.classList.add("live");
  choose(+replay.dataset.chosen);

  // Paper shows the table as the page opened, with every card.
  let kept;
  addEventListener("beforeprint", () => {
    kept = [lines.indexOf(line), step, viewer.value];
    viewer.value = "";
    lines.forEach((_, index) => choose(index));
    choose(+replay.dataset.chosen);
  });
  addEventListener("afterprint", () => {
    viewer.value = kept[2];
    choose(kept[0], kept[1]);
  });
  return { move, box: () => replay.getBoundingClientRect() };
}

const replays = all(document, ".replay").map(setUp);

document.addEventListener("keydown", (event) => {
  const name = { ArrowLeft: "back", ArrowRight: "next" }[event.key];
  if (!name || event.altKey || event.ctrlKey || event.metaKey || !replays.length) return;
  // The keys move the hand that fills most of the screen.
  const seen = (replay) => Math.min(replay.box().bottom, innerHeight) - Math.max(replay.box().top, 0);
  replays.reduce((best, replay) => (seen(replay) > seen(best) ? replay : best)).move(name);
  event.preventDefault();
});
