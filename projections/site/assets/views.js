// At once, so that the browser never lays out the views that are not on show.
document.documentElement.classList.add("script");

let replay;

/** Show the view that the address names: #party, #sheet-4, #replay-3, #entry-212 and so on. */
function route(event) {
  const address = location.hash.slice(1);
  const [kind, detail] = address.split("-");
  const named = byId(kind === "replay" || kind === "entry" ? "replay" : address);
  const view = named?.classList.contains("view") ? named : byId("party");
  const tab = view.id.split("-")[0];
  document.querySelector(".view.current")?.classList.remove("current");
  view.classList.add("current");

  for (const link of document.querySelectorAll(".tabs a")) {
    markCurrent(link, link.hash.slice(1).split("-")[0] === tab);
    // Sheets and Statements keep to the character last looked at.
    const same = `${link.hash.slice(1).split("-")[0]}-${view.id.split("-")[1]}`;
    if (byId(same)) link.hash = same;
  }
  for (const switcher of document.querySelectorAll("nav.switcher")) {
    switcher.hidden = switcher.dataset.for !== tab;
    for (const link of switcher.querySelectorAll("a")) markCurrent(link, link.hash === `#${view.id}`);
  }
  if (tab === "replay") {
    const first = !replay;
    replay ??= new Replay();
    if (kind === "entry") replay.openEntry(Number(detail));
    else if (detail || first) replay.open(detail);
  }
  // The link that was followed may just have been hidden, and the keyboard's place with it.
  if (event && !document.activeElement.closest("nav")) {
    view.tabIndex = -1;
    view.focus({ preventScroll: true });
  }
  scrollTo(0, 0);
}

function markCurrent(link, current) {
  if (current) link.setAttribute("aria-current", "page");
  else link.removeAttribute("aria-current");
}

addEventListener("hashchange", route);
addEventListener("DOMContentLoaded", () => {
  byId("print").onclick = () => print();
  route();
});
