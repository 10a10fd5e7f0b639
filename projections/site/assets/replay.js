// Stepping through a chapter, with the sheets as they stood.

import { Chapter } from "./chapter.js";
import { byId, isShown, make, markCurrent, on } from "./dom.js";
import { go, hashOf, rewriteAddress } from "./navigation.js";
import { drawSheet } from "./sheet.js";

let chapter, index, loading;
/** The slugs of the character that the reader chose, if any, and of the one on show. */
let chosen, onShow;

/** The chapter that holds an entry, and the entry to open, which for a correction is another. */
function locate(number) {
  for (const option of byId("chapter").options) {
    const { ranges, corrections } = JSON.parse(option.dataset.entries ?? "{}");
    if (corrections?.[number]) return [option.value, corrections[number]];
    if (ranges?.some(([first, last]) => first <= number && number <= last)) {
      return [option.value, number];
    }
  }
  return [];
}

/** Shows #entry-212, #replay-3, #replay-3?at=end, or the latest chapter. */
export async function showReplay({ kind, detail, settings }) {
  const [found, entry] = kind === "entry" ? locate(Number(detail)) : [detail];
  const keys = [...byId("chapter").options].map((option) => option.value);
  const known = byId(`story-${found}`) !== null;
  const key = known ? found : keys.findLast((each) => byId(`story-${each}`));
  const mine = (loading = Chapter.read(key));
  const read = await mine;
  if (loading !== mine) return;
  [chapter, loading, chosen] = [read, null, settings.get("sheet")];
  byId("chapter").value = key;
  drawStory();
  const wanted = chapter.lines.findIndex((line) => line.entry === entry);
  showLine(settings.get("at") === "end" ? chapter.lines.length - 1 : Math.max(0, wanted));

  if (detail && !known) {
    const missing = kind === "entry" ? "entry" : "session";
    tell(`There is no ${missing} ${detail} to show here. This is the latest session.`);
  } else if (entry && entry !== Number(detail)) {
    tell(`Entry ${detail} is a correction of entry ${entry}, which is shown as it now reads.`);
  }
}

function tell(notice) {
  byId("notice").textContent = notice;
}

function drawStory() {
  const lines = chapter.lines.map(({ entry, told, marks, why }, place) => {
    const words = make("div", "", ...told.map((sentence) => make("p", "", sentence)));
    if (why) words.append(make("p", "why", why));
    const number = Object.assign(make("a", "number", entry), { href: `#entry-${entry}` });
    const line = make("li", marks, words, number);
    line.dataset.index = place;
    return line;
  });
  byId("story").replaceChildren(...lines);
  lines[chapter.aftermath]?.before(make("li", "divider", "After the session"));
  byId("slider").max = lines.length - 1;
}

/** Shows a line that the reader picked, and keeps the address in step. */
function pick(place) {
  showLine(place);
  rewriteAddress(hashOf(`entry-${chapter.lines[index].entry}`, { sheet: chosen }));
}

/** One entry on or back, into the next chapter at either end. */
function step(by) {
  if (loading) return;
  const neighbour = byId("chapter").options[byId("chapter").selectedIndex + by];
  if (chapter.lines[index + by]) pick(index + by);
  else if (neighbour) {
    const settings = { sheet: chosen, at: by < 0 && "end" };
    go(hashOf(`replay-${neighbour.value}`, settings), { replace: true });
  }
}

function showLine(place) {
  const { entry, told } = chapter.lines[place];
  const { selectedIndex, length } = byId("chapter");
  const atEnd = place === chapter.lines.length - 1 && selectedIndex === length - 1;
  index = byId("slider").value = place;
  byId("slider").setAttribute("aria-valuetext", `Entry ${entry}`);
  byId("back").setAttribute("aria-disabled", place + selectedIndex === 0);
  byId("forward").setAttribute("aria-disabled", atEnd);
  byId("place").textContent = `${place + 1} of ${chapter.lines.length}`;
  byId("spoken").textContent = told.join(" ");
  tell("");
  markLine();
  drawCast(chapter.moment(place));
}

function markLine() {
  const story = byId("story");
  const line = story.querySelector(`[data-index="${index}"]`);
  const previous = story.querySelector("[aria-current]");
  if (previous) markCurrent(previous, null);
  story.querySelector(".effects")?.remove();
  markCurrent(line, "step");
  const effects = chapter.lines[index].effects.map((effect) => make("span", "", effect));
  if (effects.length) line.append(make("div", "effects", ...effects));
  story.scrollTop = line.offsetTop - Math.max(0, story.clientHeight - line.offsetHeight) / 2;
}

/** The chosen sheet stays. Until one is chosen, the sheet follows the story. */
function drawCast(sheets) {
  const named = (slug) => sheets.find((sheet) => sheet.slug === slug);
  const concerned = sheets.filter((sheet) => sheet.concerned);
  const stays = concerned.length && !named(onShow)?.concerned ? null : named(onShow);
  const sheet = named(chosen) ?? stays ?? concerned[0] ?? sheets[0];
  onShow = sheet?.slug;

  const focused = document.activeElement.closest("#cast button")?.value;
  const choices = [{ slug: "", name: "Follow the story" }, ...sheets].map((each) => {
    const button = make("button", each.changed?.size ? "changed" : "", each.name);
    button.value = each.slug;
    button.setAttribute("aria-pressed", each.slug === (chosen ?? ""));
    return button;
  });
  byId("cast").replaceChildren(...choices);
  choices.find((button) => button.value === focused)?.focus();

  byId("then").hidden = !sheet;
  if (!sheet) return;
  byId("then").className = `sheet ${sheet.colour}`;
  byId("then").replaceChildren(...drawSheet(sheet.rows, sheet.changed));
}

function stepByKey(event) {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  const typing = event.target.matches("input:not(#slider)");
  if (!by || modified || typing || !byId("story") || !isShown(byId("story"))) return;
  event.preventDefault();
  step(by);
}

export function startReplay() {
  on("change", "#chapter", ({ value }) => go(hashOf(`replay-${value}`, { sheet: chosen })));
  on("input", "#slider", (slider) => pick(slider.valueAsNumber));
  on("click", "#back", () => step(-1));
  on("click", "#forward", () => step(1));
  on("click", "#story [data-index]", (line, event) => {
    if (!event.target.closest("a")) pick(Number(line.dataset.index));
  });
  on("click", "#cast button", (button) => {
    chosen = button.value || null;
    pick(index);
  });
  addEventListener("keydown", stepByKey);
}
