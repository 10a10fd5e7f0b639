// Fetching the seat's screen from the server, and putting it on show.

import { Failure, pause, request } from "./api.js";
import { showBuilder } from "./builder.js";
import { byId, isShown, parse } from "./dom.js";
import { stopFollowing } from "./feed.js";
import { morph } from "./morph.js";
import { currentAddress, hashOf, rewriteAddress } from "./navigation.js";
import { showReplay } from "./replay.js";
import { filterStatement } from "./statement.js";

/** In milliseconds: between drawings during a burst of entries, and after a failure. */
const [GAP, RETRY] = [100, 1000];

let drawing = Promise.resolve();
let feedLines, refreshing, stale, moved, retry;

export const latestEntry = () => byId("screen").firstElementChild?.dataset.latest;

export function showMoreFeed(lines) {
  feedLines = lines;
  refresh();
}

/** Shows the view that the address has come to name. */
export function drawNewView() {
  return inTurn(() => {
    moved = true;
    return draw();
  });
}

/** Brings the screen up to date. Calls that come in the meantime share one more drawing. */
export async function refresh() {
  stale = true;
  if (refreshing) return;
  refreshing = true;
  while (stale) {
    stale = false;
    await inTurn(draw);
    await pause(GAP);
  }
  refreshing = false;
}

/** One at a time, so that an older screen never replaces a newer one. */
function inTurn(job) {
  return (drawing = drawing.then(job).catch(failed));
}

async function draw() {
  const address = currentAddress();
  const find = address.settings.get("find") ?? "";
  const have = moved ? "" : byId("main").dataset.version;
  const query = { view: address.view, find, have, ...(feedLines && { lines: feedLines }) };
  const fresh = parse(await (await request("views/screen", query)).text());
  const { view, kind, title } = fresh.firstElementChild.dataset;
  // One kind of view shares nothing worth keeping with another.
  if (kind !== byId("screen").firstElementChild?.dataset.kind) byId("main")?.replaceChildren();
  morph(byId("screen"), fresh, moved ? undefined : highlight);
  // An address that names no view has led to the seat's first one.
  if (view !== address.view && address.view === currentAddress().view) {
    rewriteAddress(hashOf(view, Object.fromEntries(address.settings)));
  }
  document.title = title;
  byId("connection").textContent = "";
  if (kind === "statement") filterStatement(document.querySelector(".statement"), find);
  if (moved && kind === "replay") await showReplay(address);
  if (moved && kind === "build") await showBuilder();
  moved = false;
}

export function failed(error) {
  clearTimeout(retry);
  if (error instanceof Failure && error.status === 401) {
    stopFollowing();
    for (const id of ["screen", "connection", "toast"]) byId(id).replaceChildren();
    byId("dialog").close();
    byId("no-seat").hidden = false;
  } else {
    const known = error instanceof Failure;
    byId("connection").textContent = known ? error.message : "No connection. Trying again…";
    retry = setTimeout(refresh, RETRY);
  }
}

/** A number or a line that has just changed glows for a moment. */
function highlight(node) {
  const isText = node.nodeType === Node.TEXT_NODE;
  if (isText && !node.data.trim()) return;
  const changed = (isText ? node.parentElement : node).closest("li, td, #latest");
  if (!changed || !isShown(changed)) return;
  const backgroundColor = getComputedStyle(changed).getPropertyValue("--glow");
  changed.animate(
    [0, 0.4].map((offset) => ({ backgroundColor, offset })),
    2000,
  );
}
