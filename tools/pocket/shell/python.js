// Sending the screens' requests to Python, as a browser would send them to a server.

import { remember, settings } from "./settings.js";
import { Thinker } from "./thinker.js";
import { PythonWorker } from "./workers.js";

const MOST_REDIRECTS = 10;
// A request that needs longer gets the page that asks the player to wait, as in `serve`.
const MILLISECONDS_FOR_A_JOB = 1500;

function isInTime(promise) {
  const limit = new Promise((resolve) => setTimeout(resolve, MILLISECONDS_FOR_A_JOB, false));
  return Promise.race([promise.then(() => true), limit]);
}

export class Python {
  // `root` is the address under which the screens live.
  constructor(root, { onFailure, onStored }) {
    this.root = root;
    this.onStored = onStored;
    this.worker = new PythonWorker(onFailure);
    this.thinker = new Thinker(async () => new PythonWorker(onFailure, await this.worker.compiled));
    this.worker.ask("prepare");
  }

  // Takes a Request, follows its redirects, and gives a Response.
  async fetch(asked, referrer) {
    let request = {
      root: this.root,
      address: asked.url,
      method: asked.method,
      headers: {
        ...Object.fromEntries(asked.headers),
        "accept-language": navigator.languages.join(","),
        referer: referrer,
      },
      body: await asked.blob(),
    };
    for (let redirects = 0; redirects < MOST_REDIRECTS; redirects++) {
      const answer = await this.answerTo(request);
      const headers = new Headers(answer.headers);
      if (!headers.has("Location")) {
        const body = answer.body.length ? answer.body : null;
        return Object.defineProperties(new Response(body, { status: answer.status, headers }), {
          url: { value: request.address },
          redirected: { value: redirects > 0 },
        });
      }
      const address = new URL(headers.get("Location"), request.address).href;
      request = { ...request, address, method: "GET", body: new Blob([]) };
    }
    throw new TypeError("Too many redirects.");
  }

  async answerTo(request) {
    const screen = location.hash;
    for (;;) {
      const results = this.thinker.takeResults();
      const answer = await this.worker.ask("answer", { ...request, results, settings: settings() });
      if (Object.keys(answer.remembered).length) remember(answer.remembered);
      if (answer.wasStored) this.onStored();
      // A screen that the player has left gets no more thinking.
      if (!answer.job || screen !== location.hash) return answer;
      if (!(await isInTime(this.thinker.start(answer.job)))) return answer;
    }
  }
}
