// Runs Flet's client in the page and Python in a worker. Flet's own loader would start one after the other.
import { HOME } from "./releases.js";

const python = new Worker(`${HOME}python.js`, { type: "module" });
const SLOW_MS = 90_000;
let toClient, slow;

// Resolves to { playing } once the first screen is drawn.
export function start() {
  return new Promise((started, failed) => {
    let message = "starting", share = 0.1;
    const step = (name) => {
      performance.mark(name);
      splash.progress(message, (share += 0.2));
    };
    // Where Pyodide cannot run, it does not fail: it only never finishes.
    slow = setTimeout(() => splash.progress("slow", share), SLOW_MS);
    const client = loadClient(), drawn = promised();
    client.then((engine) => { step("client"); holdFrames(drawn); return engine.runApp(); }).catch(failed);
    python.onerror = (event) => failed(new Error(event.message ?? "python.js"));
    python.onmessage = async ({ data }) => {
      if (data instanceof Uint8Array) return toClient(data);
      if (typeof data === "string") return line.heard(data);
      if (data.loaded) return makeSnapshot(data.snapshot).then(() => performance.mark("loaded ahead"));
      if (data.reload) return location.reload();
      if (data.error) return failed(Object.assign(new Error(), data.error));
      if (data.uncompiled) message = "preparing";
      if (data.restored) performance.mark("from snapshot");
      if (data.step) return step(data.step);
      drawn.resolve();
      await painted();
      started(data.opened);
    };
    line.send = (text) => python.postMessage(text);
    Object.assign(window, {
      flet: { pyodide: true, multiView: false, noCdn: true, routeUrlStrategy: "hash", entrypointBaseUrl: "./", assetBase: "./" },
      jsConnect: async (_app, _arguments, receive) => { toClient = receive; },
      jsSend: async (_app, packet) => python.postMessage(packet, [packet.buffer]),
      jsDisconnect: async () => {},
    });
  });
}

export async function show() {
  clearTimeout(slow);
  splash.hide();
  performance.mark("first screen");
  python.postMessage({ shown: true });
  python.postMessage({ kept: Boolean(await navigator.storage?.persist?.().catch(() => false)) });
}

// The files that are seldom used are all here.
export function complete() {
  python.postMessage({ complete: true });
}

export function stop() {
  python.terminate();
  document.querySelector("flutter-view")?.setAttribute("hidden", "");
}

// Flet's flutter_bootstrap.js would swap our service worker for one that unregisters itself.
async function loadClient() {
  await import("./flutter.js");
  // The one build that every browser can run.
  _flutter.buildConfig = { builds: [{ compileTarget: "dart2js", renderer: "canvaskit", mainJsPath: "main.dart.js" }] };
  // Relative addresses, since Flutter would escape a path such as "/st%C3%B3%C5%82/" a second time.
  const config = { canvasKitBaseUrl: "canvaskit/", canvasKitVariant: "full", fontFallbackBaseUrl: "fallback/" };
  const loaded = await new Promise((onEntrypointLoaded, failed) => {
    _flutter.loader.load({ config, onEntrypointLoaded }).catch(failed);
  });
  return loaded.initializeEngine(config);
}

async function makeSnapshot(wanted) {
  if (!wanted) return;
  const maker = new Worker(`${HOME}snapshot-maker.js`, { type: "module" });
  await new Promise((over) => {
    maker.onmessage = maker.onerror = over;
    maker.postMessage(wanted);
    setTimeout(over, SLOW_MS);
  });
  maker.terminate();
}

function promised() {
  let resolve;
  return Object.assign(new Promise((given) => { resolve = given; }), { resolve });
}

// The first frames set up the graphics while Python is busy. More would only spin Flet's waiting screen behind the splash.
function holdFrames(until) {
  const request = requestAnimationFrame;
  let frames = 0;
  window.requestAnimationFrame = (draw) => { frames++ < 2 ? request(draw) : until.then(() => request(draw)); };
  until.then(() => { window.requestAnimationFrame = request; });
}

function painted() {
  return new Promise((done) => {
    requestAnimationFrame(() => requestAnimationFrame(done));
    if (document.hidden) done();
  });
}
