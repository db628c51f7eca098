// The page's handle on a worker that runs Python.

export class PythonWorker {
  // `compiled` is the WebAssembly that another worker has compiled, if one has.
  constructor(onFailure, compiled) {
    this.waiting = new Map();
    this.lastId = 0;
    this.worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    // A script that cannot be parsed gives a message; one that cannot be fetched gives none.
    this.worker.onerror = (event) => onFailure(/SyntaxError/.test(event.message) ? "too_old" : "stopped");
    this.worker.onmessage = ({ data }) => {
      if (data.failure) return onFailure(data.failure);
      this.waiting.get(data.id)(data.reply);
      this.waiting.delete(data.id);
    };
    // A page that the browser freezes for its Back button must not hold the store, or its memory.
    addEventListener("pagehide", () => this.worker.terminate());
    this.compiled = this.ask("start", compiled);
  }

  // The task is one of those in worker.js, which does them in the order of asking.
  ask(task, details) {
    const id = ++this.lastId;
    this.worker.postMessage({ id, task, details });
    return new Promise((resolve) => this.waiting.set(id, resolve));
  }
}
