// The connection that says when something has happened at the table.

import { urlOf } from "./api.js";

/** In milliseconds. A connection can die without a word, so a long silence gets a new one. */
const [RETRY, LONGEST_SILENCE] = [1000, 30_000];

let source, timer;

/**
 * Calls `onNews` after every entry, and whenever the connection is made or lost.
 * The page is drawn afresh each time, so nothing can be missed or shown twice.
 */
export function followFeed(latestEntry, onNews) {
  function connect() {
    leaveFeed();
    const after = latestEntry();
    source = new EventSource(urlOf("api/feed", after ? { after } : {}));
    for (const type of ["open", "entry", "correction", "fight"]) {
      source.addEventListener(type, () => {
        connectAfter(LONGEST_SILENCE);
        onNews();
      });
    }
    // A browser gives up for good on an error from a proxy, so we connect again ourselves.
    source.onerror = () => {
      leaveFeed();
      connectAfter(RETRY);
      onNews();
    };
    connectAfter(LONGEST_SILENCE);
  }

  function connectAfter(milliseconds) {
    clearTimeout(timer);
    timer = setTimeout(connect, milliseconds);
  }

  // A phone that has slept cannot tell that its connection is dead.
  document.onvisibilitychange = window.ononline = () => document.hidden || connect();
  connect();
}

function leaveFeed() {
  clearTimeout(timer);
  source?.close();
}

export function stopFollowing() {
  leaveFeed();
  document.onvisibilitychange = window.ononline = null;
}
