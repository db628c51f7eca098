// Steps through the lines of play that `board.html` wrote. It only moves what is already on the
// page, and text is copied as text, never parsed as markup.
(() => {
  const all = (root, selector) => [...root.querySelectorAll(selector)];

  // The code of the card in an element, or undefined if it has none, as a cante has not.
  const codeIn = (holder) => holder.querySelector(".card")?.dataset.code;

  function paragraph(text) {
    const element = document.createElement("p");
    element.textContent = text;
    return element;
  }

  // One hand: its card table, its lines of play and its buttons.
  class HandViewer {
    constructor(root) {
      this.root = root;
      this.lines = all(root, ".line");
      this.tabs = all(root, ".switch button");
      this.seats = all(root, ".seat");
      this.felt = root.querySelector(".felt");
      this.caption = root.querySelector(".caption");
      this.seenBy = root.querySelector("select");
      this.line = null; // the line that is shown
      this.steps = []; // its cards and cantes
      this.stepsDone = 0;

      // Turning a card down changes its drawing and its title, so both are noted first.
      for (const card of all(root, ".card")) {
        card.dataset.code = card.querySelector("use").getAttribute("href").slice(1);
      }
      for (const play of all(root, ".play")) play.dataset.said = play.title;

      this.listen();
      for (const part of all(root, ".switch, .caption, .viewer")) part.hidden = false;
      root.querySelector(".controls").hidden = !root.querySelector(".step");
      root.classList.add("live");
      this.chooseLine(Number(root.dataset.chosen));
    }

    listen() {
      for (const button of all(this.root, "[data-move]")) {
        button.onclick = () => this.move(button.dataset.move);
      }
      for (const step of all(this.root, ".step")) {
        step.onclick = () => {
          this.show(this.steps.indexOf(step) + 1);
          this.root.querySelector(".board").scrollIntoView();
        };
      }
      this.tabs.forEach((tab, index) => {
        tab.onclick = () => this.switchLine(index);
      });
      this.seenBy.onchange = () => this.show(this.stepsDone);
      addEventListener("beforeprint", () => this.prepareForPaper());
      addEventListener("afterprint", () => this.restoreFromPaper());
    }

    // The seat whose eyes the reader has chosen, or null to see every card.
    get eyes() {
      return this.seenBy.value === "" ? null : Number(this.seenBy.value);
    }

    get done() {
      return this.steps.slice(0, this.stepsDone);
    }

    get hasEnded() {
      return this.stepsDone === this.steps.length;
    }

    // How much of the screen's height this hand takes up.
    get heightOnScreen() {
      const box = this.root.getBoundingClientRect();
      return Math.min(box.bottom, innerHeight) - Math.max(box.top, 0);
    }

    move(name) {
      const targets = {
        first: 0,
        back: this.stepsDone - 1,
        next: this.stepsDone + 1,
        last: this.steps.length,
      };
      this.show(targets[name]);
    }

    chooseLine(index, stepsDone = Number(this.lines[index].dataset.opens)) {
      this.line = this.lines[index];
      this.steps = all(this.line, ".step");
      for (const line of this.lines) line.classList.toggle("aside", line !== this.line);
      this.tabs.forEach((tab, other) => tab.setAttribute("aria-pressed", other === index));
      this.show(stepsDone);
    }

    // The reader stays at the same card. If they have not moved, a best line opens at its start.
    switchLine(index) {
      if (this.stepsDone === 0 && index > 0) {
        this.chooseLine(index);
        return;
      }
      const cardsPlayed = this.done.filter(codeIn).length;
      const steps = all(this.lines[index], ".step");
      const sameCard = steps.filter(codeIn).slice(0, cardsPlayed).pop();
      this.chooseLine(index, steps.indexOf(sameCard) + 1);
    }

    show(stepsDone) {
      this.stepsDone = Math.max(0, Math.min(stepsDone, this.steps.length));
      const lastStep = this.steps[this.stepsDone - 1];
      for (const step of this.steps) step.classList.toggle("now", step === lastStep);
      this.showStatus((lastStep ?? this.line).dataset);
      this.showCards();
      this.showTrick();
      this.hideWhatIsUnseen();
      this.showCaption(lastStep);
      for (const button of all(this.root, "[data-move]")) {
        const goesBack = ["first", "back"].includes(button.dataset.move);
        button.setAttribute("aria-disabled", goesBack ? this.stepsDone === 0 : this.hasEnded);
      }
    }

    showStatus(state) {
      const next = this.seats[Number(state.toPlay)];
      const somebodyPlays = !this.hasEnded || "waits" in this.line.dataset;
      for (const seat of this.seats) seat.classList.toggle("next", somebodyPlays && seat === next);
      const words = this.hasEnded ? this.line.dataset.last : next.dataset.turn;
      this.root.querySelector(".state").textContent = words;
      const tally = state.tally.split(" ");
      for (const cell of all(this.felt, "[data-figure]")) {
        cell.textContent = tally[cell.dataset.figure];
      }
      this.felt.classList.toggle("side", this.stepsDone >= Number(this.line.dataset.fork));
    }

    // Where a seat is drawn, from 0 at the bottom. The table turns to put the chosen eyes there.
    sideOf(seat) {
      return (seat - (this.eyes ?? 0) + 4) % 4;
    }

    // A player sees their own cards, those played, the card shown and those sung.
    showCards() {
      const played = this.done.map(codeIn);
      const suitsSung = this.done.map((step) => step.dataset.sung).filter(Boolean);
      const sung = suitsSung.flatMap((suit) => ["R" + suit, "C" + suit]);
      const known = [...this.felt.dataset.public.split(" "), ...played, ...sung];
      const isSeen = (holder, seat) =>
        this.eyes === null || this.eyes === seat || known.includes(codeIn(holder));

      this.seats.forEach((place, seat) => {
        place.className = place.className.replace(/at-\d/, "at-" + this.sideOf(seat));
        for (const held of all(place, ".held span")) {
          const isUp = isSeen(held, seat);
          held.hidden = played.includes(codeIn(held));
          this.turnCard(held, isUp);
          // In deck order, a card face up would give away the suits of its neighbours.
          held.style.order = isUp ? 1 : 0;
          held.style.zIndex = isUp ? 1 : 0;
        }
      });
      for (const play of all(this.line, ".play")) {
        this.turnCard(play, isSeen(play, Number(play.dataset.seat)));
      }
    }

    turnCard(holder, isUp) {
      const card = holder.querySelector(".card");
      const code = isUp ? card.dataset.code : "back";
      card.querySelector("use").setAttribute("href", "#" + code);
      card.setAttribute("aria-label", code === "back" ? this.felt.dataset.down : code);
    }

    // The middle of the table has the trick of the last card played.
    showTrick() {
      const done = this.done;
      const lastCard = done.filter(codeIn).pop();
      const trick = lastCard ? [...lastCard.parentNode.children] : [];
      const laid = trick.filter((play) => done.includes(play));
      const isTaken = laid.length === trick.length && laid.some((play) => play.matches(".wins"));
      const spots = laid.map((play) => {
        const spot = document.createElement("span");
        const side = this.sideOf(Number(play.dataset.seat));
        spot.className = play.className.replace("play step", "from-" + side);
        spot.append(play.querySelector(".card").cloneNode(true));
        return spot;
      });
      const middle = this.root.querySelector(".middle");
      middle.classList.toggle("taken", isTaken);
      middle.replaceChildren(...spots);
    }

    // Through one player's eyes, no words may tell of another's cards, or of what is to come.
    hideWhatIsUnseen() {
      const seesAll = this.eyes === null;
      const done = this.done;
      for (const mark of all(this.line, ".mark")) {
        const step = this.steps[mark.dataset.at - 1];
        const isOwn = Number(step.dataset.seat) === this.eyes;
        mark.hidden = !seesAll && !(isOwn && done.includes(step));
      }
      const told = ".intro, .cante, .play em, .said span, .so-far, .ending";
      for (const words of all(this.line, told)) {
        const scope = words.closest("li") ?? this.line;
        const toldAfter = words.closest(".step") ?? all(scope, ".step").pop();
        words.hidden = !seesAll && toldAfter !== undefined && !done.includes(toldAfter);
      }
      for (const play of all(this.line, ".play")) {
        play.title = seesAll || done.includes(play) ? play.dataset.said : "";
      }
    }

    showCaption(lastStep) {
      const copiesOf = (selector) => all(this.line, selector).map((part) => part.cloneNode(true));
      let words = this.caption.dataset.start;
      if (lastStep) {
        words = lastStep.dataset.said ?? lastStep.textContent;
      } else if (this.steps.length > 0) {
        words += " " + this.caption.dataset.hint;
      }
      const parts = [paragraph(words), ...copiesOf(`.mark[data-at="${this.stepsDone}"]`)];
      if (lastStep && this.hasEnded) parts.push(...copiesOf(".ending"));
      this.caption.replaceChildren(...parts, ...copiesOf(".intro"));
    }

    // Paper shows the table as the page opened, and every card of every line.
    prepareForPaper() {
      this.onScreen = {
        lineIndex: this.lines.indexOf(this.line),
        stepsDone: this.stepsDone,
        seenBy: this.seenBy.value,
      };
      this.seenBy.value = "";
      this.lines.forEach((_line, index) => this.chooseLine(index));
      this.chooseLine(Number(this.root.dataset.chosen));
    }

    restoreFromPaper() {
      this.seenBy.value = this.onScreen.seenBy;
      this.chooseLine(this.onScreen.lineIndex, this.onScreen.stepsDone);
    }
  }

  const viewers = all(document, ".replay").map((root) => new HandViewer(root));

  // The arrow keys move the hand that fills most of the screen.
  document.addEventListener("keydown", (event) => {
    const move = { ArrowLeft: "back", ArrowRight: "next" }[event.key];
    if (!move || event.altKey || event.ctrlKey || event.metaKey || viewers.length === 0) return;
    const mostSeenFirst = [...viewers].sort((a, b) => b.heightOnScreen - a.heightOnScreen);
    mostSeenFirst[0].move(move);
    event.preventDefault();
  });
})();
