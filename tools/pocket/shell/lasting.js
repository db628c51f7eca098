// Asking the browser to keep the player's files, and saying so when it will not.

import { showNotice } from "./notices.js";

let asked = false;

// Safari and Firefox give no file system to a private window. Chrome does not let it be known,
// but refuses it lasting storage, and that notice speaks of private windows too.
async function looksPrivate() {
  try {
    await navigator.storage?.getDirectory?.();
    return false;
  } catch {
    return true;
  }
}

// Firefox puts this question to the player, so it waits until there is something to keep.
export async function askToKeepFiles() {
  if (asked) return;
  asked = true;
  if (await looksPrivate()) {
    showNotice("private");
  } else if (!(await navigator.storage?.persist?.().catch(() => false))) {
    showNotice("not_lasting");
  }
}
