// The GM's command box, with completion and the lines typed before.

import { request } from "./api.js";
import { quote, send } from "./commands.js";
import { byId, make, on } from "./dom.js";
import { drawResult } from "./forms.js";
import { refresh } from "./screen.js";

const MOST_COMPLETIONS = 12;

const earlierLines = [];
let recalled = 0;
/** What is offered for the line as it stands, and which of those the arrows have reached. */
let offered = { start: 0, completions: [] };
let active = -1;

function offer({ start = 0, completions = [] }) {
  [offered, active] = [{ start, completions: completions.slice(0, MOST_COMPLETIONS) }, -1];
  const options = offered.completions.map(({ word, help }, index) => {
    const option = make("li", "", make("b", "", word), make("small", "", help));
    return Object.assign(option, { id: `completion-${index}`, role: "option", value: index });
  });
  byId("completions").replaceChildren(...options);
  byId("completions").hidden = !options.length;
  byId("command").ariaExpanded = options.length > 0;
  byId("command").removeAttribute("aria-activedescendant");
}

async function complete() {
  const line = byId("command").value;
  offer({});
  if (!line.trim()) return;
  // Completion is a convenience, and the page says elsewhere that the connection is lost.
  const found = await request("api/completions", { line }).then(
    (each) => each.json(),
    () => ({}),
  );
  if (byId("command")?.value === line && !byId("command-box").ariaBusy) offer(found);
}

function accept(index) {
  const box = byId("command");
  box.value = `${box.value.slice(0, offered.start)}${offered.completions[index].word} `;
  box.focus();
  complete();
}

function moveThroughOffers(by) {
  const options = [...byId("completions").children];
  active = (Math.max(active, by < 0 ? 0 : -1) + by + options.length) % options.length;
  options.forEach((option, index) => (option.ariaSelected = index === active));
  options[active].scrollIntoView({ block: "nearest" });
  byId("command").setAttribute("aria-activedescendant", options[active].id);
}

function recall(by) {
  recalled = Math.min(earlierLines.length, Math.max(0, recalled + by));
  byId("command").value = earlierLines[recalled] ?? "";
}

function press(_, event) {
  const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const offering = offered.completions.length > 0;
  if (by && offering) moveThroughOffers(by);
  else if (by) recall(by);
  else if (event.key === "Escape" && offering) offer({});
  else if (event.key === "Tab" && offering && !event.shiftKey) accept(Math.max(0, active));
  else if (event.key === "Enter" && active >= 0) accept(active);
  else return;
  event.preventDefault();
}

/** A command that the result suggests. A tap puts it in the box, to be finished there. */
function drawSuggestion({ words }) {
  const button = make("button", "button", words.map(quote).join(" "));
  button.onclick = () => Object.assign(byId("command"), { value: button.textContent }).focus();
  return button;
}

async function run(form, event) {
  event.preventDefault();
  const [box, output] = [byId("command"), byId("command-output")];
  const line = box.value;
  offer({});
  try {
    const result = await send(form, line);
    if (!result) return;
    recalled = earlierLines.push(line);
    if (box.value === line) box.value = "";
    // A recorded entry's sentences are in the feed, just below.
    const parts = drawResult(result.entry ? { ...result, told: [] } : result);
    if (result.dry_run) parts.unshift(make("p", "quiet", "A dry run. Nothing was recorded."));
    output.replaceChildren(...parts, ...(result.offers ?? []).map(drawSuggestion));
    refresh();
  } catch (error) {
    output.replaceChildren(make("p", "refusal", error.message));
  }
}

export function startCommandBox() {
  on("submit", "#command-box", run);
  on("input", "#command", complete);
  on("keydown", "#command", press);
  on("focusout", "#command", () => offer({}));
  // On mousedown, since by the time of a click the box would have lost the focus.
  on("mousedown", "#completions li", (option, event) => {
    event.preventDefault();
    accept(option.value);
  });
}
