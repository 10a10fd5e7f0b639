// The published page. Every view is in the file already, and the address picks one.

import { hideDialog, openDialog, startDialog } from "./dialog.js";
import { byId, markCurrent, on, parse, readData } from "./dom.js";
import { startNavigation } from "./navigation.js";
import { showReplay, startReplay } from "./replay.js";
import { filterStatement, startStatements } from "./statement.js";

const kindOf = (view) => view.replace("#", "").split("-")[0];

async function showPublished(address) {
  const named = byId(["replay", "entry"].includes(address.kind) ? "replay" : address.view);
  const view = named?.classList.contains("view") ? named : byId("party");
  const [kind, slug] = view.id.split("-");
  document.querySelector(".view.current")?.classList.remove("current");
  view.classList.add("current");

  for (const link of document.querySelectorAll(".tabs a")) {
    markCurrent(link, kindOf(link.hash) === kind && "page");
    // Sheets and Statements keep to the character last looked at.
    const same = `${kindOf(link.hash)}-${slug}`;
    if (byId(same)) link.setAttribute("href", `#${same}`);
  }
  for (const switcher of document.querySelectorAll("nav.switcher")) {
    switcher.hidden = switcher.dataset.for !== kind;
    for (const link of switcher.querySelectorAll("a")) {
      markCurrent(link, link.hash === `#${view.id}` && "page");
    }
  }

  const trait = kind === "sheet" && address.settings.get("why");
  const explanation = trait && new Map(await readData(`why-${slug}`)).get(trait);
  if (explanation) openDialog(parse(explanation));
  else hideDialog();
  if (kind === "statement") filterStatement(view, address.settings.get("find") ?? "");
  if (kind === "replay") await showReplay(address);
  return view;
}

on("click", "#print", () => print());
startDialog();
startReplay();
startStatements();
startNavigation(showPublished);
