// The address says what is on show, so that reload, Back and a shared link all work.
// It is a view and its settings: #sheet-4?why=Melee, #entry-212?sheet=4, #statement-4?find=melee.

import { isShown, on } from "./dom.js";

/** In milliseconds. Browsers limit how often a page may rewrite its address. */
const PAUSE = 120;

let show, shownView, timer, nextHash;

export function currentAddress() {
  const [view, settings = ""] = (nextHash ?? location.hash).slice(1).split("?");
  const [kind, detail = ""] = view.split("-");
  return { view, kind, detail, settings: new URLSearchParams(settings) };
}

export function hashOf(view, settings = {}) {
  const query = new URLSearchParams(Object.entries(settings).filter(([, value]) => value));
  return query.size ? `#${view}?${query}` : `#${view}`;
}

/** Makes the address say what the page already shows, with no new step in the history. */
export function rewriteAddress(hash) {
  nextHash = hash;
  shownView = currentAddress().view;
  saveSoon();
}

/** Shows another address. With `replace`, Back skips the present one. */
export function go(hash, { replace = false } = {}) {
  if (replace) {
    history.replaceState({ from: history.state?.from }, "", hash);
  } else {
    save();
    history.pushState({ from: shownView }, "", hash);
  }
  return arrive();
}

/** Returns to an address, by going Back if that is where the reader came from. */
export function returnTo(hash) {
  if (history.state?.from === currentAddress().view) history.back();
  else go(hash, { replace: true });
}

/** `showAddress` puts an address on show, and gives the element that should have the focus. */
export function startNavigation(showAddress) {
  show = showAddress;
  history.scrollRestoration = "manual";
  on("click", "a[href^='#']", (link, event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    // Safari does not focus a link that is tapped, and Back should return to it.
    link.focus({ preventScroll: true });
    // A dialog that a menu leads to takes the menu's place, so that closing it closes both.
    go(link.getAttribute("href"), { replace: link.matches("dialog .menu a") });
  });
  addEventListener("popstate", arrive);
  addEventListener("scroll", saveSoon);
  return arrive();
}

let arrivals = 0;
let arriving = false;

async function arrive() {
  clearTimeout(timer);
  nextHash = undefined;
  const [address, place, arrival] = [currentAddress(), history.state?.place, ++arrivals];
  const [first, moved] = [shownView === undefined, address.view !== shownView];
  shownView = address.view;
  arriving = true;
  const target = await show(address);
  if (arrival !== arrivals) return;
  arriving = false;
  if (moved) scrollTo(0, place?.scroll ?? 0);
  if (moved && !place)
    target?.querySelector("[aria-current='step']")?.scrollIntoView({ block: "nearest" });
  const link = place?.link && linksTo(place.link)[place.index];
  if (link) link.focus({ preventScroll: !link.closest("dialog") });
  else if (moved && !first && !document.activeElement.closest("nav, dialog, .controls")) {
    // The link that was followed may just have been hidden, and the keyboard's place with it.
    target?.focus({ preventScroll: true });
  }
}

function linksTo(href) {
  const links = [...document.querySelectorAll("a[href]")];
  return links.filter((link) => link.getAttribute("href") === href && isShown(link));
}

function saveSoon() {
  clearTimeout(timer);
  timer = setTimeout(save, PAUSE);
}

/** Keeps the scroll position and the focused link with this step of the history. */
function save() {
  clearTimeout(timer);
  if (arriving && !nextHash) return;
  const link = document.activeElement.getAttribute("href");
  const index = link ? linksTo(link).indexOf(document.activeElement) : 0;
  const place = { scroll: scrollY, link, index };
  history.replaceState({ ...history.state, place }, "", nextHash);
  nextHash = undefined;
}
