// Draws what follows the sliders, under and over the fixed picture, with the looks of the program's layers.

const INK = "#22272e", MUTED = "#656d78", DASHED = [3.5, 2.2], DOTTED = [1, 1.6], MAX_LABELS = 6;

function addSvg(parent, tag, attributes) {
  const node = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

// Takes places as shares of the view, and clips to the axes.
class Painter {
  constructor(layout) {
    const [x, y, width, height] = layout.box;
    Object.assign(this, { width, height, scale: layout.scale, typeSize: layout.typeSize, labels: [] });
    [this.under, this.over] = ["under", "over"].map((id) => {
      byId(id).replaceChildren();
      byId(id).setAttribute("viewBox", `0 0 ${layout.size.join(" ")}`);
      return addSvg(byId(id), "svg", { x, y, width, height, class: "axes" });
    });
  }

  pixels([x, y]) {
    return [x * this.width, (1 - y) * this.height];
  }

  path(curves) {
    return curves.map((curve) => "M" + curve.map((xy) => this.pixels(xy).map((value) => value.toFixed(2))).join("L")).join("");
  }

  fill(rings, fill, opacity, parent = this.under) {
    return addSvg(parent, "path", { d: this.path(rings), fill, opacity, "fill-rule": "evenodd" });
  }

  stroke(curves, stroke, width, dashes = [], parent = this.under) {
    const pattern = dashes.map((length) => length * Math.max(width, 1.6) * this.scale).join(" ");
    const look = { stroke, "stroke-width": width * this.scale, "stroke-dasharray": pattern, "stroke-linejoin": "round" };
    return addSvg(parent, "path", { d: this.path(curves), fill: "none", ...look });
  }

  // Circles, unless `corners` gives another shape.
  markers(places, size, fill, stroke, corners) {
    size *= this.scale;
    const outline = ([x, y]) =>
      corners
        ? `M${corners.map(([across, down]) => [x + across * size, y + down * size]).join("L")}Z`
        : `M${x},${y - size / 2}a${size / 2},${size / 2} 0 1 0 0.01,0Z`;
    const d = places.map((xy) => outline(this.pixels(xy))).join("");
    return addSvg(this.over, "path", { d, fill, stroke, "stroke-width": 1.4 * this.scale });
  }

  // Text with `anchor` of its width at `xy`, kept inside the axes and moved up (`step` 1) or down (−1) off
  // earlier labels. Returns the place where it ended up.
  label(words, xy, anchor, step, colour = INK) {
    const node = addSvg(this.over, "text", { "font-size": this.typeSize, style: `fill: ${colour}` });
    node.textContent = words;
    const natural = node.getComputedTextLength(), width = Math.min(natural, this.width - 6), line = 1.3 * this.typeSize;
    node.setAttribute("font-size", (this.typeSize * width) / natural || this.typeSize);
    let [x, y] = this.pixels(xy);
    x = clamp(x - anchor * width, 3, this.width - width - 3);
    const overlaps = ([left, right, middle]) => x < right + 4 && left < x + width + 4 && Math.abs(y - middle) < 0.99 * line;
    while (this.labels.some(overlaps)) y -= step * line;
    this.labels.push([x, x + width, y]);
    node.setAttribute("x", x);
    node.setAttribute("y", y + 0.36 * this.typeSize);
    return [(x + anchor * width) / this.width, 1 - y / this.height];
  }
}

// `rules` has the `shown` rule, the `loss` that it is charged under, and the `bayes` rule.
function drawFigure(data, figure, layout, rules) {
  const painter = new Painter(layout), { fitted, known, curves } = figure, field = fitted ?? known;
  const on = (layer) => data.layers.includes(layer), colours = data.classes.map(({ colour }) => colour);
  const shown = field.partition(rules.shown), bayes = fitted ? known?.partition(rules.bayes) : shown;
  if (on("regions")) {
    shown.rings.forEach((rings, label) => painter.fill(rings, colours[label], curves ? 0.11 : 0.2).classList.add("region"));
  }
  if (on("disagreement") && bayes && fitted) {
    const group = addSvg(painter.under, "g", { opacity: curves ? 0.2 : 0.24 });
    shown.rings.forEach((rings, label) => painter.fill([...rings, ...bayes.rings[label]], INK, 1, group));
  }
  if (on("shading") && !curves) drawShading(field.shading(rules.shown, colours), layout);
  if (curves) drawCurves(painter, data, figure, shown, rules);
  if (on("equal-costs")) painter.stroke(field.partition(rules.shown.ignoringCosts()).boundary, MUTED, curves ? 1.6 : 2.4, DOTTED);
  for (const [partition, dashes] of [[on("boundary") && fitted && shown, []], [on("bayes") && bayes, DASHED]]) {
    if (!partition) continue;
    const leads = partition === shown, few = partition.shown?.length <= MAX_LABELS;
    painter.stroke(partition.boundary, INK, curves ? (leads && few ? 2.2 : 1.3) : 2, dashes);
    for (const cut of few ? partition.shown : []) {
      painter.label(coordinate(valueAt(cut, figure.x), figure.x, 1), [cut, 0.955], 0.5, -1, leads ? INK : MUTED);
    }
  }
  const placesOf = (rows, chosen) => {
    const assigned = rules.shown.decideAll(rows);
    return range(assigned.length).filter((row) => chosen(assigned[row], row)).map((row) => rows.xy.subarray(2 * row, 2 * row + 2));
  };
  const { rings, stars } = figure;
  if (rings) painter.markers(placesOf(rings, (assigned, row) => assigned !== rings.labels[row]), rings.size, "none", INK).id = "rings";
  for (const label of stars ? range(colours.length) : []) {
    painter.markers(placesOf(stars, (assigned) => assigned === label), stars.size, colours[label], INK, data.star);
  }
  document.querySelectorAll("#legend .seen").forEach((name, label) => {
    name.hidden = !shown.seen[label] && (on("regions") || on("boundary"));
    name.nextSibling.hidden = !name.hidden;
  });
  return painter;
}

const valueAt = (share, [low, high]) => low + share * (high - low);
const shareOf = (value, [low, high]) => (value - low) / (high - low);

function drawShading(image, { box, size }) {
  const canvas = Object.assign(byId("shading"), { width: image.width, height: image.height, hidden: false });
  ["left", "top", "width", "height"].forEach((side, at) => (canvas.style[side] = `${(100 * box[at]) / size[at % 2]}%`));
  canvas.getContext("2d").putImageData(image, 0, 0);
}

// A line's error areas, and those of its curves that follow the sliders.
function drawCurves(painter, data, figure, shown, rules) {
  const { live, densities } = figure.curves, weighted = live === "weighted", classes = range(data.classes.length);
  const lossOf = (set) => (set.known ? rules.bayes : rules.loss), colourOf = (label) => data.classes[label].colour;
  const weight = (set, i, j) => (weighted ? lossOf(set).priors[i] * lossOf(set).costs[i][j] : +(i !== j));
  const dearest = (set, i) => Math.max(...classes.map((j) => weight(set, i, j)));
  const peak = weighted && Math.max(...densities.flatMap((set) => classes.map((i) => set.peak(i) * dearest(set, i))));
  const scale = peak ? (0.85 * figure.y[1]) / peak : 1;
  const placed = (curve) => curve.map(([x, y]) => [x, shareOf(y * scale, figure.y)]);
  const closed = (curve) => placed([[curve[0]?.[0] ?? 0, 0], ...curve, [curve.at(-1)?.[0] ?? 0, 0]]);
  const [first] = densities;
  if (first && data.layers.includes("errors")) {
    const chances = first.chances(shown), loss = lossOf(first);
    const classAt = (x) => (first.discrete ? shown.classAt(x) : shown.labelAt([x]));
    const mistakes = data.mistakes.map(([i, j]) => ({ i, j, value: chances[i][j] * weight(first, i, j) }));
    mistakes.sort((one, other) => other.value - one.value).forEach(({ i, j, value }, order) => {
      if (!(value > 0)) return;
      const area = first.curve(i, (x) => (classAt(x) === j ? weight(first, i, j) : 0), shown.cuts);
      painter.fill([closed(area)], colourOf(i), 0.55);
      painter.fill([closed(area)], MUTED, 0.17);
      if (order >= MAX_LABELS || (classes.length > 2 && value < 1e-3 * mistakes[0].value)) return;
      const fields = { true: data.classes[i].name, assigned: data.classes[j].name, value: value >= 0.1 && value < 1 ? fixed(value) : number(value) };
      const words = data.words[weighted ? "areaCost" : "areaChance"].replace(/\{(\w+)\}/g, (_, name) => fields[name]);
      drawCallout(painter, words, placed(area), shareOf(0, figure.y), first.curve(i, () => 1));
    });
    const ecm = sum(data.mistakes.map(([i, j]) => loss.priors[i] * chances[i][j] * loss.costs[i][j]));
    byId("areas-ecm")?.replaceChildren(costText(ecm, loss.baseline));
  }
  if (live === "posteriors") {
    (figure.fitted ?? figure.known).posteriorCurves(rules.shown).forEach((curve, i) => {
      if (rules.shown.eligible[i]) painter.stroke([placed(curve)], colourOf(i), 2.4);
    });
  }
  for (const set of weighted ? densities : []) {
    const dashed = set.known && densities.length > 1 && !set.discrete;
    for (const i of classes.filter((label) => set.peak(label))) {
      const curve = set.curve(i, () => dearest(set, i));
      if (set.discrete) painter.fill([closed(curve)], colourOf(i), 0.15);
      painter.stroke([placed(curve)], colourOf(i), set.discrete ? 1.6 : dashed ? 2 : 2.4, dashed ? DASHED : []);
    }
  }
}

// A label off the thin end of an area, with a line to the area's middle.
function drawCallout(painter, words, area, floor, whole) {
  const seen = area.filter(([x]) => x >= 0 && x <= 1);
  const masses = seen.map(([x, y], at) => (y - floor) * ((seen[at + 1]?.[0] ?? x) - x));
  let rest = sum(masses) / 2;
  if (!(rest > 0)) return;
  const middle = masses.findIndex((mass) => (rest -= mass) <= 0);
  const spot = [(seen[middle][0] + seen[middle + 1][0]) / 2, (Math.min(seen[middle][1], 1) + floor) / 2];
  const rightwards = spot[0] >= whole.reduce((best, point) => (point[1] > best[1] ? point : best))[0];
  const leader = painter.stroke([], INK, 1, [], painter.over);
  const end = painter.label(words, [spot[0] + (rightwards ? 0.045 : -0.045), Math.min(spot[1], 0.45) + 0.12], +!rightwards, 1);
  leader.setAttribute("d", painter.path([[spot, end]]));
  painter.markers([spot], 4, INK, "none");
}
