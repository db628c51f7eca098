// A worker that runs Python, one task at a time. One answers the screens, and a second thinks.

import { startInterpreter } from "./interpreter.js";
import { interruptBuffer, isRevoked } from "./interruption.js";
import { Mirror } from "./mirror.js";
import { removeMarkerOf, StoreChanged, writeMarker } from "./store.js";

const FOLDER = "/records";
const RELEASE = new URL(".", import.meta.url).href;
let pyodide, mirror, front;

async function start(compiled) {
  const started = await startInterpreter(compiled);
  pyodide = started.pyodide;
  mirror = new Mirror(pyodide.FS, FOLDER);
  return started.compiled;
}

// Calls Python with plain values, and gives a plain value back.
function call(python, details, ...more) {
  const converted = pyodide.toPy(details);
  let result;
  try {
    result = python(converted, ...more);
    return result.toJs({ dict_converter: Object.fromEntries });
  } finally {
    converted.destroy();
    result?.destroy();
  }
}

async function prepare() {
  // If the store cannot be read, the first request says so.
  await mirror.pull().catch(console.warn);
  // What an import makes is there to stay, so looking for garbage in it only delays the start.
  const gc = pyodide.pyimport("gc");
  gc.disable();
  front = pyodide.pyimport("cuatrola_cli.pocket.front").Front(FOLDER);
  gc.freeze();
  gc.enable();
}

function refusal(request, error) {
  console.error(error);
  return call(front.refuse, request, error?.name === "QuotaExceededError");
}

async function keepMarker(request, response) {
  const matchAddress = request.address.split(/[?#]/)[0];
  if (response.marker === "in_play") {
    const html = new TextDecoder().decode(response.body);
    await writeMarker({ matchAddress, html, revision: mirror.revision, release: RELEASE });
  } else if (response.marker === "over") {
    await removeMarkerOf(matchAddress);
  }
}

// Python's answer leaves here only once the browser has stored what the request changed.
async function answerAndStore(request) {
  try {
    if (await mirror.pull()) front.forget();
  } catch (error) {
    return refusal(request, error);
  }
  const response = call(front.answer, request);
  try {
    response.wasStored = await mirror.push();
  } catch (error) {
    mirror.dropChanges();
    // If another tab stored first, Python now sees that change as it would see another phone's.
    return error instanceof StoreChanged ? answerAndStore(request) : refusal(request, error);
  }
  // Without its copy of the marker, the site only opens more slowly.
  await keepMarker(request, response).catch(console.warn);
  return response;
}

async function answer(request) {
  // Python refuses a longer body by its length, so there is no need to fill the memory with it.
  const body = await request.body.slice(0, front.LARGEST_BODY).arrayBuffer();
  return answerAndStore({ ...request, body: new Uint8Array(body), length: request.body.size });
}

// Gives the job's pickled outcome, or null if it was interrupted.
async function think({ job, permit }) {
  if (isRevoked(permit)) return null;
  await mirror.pull().catch(console.warn);
  const outcomeOf = pyodide.pyimport("cuatrola_cli.pocket.jobs").outcome_of;
  pyodide.setInterruptBuffer(interruptBuffer(permit));
  try {
    return call(outcomeOf, job);
  } catch (error) {
    if (error.type === "KeyboardInterrupt") return null;
    throw error;
  } finally {
    pyodide.setInterruptBuffer(undefined);
  }
}

function reportFailure(error) {
  console.error(error);
  const isNotUnderstood = error instanceof WebAssembly.CompileError || error instanceof SyntaxError;
  postMessage({ failure: isNotUnderstood ? "too_old" : "stopped" });
}

const TASKS = { start, prepare, answer, think };
let turn = Promise.resolve();
onmessage = ({ data: { id, task, details } }) => {
  turn = turn.then(async () => postMessage({ id, reply: await TASKS[task](details) }));
  turn.catch(reportFailure);
};
