"use strict";
// Every piece of a transcript reaches the page as a text node.

const data = JSON.parse(document.getElementById("data").textContent);
const $ = (id) => document.getElementById(id);
const ERROR = -1;

function make(name, className, ...children) {
  const element = document.createElement(name);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

const isolated = (text) => make("bdi", "", text);
const tag = (system) => make("span", `tag s${system % 8}`, String(system + 1));
const count = (number) => number.toLocaleString("en");

function clock(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const two = (number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(rest)}`;
}

// By most of the letters, since a line may begin with a name in another script.
function direction(text) {
  const backwards = text.match(/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/g)?.length ?? 0;
  return backwards && 2 * backwards > text.match(/\p{L}|$/gu).length ? "rtl" : "ltr";
}

function toggle(label, pressed, onclick) {
  const button = make("button", "", ...label);
  button.setAttribute("aria-pressed", pressed);
  button.onclick = onclick;
  return button;
}

// ---- Marks and times

function marksOf(clip, system) {
  const flat = clip.marks[system], marks = [];
  for (let at = 0, start = 0; at < flat.length; at += 4) {
    start += flat[at];
    marks.push({ start, end: start + flat[at + 1], step: flat[at + 2], heard: data.heard[flat[at + 3]], system });
  }
  return marks;
}

const CHARACTERS_A_SECOND = 15;

function timeAt(clip, offset) {
  const times = clip.times;
  if (!times) return null;
  let at = 0;
  while (at + 2 < times.length && times[at + 2] <= offset) at += 2;
  const [from, start, to, end] = times.slice(at, at + 4);
  const spoken = start + (offset - from) / CHARACTERS_A_SECOND;
  if (offset < from || to === undefined || end < start) return Math.max(spoken, 0);
  // A pause at the end of a stretch must not carry its last words late.
  return Math.min(start + ((end - start) * (offset - from)) / (to - from), start + 2 * (spoken - start));
}

// ---- Listening

const player = $("player");
const LEAD = 0.8;
let loaded = null;

function listen(clip, offset) {
  if (!player || clip.audio === undefined) return;
  $("trouble").textContent = "";
  const seek = () => {
    const time = timeAt(clip, offset) ?? (player.duration * offset) / (clip.text.length || 1);
    player.currentTime = Math.max(time - LEAD, 0) || 0;
    player.play().catch(() => {});
  };
  if (loaded === clip.audio && player.readyState) return seek();
  loaded = clip.audio;
  player.onloadedmetadata = seek;
  player.preload = "metadata";
  player.src = data.audio[clip.audio];
}

if (player) {
  player.onerror = () => {
    $("trouble").textContent = "This recording cannot be played. Linked audio must stay in its place beside the report.";
  };
}

// ---- The transcript, a part at a time

const PART = 20000, PARAGRAPH = 700, MOST_OPTIONS = 400;
const WRONG = 1, FORGIVEN = 2, MATCH = 4, CHOSEN = 8;
const parts = [], partOf = new Int32Array(data.clips.length);
data.clips.forEach((clip, index) => {
  const size = clip.text.length + (data.clips.length > 1 ? 100 : 1);
  if (!parts.length || parts.at(-1).size + size > PART) parts.push({ first: index, size: 0 });
  clip.base = parts.at(-1).size;
  parts.at(-1).size += size;
  parts.at(-1).stop = index + 1;
  partOf[index] = parts.length - 1;
});

const view = { part: 0, systems: new Set([0]), chosen: null, pattern: null, stops: [], stop: -1 };
const shownSystems = () => [...view.systems].sort((a, b) => a - b);

function paragraphs(clip) {
  const turns = clip.turns?.length ? clip.turns : [[0, null, null]], found = [];
  turns.forEach(([start, speaker, time], index) => {
    const end = turns[index + 1]?.[0] ?? clip.text.length, last = found.at(-1);
    // Captions and word lists are cut into short turns, which read better joined.
    if (last && speaker === turns[index - 1][1] && end - last.start < PARAGRAPH / 2) return void (last.end = end);
    for (let first = true; first || start < end; first = false) {
      const ahead = clip.text.slice(start + PARAGRAPH, Math.min(end, start + 2 * PARAGRAPH));
      const cut = /[.?!。？！]\s*/.exec(ahead) ?? /\s/.exec(ahead);
      const stop = cut && end - start > 1.5 * PARAGRAPH ? start + PARAGRAPH + cut.index + cut[0].length : end;
      found.push({ start, end: stop, speaker: first ? speaker : null, time: first ? time : null });
      start = stop;
    }
  });
  return found;
}

function chip(marks, index) {
  const { heard, step, start, end } = marks[0], several = view.systems.size > 1;
  const element = make("ins", step === ERROR ? `s${marks[0].system % 8}` : "forgiven");
  if (several) element.append(...marks.map((mark) => tag(mark.system)));
  element.append(heard ? isolated(heard) : make("i", "", step === ERROR ? "left out" : "nothing"));
  if (step !== ERROR) element.append(make("i", "", data.steps[step]));
  element.title = marks.map((mark) => data.systems[mark.system]).join(", ");
  element.dataset.at = start;
  if (step === ERROR) {
    element.tabIndex = -1;
    view.stops.push({ clip: index, start, end, element });
  }
  return element;
}

function layers(clip, index) {
  const flags = new Uint8Array(clip.text.length + 1), chips = new Map();
  const paint = (start, end, flag) => { for (let at = start; at < end; at++) flags[at] |= flag; };
  for (const system of shownSystems()) {
    for (const mark of marksOf(clip, system)) {
      if (mark.step !== ERROR && !$("forgiven").checked) continue;
      paint(mark.start, mark.end, mark.step === ERROR ? WRONG : FORGIVEN);
      // Systems that wrote the same thing share a chip.
      const here = chips.get(mark.end) ?? new Map(), key = `${mark.start} ${mark.step} ${mark.heard}`;
      chips.set(mark.end, here.set(key, [...(here.get(key) ?? []), mark]));
    }
  }
  for (const found of view.pattern ? clip.text.matchAll(view.pattern) : []) {
    paint(found.index, found.index + found[0].length, MATCH);
  }
  if (view.chosen?.clip === index) paint(view.chosen.start, view.chosen.end, CHOSEN);
  return { flags, chips };
}

function drawClip(index) {
  const clip = data.clips[index], { flags, chips } = layers(clip, index);
  const article = make("article", clip.audio === undefined ? "" : "audible");
  article.dataset.clip = index;
  const scores = shownSystems().map((system) => {
    const errors = clip.errors[system];
    return make("span", "small", tag(system), " ", clip.words ? `${((100 * errors) / clip.words).toFixed(1)}%` : `${errors} added`);
  });
  const conditions = (clip.conditions ?? []).map((value) => make("span", "small", isolated(value)));
  article.append(make("h3", "", isolated(clip.id), ...[...conditions, ...scores].flatMap((each) => [" ", each])));
  for (const { start, end, speaker, time } of paragraphs(clip)) {
    const line = make("p"), side = make("div", "", speaker === null ? "" : isolated(speaker));
    line.dir = direction(clip.text.slice(start, end));
    line.lang = clip.lang;
    const addChips = (at) => {
      for (const marks of chips.get(at)?.values() ?? []) line.append(chip(marks, index));
      chips.delete(at);
    };
    addChips(start);
    for (let from = start, at = start + 1; at <= end; at++) {
      if (at < end && flags[at] === flags[from] && !chips.has(at)) continue;
      const flag = flags[from];
      const classes = [flag & FORGIVEN && "forgiven", flag & MATCH && "match", flag & CHOSEN && "chosen"];
      const piece = make(flag & WRONG ? "del" : "span", classes.filter(Boolean).join(" "), clip.text.slice(from, at));
      piece.dataset.at = from;
      line.append(piece);
      if (at < end || at === clip.text.length || flag & (WRONG | FORGIVEN)) addChips(at);
      from = at;
    }
    if (!clip.text.trim()) line.prepend(make("i", "small", "Nothing was said. "));
    const seconds = time ?? timeAt(clip, start);
    if (clip.audio !== undefined) {
      const button = make("button", "", `▶ ${seconds === null ? "" : clock(seconds)}`);
      button.setAttribute("aria-label", `Listen from ${seconds === null ? "here" : clock(seconds)}`);
      button.onclick = () => listen(clip, start);
      side.append(" ", button);
    } else if (seconds !== null) side.append(" ", clock(seconds));
    const turn = make("div", clip.turns || clip.times || player ? "turn" : "turn bare", side, line);
    turn.dir = line.dir;
    article.append(turn);
  }
  return article;
}

function drawStrip() {
  const { first, stop, size } = parts[view.part], bins = 120;
  const rows = shownSystems().map((system) => {
    const counts = new Array(bins).fill(0);
    for (const clip of data.clips.slice(first, stop)) {
      for (const mark of marksOf(clip, system)) {
        if (mark.step === ERROR) counts[Math.floor((bins * (clip.base + mark.start)) / size)]++;
      }
    }
    return { system, counts };
  });
  const most = Math.max(1, ...rows.flatMap((row) => row.counts));
  $("strip").replaceChildren(...rows.map(({ system, counts }) => {
    const [svg, path] = ["svg", "path"].map((name) => document.createElementNS("http://www.w3.org/2000/svg", name));
    svg.setAttribute("viewBox", `0 0 ${bins} ${most}`);
    svg.setAttribute("preserveAspectRatio", "none");
    path.setAttribute("d", counts.map((errors, at) => `M${at} ${most}v${-errors}h.8v${errors}z`).join(""));
    svg.append(path);
    return make("div", `s${system % 8}`, tag(system), svg);
  }));
}

function drawParts() {
  const from = Math.max(0, view.part - MOST_OPTIONS / 2);
  $("part").replaceChildren(...parts.slice(from, from + MOST_OPTIONS).map(({ first, stop }, at) => {
    const more = stop - first > 1 ? ` and ${stop - first - 1} more` : "";
    return new Option(data.clips[first].id + more, from + at, false, from + at === view.part);
  }));
  $("part").hidden = parts.length < 2;
}

function draw(part = view.part) {
  const scroll = part === view.part ? $("text").scrollTop : 0;
  Object.assign(view, { part, stops: [], stop: -1 });
  const { first, stop } = parts[part];
  $("text").className = view.systems.size > 1 ? "several" : "";
  $("text").replaceChildren(...Array.from({ length: stop - first }, (_, at) => drawClip(first + at)));
  $("text").scrollTop = scroll;
  [...$("systems").children].forEach((button, system) => button.setAttribute("aria-pressed", view.systems.has(system)));
  drawStrip();
  drawParts();
}

function reveal(element) {
  const box = $("text"), frame = box.getBoundingClientRect();
  box.scrollTop += element.getBoundingClientRect().top - frame.top - box.clientHeight / 3;
  if (frame.top < 0 || frame.bottom > innerHeight) box.scrollIntoView({ block: "end" });
}

function visit(stop) {
  const { element } = view.stops[(view.stop = stop)];
  element.focus({ preventScroll: true });
  reveal(element);
}

function step(way) {
  if (view.stops[view.stop + way]) return visit(view.stop + way);
  const hasErrors = ({ first, stop }) =>
    data.clips.slice(first, stop).some((clip) => [...view.systems].some((system) => clip.errors[system]));
  for (let turn = 1; turn <= parts.length; turn++) {
    const part = (view.part + way * turn + parts.length) % parts.length;
    if (!hasErrors(parts[part])) continue;
    draw(part);
    return view.stops.length && visit(way > 0 ? 0 : view.stops.length - 1);
  }
}

function go(clip, start, end, { focus }) {
  view.chosen = { clip, start, end };
  draw(partOf[clip]);
  const next = view.stops.findIndex((stop) => stop.clip > clip || (stop.clip === clip && stop.end >= start));
  const stop = view.stops[next], here = stop?.clip === clip && stop.start <= end;
  view.stop = (next < 0 ? view.stops.length : next) - (here ? 0 : 1);
  const article = $("text").querySelector(`[data-clip="${clip}"]`);
  const target = article.querySelector(".chosen") ?? (here ? stop.element : article);
  if (focus) Object.assign(here ? stop.element : target, { tabIndex: -1 }).focus({ preventScroll: true });
  reveal(target);
}

// ---- Search

const MOST_MATCHES = 5000;
let matches = [], match = 0, typing;

function search() {
  const words = $("search").value.trim().split(/\s+/).map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  view.pattern = words[0] ? new RegExp(words.join("\\s+"), "gi") : null;
  const holds = (text) => text.search(view.pattern) >= 0;
  const heard = view.pattern ? data.heard.some(holds) : false;
  matches = [];
  for (let index = 0; view.pattern && index < data.clips.length && matches.length < MOST_MATCHES; index++) {
    const clip = data.clips[index], here = holds(clip.id) ? [[index, 0, 0]] : [];
    for (const found of clip.text.matchAll(view.pattern)) here.push([index, found.index, found.index + found[0].length]);
    for (const mark of heard ? [...view.systems].flatMap((system) => marksOf(clip, system)) : []) {
      if (mark.step === ERROR && holds(mark.heard)) here.push([index, mark.start, mark.end]);
    }
    matches = matches.concat(here.sort((a, b) => a[1] - b[1]));
  }
  view.chosen = null;
  $("found").textContent = view.pattern ? "No match" : "";
  matches.length ? showMatch(0) : draw();
}

function showMatch(index) {
  match = (index + matches.length) % matches.length;
  $("found").textContent = `${count(match + 1)} of ${count(matches.length)}${matches.length >= MOST_MATCHES ? "+" : ""}`;
  go(...matches[match], { focus: false });
}

// ---- Mistakes that matter

const KINDS = {
  amount: "Amounts", number: "Numbers", date: "Dates", name: "Names", negation: "Negations",
  speaker: "Wrong speaker", invented: "Invented passages", dropped: "Dropped passages", doubt: "Doubtful references",
};
const LABELS = { speaker: "wrong speaker", invented: "invented passage", dropped: "dropped passage", doubt: "all systems agree" };
const AT_ONCE = 8, AROUND = 55;
const filter = { system: "0", kind: "", shown: AT_ONCE };

function mistakeRow({ system, row: [kind, status, index, start, end, said, heard, speaker, time] }) {
  const clip = data.clips[index], known = system < data.systems.length, stop = Math.min(end, start + 3 * AROUND);
  const before = clip.text.slice(Math.max(start - AROUND, 0), start), after = clip.text.slice(stop, stop + AROUND);
  const context = make("span", "context", start > AROUND ? before.replace(/^\S*\s|^./u, "…") : before,
    make("b", "", clip.text.slice(start, stop) || " ‸ "),
    stop + AROUND < clip.text.length ? after.replace(/\s\S*$|.$/u, "…") : after);
  context.dir = direction(before + after);
  context.lang = clip.lang;
  const side = (text) => (text ? isolated(text) : make("span", "small", "nothing"));
  const seconds = time ?? timeAt(clip, start);
  const place = [data.clips.length > 1 && clip.id, seconds !== null && clock(seconds), speaker].filter(Boolean);
  const button = make("button", "",
    make("span", "small", known ? tag(system) : "", " ", status === "loop" ? "repetition loop" : LABELS[kind] ?? `${status} ${kind}`),
    make("span", "change", side(said), " → ", side(heard)),
    make("span", "", context, make("span", "small", ...place.flatMap((text, at) => [at ? " · " : "", isolated(String(text))]))));
  button.title = known ? data.systems[system] : "";
  button.onclick = () => {
    if (known && !view.systems.has(system)) view.systems = new Set([system]);
    go(index, start, end, { focus: true });
  };
  return make("li", "", button);
}

function drawMistakes() {
  const doubts = data.systems.length, rows = [];
  const lists = data.mistakes.map((list, system) => (["", String(system)].includes(filter.system) || system === doubts ? list : []));
  // In turn from each system, so that every system's weightiest come first.
  for (let at = 0, longest = Math.max(...lists.map((list) => list.length)); at < longest; at++) {
    lists.forEach((list, system) => list[at] && rows.push({ system, row: list[at] }));
  }
  const ofKind = (kind) => rows.filter(({ row }) => (kind ? row[0] === kind : row[0] !== "doubt"));
  const focused = document.activeElement.dataset.kind;
  $("kinds").replaceChildren(...Object.entries({ "": "All", ...KINDS }).flatMap(([kind, label]) => {
    const size = ofKind(kind).length;
    if (!size && kind && kind !== filter.kind) return [];
    const button = toggle([`${label} ${count(size)}`], kind === filter.kind, () => {
      Object.assign(filter, { kind, shown: AT_ONCE });
      drawMistakes();
    });
    button.dataset.kind = kind;
    return button;
  }));
  [...$("kinds").children].find((button) => button.dataset.kind === focused)?.focus();
  const chosen = ofKind(filter.kind);
  $("mistake-list").replaceChildren(...chosen.slice(0, filter.shown).map(mistakeRow));
  $("mistake-count").textContent = chosen.length ? `${count(Math.min(filter.shown, chosen.length))} of ${count(chosen.length)}` : "None was found.";
  $("more").hidden = chosen.length <= filter.shown;
}

// ---- Controls

$("mistake-system").append(...data.systems.map((name, system) => new Option(`${system + 1}. ${name}`, system)));
if (data.systems.length > 1) $("mistake-system").append(new Option("All systems", ""));
$("mistake-system").onchange = ({ target }) => {
  Object.assign(filter, { system: target.value, shown: AT_ONCE });
  drawMistakes();
};
$("more").onclick = () => {
  filter.shown *= 4;
  drawMistakes();
};

$("systems").append(...data.systems.map((name, system) => toggle([tag(system), " ", isolated(name)], false, () => {
  if (!view.systems.delete(system) || !view.systems.size) view.systems.add(system);
  draw();
})));
$("forgiven").onchange = () => draw();
$("part").onchange = ({ target }) => draw(Number(target.value));
$("next").onclick = () => step(1);
$("previous").onclick = () => step(-1);
$("search").oninput = () => {
  clearTimeout(typing);
  typing = setTimeout(search, 200);
};
$("search").onkeydown = ({ key, shiftKey }) => {
  if (key === "Enter" && matches.length) showMatch(match + (shiftKey ? -1 : 1));
  if (key === "Escape") $("search").blur();
};
$("strip").onclick = ({ clientX }) => {
  const frame = $("strip").querySelector("svg").getBoundingClientRect();
  const place = (parts[view.part].size * (clientX - frame.left)) / frame.width;
  const distances = view.stops.map((stop) => Math.abs(data.clips[stop.clip].base + stop.start - place));
  if (distances.length) visit(distances.indexOf(distances.reduce((a, b) => Math.min(a, b))));
};
$("text").onclick = ({ target, clientX, clientY }) => {
  const piece = target.closest("[data-at]");
  if (!piece || !getSelection().isCollapsed) return;
  const stop = view.stops.findIndex(({ element }) => element === piece);
  if (stop >= 0) view.stop = stop;
  const clip = data.clips[piece.closest("article").dataset.clip];
  const caret = document.caretPositionFromPoint?.(clientX, clientY)?.offset ?? document.caretRangeFromPoint?.(clientX, clientY)?.startOffset;
  listen(clip, Number(piece.dataset.at) + (piece.localName === "ins" ? 0 : caret ?? 0));
};
document.onkeydown = (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input[type=search], select")) return;
  const stop = view.stops[view.stop];
  const action = {
    n: () => step(1), j: () => step(1), p: () => step(-1), k: () => step(-1),
    l: () => stop && listen(data.clips[stop.clip], stop.start),
    "/": () => $("search").focus(),
  }[event.key];
  if (!action) return;
  event.preventDefault();
  action();
};

drawMistakes();
if (parts.length) draw(0);
