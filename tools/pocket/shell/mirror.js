// Python's folder, which is in a worker's memory, kept equal to the files in the store.

import { readFilesSince, writeFiles } from "./store.js";

const NEVER_READ = null;

export class Mirror {
  constructor(fileSystem, folder) {
    this.fileSystem = fileSystem;
    this.folder = folder;
    this.revision = NEVER_READ;
    this.storedStamps = new Map();
    fileSystem.mkdirTree(folder);
  }

  // Takes in what other tabs and workers have stored, and says whether there was anything.
  async pull() {
    const stored = await readFilesSince(this.revision);
    if (!stored) return false;
    for (const path of this.stamps().keys()) this.fileSystem.unlink(this.placeOf(path));
    for (const file of stored.files) {
      const place = this.placeOf(file.path);
      this.fileSystem.mkdirTree(place.slice(0, place.lastIndexOf("/")));
      this.fileSystem.writeFile(place, file.bytes, { canOwn: true });
      this.fileSystem.utime(place, file.modified, file.modified);
    }
    this.revision = stored.revision;
    this.storedStamps = this.stamps();
    return true;
  }

  // Stores what Python has changed, and says whether there was anything.
  async push() {
    const stamps = this.stamps();
    const written = [...stamps.keys()].filter((path) => stamps.get(path) !== this.storedStamps.get(path));
    const removed = [...this.storedStamps.keys()].filter((path) => !stamps.has(path));
    if (!written.length && !removed.length) return false;
    const files = written.map((path) => this.read(path));
    this.revision = await writeFiles(this.revision, files, removed);
    this.storedStamps = stamps;
    return true;
  }

  // Makes the next pull undo any change that was not stored.
  dropChanges() {
    this.revision = NEVER_READ;
  }

  // Gives each file's path, with a text that changes whenever the file does.
  stamps(prefix = "", found = new Map()) {
    for (const name of this.fileSystem.readdir(this.placeOf(prefix))) {
      if (name === "." || name === "..") continue;
      const path = prefix + name;
      const status = this.fileSystem.stat(this.placeOf(path));
      if (this.fileSystem.isDir(status.mode)) {
        this.stamps(`${path}/`, found);
      } else {
        found.set(path, `${status.ino} ${status.mtime.getTime()} ${status.size}`);
      }
    }
    return found;
  }

  read(path) {
    const place = this.placeOf(path);
    const modified = this.fileSystem.stat(place).mtime.getTime();
    return { path, bytes: this.fileSystem.readFile(place), modified };
  }

  placeOf(path) {
    return `${this.folder}/${path}`;
  }
}
