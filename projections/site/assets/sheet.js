// Drawing the replay's sheets, from the rows that rows.py makes.

import { make } from "./dom.js";

const MOST_BOXES = 40;

function drawTrack(label, filled, boxes) {
  const marks =
    boxes > MOST_BOXES
      ? [`${filled}/${boxes}`]
      : Array.from({ length: boxes }, (_, box) => make(box < filled ? "b" : "i"));
  const track = make("p", "", label, make("span", "", ...marks));
  track.setAttribute("role", "img");
  track.setAttribute("aria-label", `${label}: ${filled} of ${boxes}`);
  return track;
}

/** A sheet's rows in the markup of templates/sheet.html, with the `changed` ones marked. */
export function drawSheet(rows, changed) {
  const header = make("header");
  const figures = make("ul", "figures");
  const sections = make("div", "sections");
  let items, tracks;
  for (const row of rows) {
    const [kind, label, value, note, layout] = row;
    let drawn;
    if (kind === "name") {
      header.append(make("h2", "", label), make("p", "subtitle", value));
    } else if (kind === "summary") {
      drawn = make("li", "", make("div", "", make("span", "", label), make("b", "", value)));
      figures.append(drawn);
    } else if (kind === "section") {
      [items, tracks] = [make("ul", value), make("div", "tracks")];
      sections.append(make("section", "", make("h3", "", label), items));
    } else if (kind === "item") {
      const words = [
        make("span", "", label),
        note && make("small", "", note),
        make("b", "", value),
      ];
      drawn = make("li", layout, make("div", "", ...words));
      items.append(drawn);
    } else {
      drawn = drawTrack(label, value, note);
      tracks.append(drawn);
      items.after(tracks);
    }
    drawn?.classList.toggle("changed", changed.has(row));
  }
  return [header, figures, sections];
}
