// The character builder. It keeps the answers, and the server says how they stand.

import { post, seatId } from "./api.js";
import { byId, on, parse } from "./dom.js";
import { morph } from "./morph.js";
import { currentAddress, go } from "./navigation.js";

let latestRequest;

/** The draft is kept in the browser, so it outlasts a reload or a week. */
const draftKey = () => `draft-${seatId()}`;
const readDraft = () => JSON.parse(localStorage.getItem(draftKey())) ?? { name: "", answers: {} };
const keepDraft = (draft) => localStorage.setItem(draftKey(), JSON.stringify(draft));

export async function showBuilder() {
  const step = Number(currentAddress().settings.get("step")) || 0;
  const sameStep = byId("build")?.dataset.step === String(step);
  const find = (sameStep && byId("build-find")?.value) || "";
  const mine = (latestRequest = post("views/builder", { draft: readDraft(), step, find }));
  const fresh = parse(await (await mine).text());
  if (mine !== latestRequest || !byId("builder")) return;
  // It has full names for what was abbreviated.
  keepDraft(JSON.parse(fresh.firstElementChild.dataset.draft));
  morph(byId("builder"), fresh);
  if (!sameStep) scrollTo(0, 0);
}

function redraw() {
  return showBuilder().catch((error) => (byId("connection").textContent = error.message));
}

/** An empty value takes the answer away. The latest answer goes last, to give way in a conflict. */
function answer(key, value) {
  const draft = readDraft();
  delete draft.answers[key];
  if (value) draft.answers[key] = value;
  keepDraft(draft);
  return redraw();
}

function forgetDraft() {
  localStorage.removeItem(draftKey());
  byId("builder").replaceChildren();
}

export function startBuilder() {
  on("input", "#build-name", ({ value }) => {
    keepDraft({ ...readDraft(), name: value });
    redraw();
  });
  const read = ({ dataset, value }) => answer(dataset.answers, value.trim());
  // A box that is emptied on the way to another number must not lose its row.
  on("input", "input[data-answers]", (box) => box.value.trim() && read(box));
  on("change", "[data-answers]", read);
  on("input", "#build-find", redraw);
  on("submit", "form[data-picks]", async (form, event) => {
    event.preventDefault();
    const { picks, value } = form.dataset;
    const subject = form.querySelector("input")?.value.trim();
    // Picking one of many subjects leaves its row in place, and any other pick removes it.
    const next = subject ? form : form.closest("li").nextElementSibling;
    form.reset();
    await answer(subject ? `${picks} (${subject})` : picks, value);
    (next?.isConnected && next.querySelector("button"))?.focus?.({ preventScroll: true });
  });
  on("click", "#build-afresh", () => {
    if (!confirm("Throw this character away, and start again?")) return;
    forgetDraft();
    go("#build");
  });
  on("sent", "#build form", () => {
    forgetDraft();
    go("#table");
  });
}
