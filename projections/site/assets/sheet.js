"use strict";

/** An element. Strings among its children become text, never markup. */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

const byId = (id) => document.getElementById(id);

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

/** A sheet's rows in the markup of templates/sheets.html, with the `changed` ones marked. */
function drawSheet(rows, changed) {
  const header = make("header");
  const figures = make("dl", "figures");
  const sections = make("div", "sections");
  let items, tracks;
  for (const row of rows) {
    const [kind, label, value, note, layout] = row;
    let drawn;
    if (kind === "name") {
      header.append(make("h2", "", label), make("p", "subtitle", value));
    } else if (kind === "summary") {
      drawn = make("div", "", make("dt", "", label), make("dd", "", value));
      figures.append(drawn);
    } else if (kind === "section") {
      [items, tracks] = [make("ul", value), make("div", "tracks")];
      sections.append(make("section", "", make("h3", "", label), items));
    } else if (kind === "item") {
      const small = note ? make("small", "", note) : "";
      drawn = make("li", layout, make("span", "", label), small, make("b", "", value));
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
