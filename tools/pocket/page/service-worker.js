// Keeps one whole release of the site, and serves it with or without a network.
// The build puts RELEASE before this text: its name, and each file's path, size and digest.

const SITE = new URL(".", location.href).href;
const CACHE_PREFIX = `cuatrola ${SITE} `;
const CACHE = CACHE_PREFIX + RELEASE.name;
const TOTAL_BYTES = RELEASE.files.reduce((sum, file) => sum + file.size, 0);
const MILLISECONDS_BETWEEN_REPORTS = 100;
let bytesDownloaded = 0;
let nextReport = 0;

async function openTabs() {
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  return tabs.filter((tab) => tab.url.startsWith(SITE) && tab.frameType !== "nested");
}

async function reportProgress(bytes) {
  bytesDownloaded += bytes;
  if (registration.active || Date.now() < nextReport) return;
  nextReport = Date.now() + MILLISECONDS_BETWEEN_REPORTS;
  for (const tab of await openTabs()) tab.postMessage(bytesDownloaded / TOTAL_BYTES);
}

async function digestOf(blob) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

// The digest catches a file that was cut short, or that belongs to another release.
async function download(file, cache) {
  const response = await fetch(SITE + file.path, { cache: "no-cache" });
  const reader = response.body.getReader();
  const chunks = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    await reportProgress(part.value.length);
  }
  const content = new Blob(chunks);
  if ((await digestOf(content)) !== file.digest) throw new Error(`${file.path} is not of this release.`);
  await cache.put(SITE + file.path, new Response(content, { headers: { "Content-Type": file.type } }));
}

async function install() {
  const cache = await caches.open(CACHE);
  try {
    await Promise.all(RELEASE.files.map((file) => download(file, cache)));
  } catch (error) {
    // Part of a release is of no use, and takes room that the records may need.
    await caches.delete(CACHE);
    throw error;
  }
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await clients.claim();
}

async function takeOverIfAlone(port) {
  const isAlone = (await openTabs()).length <= 1;
  port.postMessage(isAlone);
  if (isAlone) await skipWaiting();
}

async function respond(request) {
  const path = request.url.slice(SITE.length).split(/[?#]/)[0];
  if (path.startsWith("screens/")) {
    // A frame that reloads itself is filled by the page. A link opened in a new tab goes to the page.
    if (request.destination === "iframe") return new Response("", { headers: { "Content-Type": "text/html" } });
    return Response.redirect(`${SITE}#${request.url.slice(`${SITE}screens`.length)}`);
  }
  const stored = await caches.match(SITE + (path || "index.html"), { cacheName: CACHE });
  return stored ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event.ports[0])));
addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(SITE)) event.respondWith(respond(event.request));
});
