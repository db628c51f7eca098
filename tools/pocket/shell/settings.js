// Small choices, such as the language, which behind a server would be cookies.

const KEY = "cuatrola settings";
// In a browser that stores nothing, they last until the page is closed.
let unstored = {};

export function settings() {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY)), ...unstored };
  } catch {
    return unstored;
  }
}

export function remember(changes) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...settings(), ...changes }));
  } catch {
    unstored = { ...unstored, ...changes };
  }
}
