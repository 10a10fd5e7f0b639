// Filtering a statement by the words of its lines.

import { on } from "./dom.js";
import { currentAddress, hashOf, rewriteAddress } from "./navigation.js";

/** Shows only the lines that have every word of `text`. */
export function filterStatement(statement, text) {
  const words = text.toLowerCase().split(/\s+/).filter(Boolean);
  const lines = [...statement.querySelectorAll("tbody tr")];
  let [count, points] = [0, 0];
  for (const line of lines) {
    const [entry, session, date, reason, change] = [...line.cells].map((cell) => cell.textContent);
    const said = `${entry} s${session} ${date} ${reason}`.toLowerCase();
    line.hidden = !words.every((word) => said.includes(word));
    if (line.hidden) continue;
    count += 1;
    if (!line.classList.contains("voided")) points += Number(change);
  }
  const [box, found] = [statement.querySelector("input"), statement.querySelector("output")];
  if (!box) return;
  if (box.value !== text) box.value = text;
  const total = points > 0 ? `+${points}` : points;
  found.value = words.length ? `${count} of ${lines.length} lines, ${total} in all` : "";
  statement.classList.toggle("filtered", words.length > 0);
  if (words.length) statement.querySelector("details")?.setAttribute("open", "");
}

export function startStatements() {
  on("input", ".statement input", (box) => {
    filterStatement(box.closest(".statement"), box.value);
    rewriteAddress(hashOf(currentAddress().view, { find: box.value }));
  });
}
