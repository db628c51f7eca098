// The page's handle on a worker that runs Python.

export class PythonWorker {
  constructor(onFailure) {
    this.waiting = new Map();
    this.lastId = 0;
    this.worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    // A script that cannot be parsed gives a message; one that cannot be fetched gives none.
    this.worker.onerror = (event) => onFailure(/SyntaxError/.test(event.message) ? "too_old" : "stopped");
    this.started = new Promise((resolve) => {
      this.worker.onmessage = ({ data }) => {
        if (data.hasStarted) {
          resolve();
        } else if (data.failure) {
          onFailure(data.failure);
        } else {
          this.waiting.get(data.id)(data.reply);
          this.waiting.delete(data.id);
        }
      };
    });
  }

  // The task is one of those in worker.js.
  async ask(task, details) {
    await this.started;
    const id = ++this.lastId;
    this.worker.postMessage({ id, task, details });
    return new Promise((resolve) => this.waiting.set(id, resolve));
  }
}
