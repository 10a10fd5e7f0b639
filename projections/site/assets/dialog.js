// The one dialog. It is part of the address, so that a phone's Back button closes it.

import { byId, on } from "./dom.js";
import { currentAddress, hashOf, returnTo } from "./navigation.js";

const DIALOG_SETTINGS = ["why", "do"];

export const wantsDialog = (address) => DIALOG_SETTINGS.some((name) => address.settings.has(name));

export function openDialog(...content) {
  byId("dialog-body").replaceChildren(...content);
  if (!byId("dialog").open) byId("dialog").showModal();
  byId("dialog").querySelector("[autofocus]")?.focus();
}

export function hideDialog() {
  byId("dialog").close();
  byId("dialog-body").replaceChildren();
}

export function closeDialog() {
  if (!byId("dialog").open) return;
  const address = currentAddress();
  hideDialog();
  if (wantsDialog(address)) returnTo(hashOf(address.view));
}

export function startDialog() {
  on("click", "[data-closes]", closeDialog);
  // Its content covers all of it, so a press on the dialog itself is on the backdrop.
  on("click", "dialog", (dialog, event) => event.target === dialog && closeDialog());
  byId("dialog").addEventListener("cancel", (event) => {
    event.preventDefault();
    closeDialog();
  });
}
