// Forms that send a command, and what they show afterwards.

import { post } from "./api.js";
import { lineOf, send } from "./commands.js";
import { closeDialog, openDialog } from "./dialog.js";
import { byId, make, on } from "./dom.js";
import { refresh } from "./screen.js";

/** A second tap this soon and this near is the same tap, whatever has moved under the finger. */
const DOUBLE_TAP = { milliseconds: 400, pixels: 24 };
/** Milliseconds for each letter of a message. */
const READING_TIME = 70;

let sendingTap, toastTimer;

function toast(text, className = "") {
  clearTimeout(toastTimer);
  byId("toast").replaceChildren(make("p", className, text));
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), 2000 + READING_TIME * text.length);
}

/** A result's sentences, with an invitation's link and QR code. */
export function drawResult({ told = [], lines = [], link, qr }) {
  const parts = told.map((sentence) => make("p", "", sentence));
  if (lines.length) parts.push(make("pre", "", lines.join("\n")));
  if (qr) {
    const image = Object.assign(make("img"), { src: qr, alt: "The link's QR code" });
    const note = "The link is shown only now. Whoever has it has the seat.";
    parts.push(image, make("code", "receipt", link), make("p", "quiet", note));
  }
  return parts;
}

function showResult(result) {
  const { total, success, qr } = result;
  const verdict = { true: "Success", false: "Failure" }[success] ?? "";
  const heading = make("h2", "", qr ? "The invitation" : verdict || "The result");
  heading.id = "dialog-title";
  const figure = total == null ? [] : [make("p", `total ${verdict.toLowerCase()}`, total)];
  const done = Object.assign(make("button", "button main", "Done"), { autofocus: true });
  done.dataset.closes = "";
  // The feed and the fight say all that the terminal's extra lines would.
  openDialog(
    heading,
    make("div", "result", ...figure, ...drawResult({ ...result, lines: [] })),
    done,
  );
}

async function submit(form, event) {
  event.preventDefault();
  const refusal = form.querySelector(".refusal");
  try {
    const result = await send(form, lineOf(form));
    if (!result) return;
    byId("toast").replaceChildren();
    form.reset();
    form.dispatchEvent(new Event("sent", { bubbles: true }));
    refresh();
    if ("showsResult" in form.dataset && (result.dice?.length || result.qr))
      return showResult(result);
    if (form.closest("dialog")) closeDialog();
    if (result.proposal && !result.asked_by) toast("Sent to the GM.");
  } catch (error) {
    if (refusal?.isConnected) refusal.textContent = error.message;
    else toast(error.message, "refusal");
  }
}

/** Shows what the open form would do, if it is one that cannot say so itself. */
export async function preview() {
  const form = document.querySelector("form[data-preview]");
  if (!form) return;
  const shown = await post("api/commands", { line: `${form.dataset.line} --dry-run` })
    .then((response) => response.json())
    .catch((error) => ({ told: [error.message] }));
  form.querySelector(".preview").replaceChildren(...drawResult(shown));
}

function ignoreSecondTap(event) {
  // A click that the keyboard makes has no detail.
  if (!event.detail) return;
  const soon = event.timeStamp - sendingTap?.timeStamp < DOUBLE_TAP.milliseconds;
  if (soon && Math.hypot(event.x - sendingTap.x, event.y - sendingTap.y) < DOUBLE_TAP.pixels) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.target.closest("form button")?.type === "submit") {
    sendingTap = event;
  }
}

export function startForms() {
  addEventListener("click", ignoreSecondTap, { capture: true });
  on("submit", "form[data-line]", submit);
  on("click", "#toast", (shown) => shown.replaceChildren());
  on("click", "button[data-step]", (button) => {
    const input = button.parentElement.querySelector("input");
    const [low, high] = [input.min || -Infinity, input.max || Infinity];
    const start = Number(input.value || input.placeholder) || 0;
    input.value = Math.min(high, Math.max(low, start + Number(button.dataset.step)));
    input.dispatchEvent(new Event("change", { bubbles: true }));
  });
}
