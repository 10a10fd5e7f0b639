// One chapter of the replay, as replay.py packs it. It knows no rules.

import { readData } from "./dom.js";

export class Chapter {
  static async read(key) {
    const [[rows, cast], story] = await Promise.all([readData("rows"), readData(`story-${key}`)]);
    return new Chapter(rows, cast, ...story);
  }

  constructor(rows, cast, opening, lines, aftermath) {
    this.rows = rows;
    this.opening = opening;
    /** By number, each character's slug and colour. */
    this.cast = cast.map(([slug, colour]) => ({ slug, colour }));
    /** The index of the first line after the session's end. */
    this.aftermath = aftermath;
    this.lines = lines.map(([entry, told, marks = "", splices = [], why = "", effects = []]) => {
      return { entry, told, marks, splices, why, effects };
    });
  }

  /** Each character's rows after a line, by the character's number. */
  sheetsAfter(index) {
    const sheets = new Map();
    const splices = this.lines.slice(0, index + 1).flatMap((line) => line.splices);
    for (const [who, start, removed, ...added] of [...this.opening, ...splices]) {
      if (!sheets.has(who)) sheets.set(who, []);
      sheets.get(who).splice(start, removed, ...added.map((row) => this.rows[row]));
    }
    return sheets;
  }

  /** The sheets after a line, each with the rows that it changed. A new sheet has none. */
  moment(index) {
    const before = this.sheetsAfter(index - 1);
    const concerned = new Set(this.lines[index].splices.map(([who]) => who));
    return [...this.sheetsAfter(index)].map(([who, rows]) => {
      const old = new Set(before.get(who) ?? rows);
      const changed = new Set(rows.filter((row) => !old.has(row)));
      return { ...this.cast[who], name: rows[0][1], rows, changed, concerned: concerned.has(who) };
    });
  }
}
