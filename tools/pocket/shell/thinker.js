// Slow jobs, done in a second worker so that no tap waits for them.

import { Permit } from "./interruption.js";

export class Thinker {
  constructor(startWorker) {
    this.startWorker = startWorker;
    // The worker starts when it is first needed, so keeping score never pays for its memory.
    this.worker = null;
    this.running = new Map();
    this.results = new Map();
  }

  // Starts the job unless it is started, and gives a promise of its end.
  start(job) {
    if (this.results.has(job.key)) return Promise.resolve();
    this.makeWayFor(job);
    if (!this.running.has(job.key)) {
      const thought = { permit: new Permit(), isUrgent: job.is_urgent };
      thought.end = this.run(job, thought);
      this.running.set(job.key, thought);
    }
    const thought = this.running.get(job.key);
    thought.screen = location.hash;
    return thought.end;
  }

  // Interrupts the jobs of screens that the player has left, and any that would hold up the house.
  makeWayFor(job) {
    for (const [key, thought] of this.running) {
      const isLeftBehind = thought.screen !== location.hash;
      if (key !== job.key && (isLeftBehind || (job.is_urgent && !thought.isUrgent))) {
        thought.permit.revoke();
        this.running.delete(key);
      }
    }
  }

  async run(job, thought) {
    this.worker ??= this.startWorker();
    const worker = await this.worker;
    const result = await worker.ask("think", { job: job.pickled, permit: thought.permit.address });
    thought.permit.revoke();
    if (this.running.get(job.key) === thought) this.running.delete(job.key);
    if (result) this.results.set(job.key, result);
  }

  // Gives the results that Python has not been told of yet, by their jobs' keys.
  takeResults() {
    const results = Object.fromEntries(this.results);
    this.results.clear();
    return results;
  }
}
