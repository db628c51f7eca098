// The browser's copy of the player's files, in IndexedDB. Every tab and worker shares it.
//
// The files as a whole have a revision. A change is stored only if that is still the revision
// that the change was made on, so no tab overwrites what another has stored.

// Two sites on one host share an origin, so each names its database after its own folder.
const DATABASE = `cuatrola ${new URL("..", import.meta.url).pathname}`;
const FILES = "files";
const STATE = "state";
let connection = null;

export class StoreChanged extends Error {}

function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function endOf(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("The change was aborted."));
  });
}

async function connect() {
  const request = indexedDB.open(DATABASE, 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore(FILES, { keyPath: "path" });
    request.result.createObjectStore(STATE);
  };
  const database = await answerTo(request);
  database.onversionchange = () => database.close();
  return database;
}

async function begin(mode, durability = "default") {
  if (connection) {
    try {
      return connection.transaction([FILES, STATE], mode, { durability });
    } catch {
      // A phone closes the connections of a page that has been in the background.
    }
  }
  connection = await connect();
  return connection.transaction([FILES, STATE], mode, { durability });
}

// Gives the revision and every file, or null if the revision is still the known one.
export async function readFilesSince(knownRevision) {
  const transaction = await begin("readonly");
  const revision = await answerTo(transaction.objectStore(STATE).get("revision"));
  const files = revision === knownRevision ? null : transaction.objectStore(FILES).getAll();
  // A transaction that was left open while Python thinks would hold up every other worker's taps.
  await endOf(transaction);
  return files && { revision, files: files.result };
}

// Stores all of a change or none of it, and gives the new revision once the change is on disk.
export async function writeFiles(knownRevision, written, removedPaths) {
  const transaction = await begin("readwrite", "strict");
  const state = transaction.objectStore(STATE);
  if ((await answerTo(state.get("revision"))) !== knownRevision) throw new StoreChanged();
  const revision = crypto.getRandomValues(new Uint32Array(4)).join("-");
  try {
    for (const file of written) transaction.objectStore(FILES).put(file);
    for (const path of removedPaths) transaction.objectStore(FILES).delete(path);
    state.put(revision, "revision");
  } catch (error) {
    transaction.abort();
    throw error;
  }
  await endOf(transaction);
  return revision;
}

// The marker of the match in play, as Python last drew it. It is shown while Python starts.
export async function readMarker() {
  const state = (await begin("readonly")).objectStore(STATE);
  const [marker, revision] = await Promise.all([
    answerTo(state.get("marker")),
    answerTo(state.get("revision")),
  ]);
  return marker && { ...marker, filesChangedSince: marker.revision !== revision };
}

export async function writeMarker(marker) {
  const transaction = await begin("readwrite", "relaxed");
  transaction.objectStore(STATE).put(marker, "marker");
  await endOf(transaction);
}

export async function removeMarkerOf(matchAddress) {
  const transaction = await begin("readwrite", "relaxed");
  const state = transaction.objectStore(STATE);
  const marker = await answerTo(state.get("marker"));
  if (marker?.matchAddress === matchAddress) state.delete("marker");
  await endOf(transaction);
}
