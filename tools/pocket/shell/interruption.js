// Stopping Python in the middle of a thought that nobody waits for any more.
//
// A busy worker hears no messages, and shared memory needs headers that a static host does not
// send. So the page lends the worker the address of an empty blob, and revokes it to say "stop".

const MILLISECONDS_BETWEEN_LOOKS = 100;
// Python asks every few instructions, and even reading the clock each time would slow it.
const QUESTIONS_BETWEEN_CLOCKS = 50;
const KEYBOARD_INTERRUPT = 2;

export class Permit {
  constructor() {
    this.address = URL.createObjectURL(new Blob([]));
  }

  revoke() {
    URL.revokeObjectURL(this.address);
  }
}

export function isRevoked(address) {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  try {
    request.send();
  } catch {
    return true;
  }
  return request.status !== 200;
}

// Gives what Pyodide takes as an interrupt buffer. It signals once, when the permit is revoked.
export function interruptBuffer(address) {
  let questions = 0;
  let nextLook = performance.now() + MILLISECONDS_BETWEEN_LOOKS;
  return {
    get 0() {
      questions += 1;
      if (questions % QUESTIONS_BETWEEN_CLOCKS || performance.now() < nextLook) return 0;
      if (isRevoked(address)) {
        nextLook = Infinity;
        return KEYBOARD_INTERRUPT;
      }
      nextLook = performance.now() + MILLISECONDS_BETWEEN_LOOKS;
      return 0;
    },
    set 0(_cleared) {},
  };
}
