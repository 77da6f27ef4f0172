// The worker that makes a snapshot, beside the running app.
import { Releases } from "./releases.js";
import { Snapshot } from "./snapshots.js";

onmessage = async ({ data }) => {
  const releases = await Releases.open();
  await new Snapshot(releases.cache, await releases.read("current")).make(data.modules, data.entry);
  postMessage("done");
};
