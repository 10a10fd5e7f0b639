const MOST_EFFECTS = 8;

const readJson = (id) => JSON.parse(byId(id).textContent);

/** A chapter's data. The older chapters of a long campaign are gzipped, in base64. */
async function readStory(key) {
  const data = readJson(`story-${key}`);
  if (typeof data !== "string") return data;
  const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).json();
}

function drawBeat([entry, told, marks = "", why = ""]) {
  const words = make("div", "", ...told.map((sentence) => make("p", "", sentence)));
  if (why) words.append(make("p", "why", why));
  return make("li", marks, make("span", "number", entry), words);
}

/** Steps through sheets that were worked out when the page was made. It knows no rules. */
class Replay {
  constructor() {
    [this.rows, this.hues] = readJson("rows");
    this.chapters = byId("chapter");
    this.slider = byId("slider");
    this.chapters.onchange = () => this.open(this.chapters.value);
    this.slider.oninput = () => this.show(this.slider.valueAsNumber);
    byId("back").onclick = () => this.step(-1);
    byId("forward").onclick = () => this.step(1);
    addEventListener("keydown", (event) => this.press(event));
  }

  press(event) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!by || modified || !byId("replay").classList.contains("current")) return;
    event.preventDefault();
    this.step(by);
  }

  /** A chapter, at the beat that `choose` picks from its beats. */
  async open(key, choose = () => 0) {
    if (!byId(`story-${key}`)) key = this.chapters.lastElementChild.value;
    this.loading = key;
    const [opening, beats, aftermath] = await readStory(key);
    if (this.loading !== key) return;
    Object.assign(this, { loading: null, opening, beats, lines: beats.map(drawBeat) });
    this.chapters.value = key;
    this.slider.max = beats.length - 1;
    this.lines.forEach((line, index) => (line.onclick = () => this.show(index)));
    byId("story").replaceChildren(...this.lines);
    this.lines[aftermath]?.before(make("li", "divider", "After the session"));
    this.show(choose(beats));
  }

  openEntry(entry) {
    const holds = (option) =>
      JSON.parse(option.dataset.entries).some(([first, last]) => first <= entry && entry <= last);
    const key = [...this.chapters.options].find(holds)?.value;
    this.open(key, (beats) => Math.max(0, beats.findIndex(([number]) => number === entry)));
  }

  /** One entry on or back, into the next chapter at either end. */
  step(by) {
    if (this.loading) return;
    const neighbour = this.chapters.options[this.chapters.selectedIndex + by];
    if (this.beats[this.index + by]) this.show(this.index + by);
    else if (neighbour) this.open(neighbour.value, (beats) => (by > 0 ? 0 : beats.length - 1));
  }

  /** Each seat's rows after a beat. */
  sheetsAt(index) {
    const sheets = new Map();
    const splices = this.beats.slice(0, index + 1).flatMap((beat) => beat[4] ?? []);
    for (const [seat, start, removed, ...added] of [...this.opening, ...splices]) {
      if (!sheets.has(seat)) sheets.set(seat, []);
      sheets.get(seat).splice(start, removed, ...added.map((row) => this.rows[row]));
    }
    return sheets;
  }

  show(index) {
    const [entry, told] = this.beats[index];
    this.index = this.slider.value = index;
    this.sheets = this.sheetsAt(index);
    this.before = this.sheetsAt(index - 1);
    const concerned = new Set((this.beats[index][4] ?? []).map(([seat]) => seat));
    this.changed = [...concerned].filter((seat) => this.newRows(seat).size);
    if (concerned.size && !concerned.has(this.seat)) [this.seat] = concerned;
    if (!this.sheets.has(this.seat)) [this.seat] = this.sheets.keys();

    const { selectedIndex, length } = this.chapters;
    const atEnd = index === this.beats.length - 1 && selectedIndex === length - 1;
    byId("back").setAttribute("aria-disabled", index + selectedIndex === 0);
    byId("forward").setAttribute("aria-disabled", atEnd);
    byId("place").textContent = `${index + 1} of ${this.beats.length}`;
    byId("spoken").textContent = told.join(" ");
    this.slider.setAttribute("aria-valuetext", `Entry ${entry}`);
    this.markLine(this.lines[index]);
    this.drawTable();
  }

  /** The rows that this beat brought. A sheet that has just come to the table has none. */
  newRows(seat) {
    const rows = this.sheets.get(seat);
    const old = new Set(this.before.get(seat) ?? rows);
    return new Set(rows.filter((row) => !old.has(row)));
  }

  markLine(line) {
    const story = byId("story");
    story.querySelector("[aria-current]")?.removeAttribute("aria-current");
    story.querySelector(".effects")?.remove();
    line.setAttribute("aria-current", "step");
    const effects = this.changed.flatMap((seat) => this.effects(seat));
    if (effects.length) {
      const chips = effects.slice(0, MOST_EFFECTS).map((effect) => make("span", "", effect));
      line.lastChild.append(make("div", "effects", ...chips));
    }
    const room = Math.max(0, story.clientHeight - line.offsetHeight);
    story.scrollTop = line.offsetTop - room / 2;
  }

  /** What moved, such as "Teo: Damage 0 → 6", for when that part of the sheet is off screen. */
  effects(seat) {
    const now = this.sheets.get(seat);
    const gone = this.before.get(seat).filter((row) => !now.includes(row));
    const moved = (wanted) =>
      [...this.newRows(seat)].flatMap(([kind, label, value]) => {
        const old = gone.find((row) => row[0] === kind && row[1] === label)?.[2];
        if (kind !== wanted || old === value) return [];
        return [`${now[0][1]}: ${label} ${old ? `${old} → ` : ""}${value}`];
      });
    const figures = moved("summary");
    return figures.length ? figures : moved("item");
  }

  drawTable() {
    const hadFocus = byId("cast").contains(document.activeElement);
    const buttons = [...this.sheets].map(([seat, [[, name]]]) => {
      const button = make("button", this.changed.includes(seat) ? "changed" : "", name);
      button.setAttribute("aria-pressed", seat === this.seat);
      button.onclick = () => {
        this.seat = seat;
        this.drawTable();
      };
      return button;
    });
    byId("cast").replaceChildren(...buttons);
    if (hadFocus) byId("cast").querySelector('[aria-pressed="true"]')?.focus();

    const rows = this.sheets.get(this.seat);
    byId("then").hidden = !rows;
    if (!rows) return;
    byId("then").className = `sheet hue-${this.hues[this.seat]}`;
    byId("then").replaceChildren(...drawSheet(rows, this.newRows(this.seat)));
  }
}
