// The live page. The server draws it for this seat, and draws it again when anything happens.

import { Failure, join, pause, request } from "./api.js";
import { startBuilder } from "./builder.js";
import { startCommandBox } from "./command_box.js";
import { hideDialog, openDialog, startDialog, wantsDialog } from "./dialog.js";
import { byId, make, on, parse } from "./dom.js";
import { followFeed } from "./feed.js";
import { preview, startForms } from "./forms.js";
import { currentAddress, hashOf, rewriteAddress, startNavigation } from "./navigation.js";
import { startReplay } from "./replay.js";
import { drawNewView, failed, latestEntry, refresh, showMoreFeed } from "./screen.js";
import { startStatements } from "./statement.js";

const INVITATION = "#join=";

let lastAddress;

async function showDialog({ view, settings }) {
  const query = { ...Object.fromEntries(settings), view };
  const content = await request("views/dialog", query).then(
    async (response) => parse(await response.text()),
    (error) => {
      const text =
        error instanceof Failure ? error.message : "There is no connection to the table.";
      return Object.assign(make("h2", "", text), { id: "dialog-title" });
    },
  );
  if (String(currentAddress().settings) !== String(settings)) return;
  openDialog(content);
  preview();
}

async function showLive(address) {
  // An invitation that is opened in a tab which has the page already changes only the #.
  if (location.hash.startsWith(INVITATION)) return location.reload();
  // A dialog opens and closes over the view that is there.
  const viewStays = address.view === lastAddress?.view && [address, lastAddress].some(wantsDialog);
  if (!wantsDialog(address)) hideDialog();
  if (!viewStays) await drawNewView();
  lastAddress = currentAddress();
  if (wantsDialog(address) && byId("main")) await showDialog(lastAddress);
  return byId("main");
}

/** Takes the token out of the address at once, and keeps trying until the server has seen it. */
async function acceptInvitation() {
  const token = location.hash.slice(INVITATION.length);
  history.replaceState(null, "", location.pathname);
  for (;;) {
    try {
      await join(token);
      return true;
    } catch (error) {
      if (error instanceof Failure && error.status === 401) return failed(error);
      byId("connection").textContent = "No connection. Trying again…";
      await pause(1000);
    }
  }
}

on("click", "#earlier", (button) => showMoreFeed(button.value));
on("input", "#find", (box) => {
  rewriteAddress(hashOf(currentAddress().view, { find: box.value }));
  refresh();
});
startBuilder();
startCommandBox();
startDialog();
startForms();
startReplay();
startStatements();

if (!location.hash.startsWith(INVITATION) || (await acceptInvitation())) {
  await startNavigation(showLive);
  if (byId("no-seat").hidden) followFeed(latestEntry, () => Promise.all([refresh(), preview()]));
} else {
  addEventListener("hashchange", () => location.reload());
}
