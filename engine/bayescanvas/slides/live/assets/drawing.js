// Draws what follows the sliders, under and over the fixed picture, with the looks of the program's layers.

const SERIF = '"STIX Two Text", "Times New Roman", serif',
  DASHED = [3.5, 2.2],
  DOTTED = [1, 1.6],
  MAX_LABELS = 6;

// `rules` has the `shown` rule, the `loss` that it is charged under, and the `bayes` rule.
function drawFigure(painter, data, figure, layout, rules) {
  const { fitted, known, curves } = figure,
    field = fitted ?? known;
  const on = (layer) => data.layers.includes(layer),
    colours = data.classes.map(({ colour }) => colour);
  const shown = field.partition(rules.shown),
    bayes = fitted ? known?.partition(rules.bayes) : shown;
  if (on("regions")) {
    shown.rings.forEach((rings, label) =>
      painter.fill(rings, colours[label], curves ? 0.11 : 0.2).classList.add("region"),
    );
  }
  if (on("disagreement") && bayes && fitted) {
    const group = addSvg(painter.under, "g", { opacity: curves ? 0.2 : 0.24 });
    shown.rings.forEach((rings, label) => painter.fill([...rings, ...bayes.rings[label]], INK, 1, group));
  }
  if (on("shading") && !curves) drawShading(field.shading(rules.shown, colours), layout);
  const callouts = !curves ? [] : drawCurves(painter, data, figure, shown, rules);
  if (on("equal-costs"))
    painter.stroke(field.partition(rules.shown.ignoringCosts()).boundary, MUTED, curves ? 1.6 : 2.4, DOTTED);
  for (const [partition, dashes] of [
    [on("boundary") && fitted && shown, []],
    [on("bayes") && bayes, DASHED],
  ]) {
    if (!partition) continue;
    const leads = partition === shown,
      few = partition.shown?.length <= MAX_LABELS;
    painter.stroke(partition.boundary, INK, curves ? (leads && few ? 2.2 : 1.3) : 2, dashes);
    for (const cut of few ? partition.shown : []) {
      const text = painter.text([coordinate(valueAt(cut, figure.x), figure.x, 1)], 1, leads ? INK : MUTED);
      let y = 1 - 1.5 * text.half[1];
      while (
        y > 0.5 &&
        [...cellsUnder([cut, y], text.half)].some((cell) => painter.clutter[cell] === COST_OF_TEXT)
      )
        y -= 1 / ROWS;
      painter.put(painter.backed(text), [cut, y]);
    }
  }
  const placesOf = (rows, chosen) => {
    const assigned = rules.shown.decideAll(rows);
    return range(assigned.length)
      .filter((row) => chosen(assigned[row], row))
      .map((row) => rows.xy.subarray(2 * row, 2 * row + 2));
  };
  const { rings, stars } = figure;
  if (rings)
    painter.markers(
      placesOf(rings, (assigned, row) => assigned !== rings.labels[row]),
      rings.size,
      "none",
      INK,
    ).id = "rings";
  for (const label of stars ? range(colours.length) : []) {
    painter.markers(
      placesOf(stars, (assigned) => assigned === label),
      stars.size,
      colours[label],
      INK,
      data.star,
    );
  }
  document.querySelectorAll("#legend .seen").forEach((name, label) => {
    name.hidden = !shown.seen[label] && (on("regions") || on("boundary"));
    name.nextSibling.hidden = !name.hidden;
  });
  for (const label of figure.annotations)
    if (label.kind === "region") drawRegionLabel(painter, label, figure, shown);
  for (const callout of callouts) drawCallout(painter, figure, callout);
}

const valueAt = (share, [low, high]) => low + share * (high - low);
const shareOf = (value, [low, high]) => (value - low) / (high - low);

function drawShading(image, { box, size }) {
  const canvas = Object.assign(byId("shading"), { width: image.width, height: image.height, hidden: false });
  ["left", "top", "width", "height"].forEach(
    (side, at) => (canvas.style[side] = `${(100 * box[at]) / size[at % 2]}%`),
  );
  canvas.getContext("2d").putImageData(image, 0, 0);
}

// A line's error areas, and those of its curves that follow the sliders. Returns the areas to be labelled.
function drawCurves(painter, data, figure, shown, rules) {
  const { live, densities } = figure.curves,
    weighted = live === "weighted",
    classes = range(data.classes.length);
  const lossOf = (set) => (set.known ? rules.bayes : rules.loss),
    colourOf = (label) => data.classes[label].colour;
  const weight = (set, i, j) => (weighted ? lossOf(set).priors[i] * lossOf(set).costs[i][j] : +(i !== j));
  const dearest = (set, i) => Math.max(...classes.map((j) => weight(set, i, j)));
  const peak =
    weighted && Math.max(...densities.flatMap((set) => classes.map((i) => set.peak(i) * dearest(set, i))));
  const scale = peak ? (0.85 * figure.y[1]) / peak : 1;
  const placed = (curve) => curve.map(([x, y]) => [x, shareOf(y * scale, figure.y)]);
  const closed = (curve) => placed([[curve[0]?.[0] ?? 0, 0], ...curve, [curve.at(-1)?.[0] ?? 0, 0]]);
  const [first] = densities,
    callouts = [];
  if (first && data.layers.includes("errors")) {
    const chances = first.chances(shown),
      loss = lossOf(first);
    const classAt = (x) => (first.discrete ? shown.classAt(x) : shown.labelAt([x]));
    const mistakes = data.mistakes.map(([i, j]) => ({ i, j, value: chances[i][j] * weight(first, i, j) }));
    mistakes
      .sort((one, other) => other.value - one.value)
      .forEach(({ i, j, value }, order) => {
        if (!(value > 0)) return;
        const area = first.curve(i, (x) => (classAt(x) === j ? weight(first, i, j) : 0), shown.cuts);
        painter.fill([closed(area)], colourOf(i), 0.55);
        painter.fill([closed(area)], MUTED, 0.17);
        if (order >= MAX_LABELS || (classes.length > 2 && value < 1e-3 * mistakes[0].value)) return;
        const fields = {
          true: data.classes[i].name,
          assigned: data.classes[j].name,
          value: value >= 0.1 && value < 1 ? fixed(value) : number(value),
        };
        const words = data.words[weighted ? "areaCost" : "areaChance"].replace(
          /\{(\w+)\}/g,
          (_, name) => fields[name],
        );
        const named = figure.annotations.find(
          ({ kind, classes }) => kind === "error" && classes[0] === i && classes[1] === j,
        );
        const runs = named ? [...named.runs, named.automatic ? fields.value : ""] : [words];
        callouts.push({ runs, named, area: placed(area), mode: first.mode(i) });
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
      painter.stroke(
        [placed(curve)],
        colourOf(i),
        set.discrete ? 1.6 : dashed ? 2 : 2.4,
        dashed ? DASHED : [],
      );
    }
  }
  return callouts;
}

const placeOf = (xy, figure) => xy && [shareOf(xy[0], figure.x), shareOf(xy[1], figure.y)];

// A label near an error area, or where it was dragged, with a line to the area's middle.
function drawCallout(painter, figure, { runs, named, area, mode }) {
  const seen = area.filter(([x]) => x >= 0 && x <= 1),
    floor = shareOf(0, figure.y);
  const masses = seen.map(([x, y], at) => (y - floor) * ((seen[at + 1]?.[0] ?? x) - x));
  let rest = sum(masses) / 2;
  if (!(rest > 0)) return;
  const middle = masses.findIndex((mass) => (rest -= mass) <= 0);
  const spot = [(seen[middle][0] + seen[middle + 1][0]) / 2, (Math.min(seen[middle][1], 1) + floor) / 2];
  const leader = painter.stroke([], INK, 1, [], painter.over);
  const text = painter.text(runs, named ? 1.15 * named.size : 1, INK, named?.automatic ? SERIF : "inherit");
  if (!named) painter.backed(text);
  // Off the thin end of the area, so that two labels' lines do not cross.
  const outwards = spot[0] >= mode ? 1 : -1;
  const costAt = ([x, y]) =>
    (y < spot[1] + 0.08 || (x - spot[0]) * outwards < 0 ? 20 : 0) + 3 * Math.hypot(x - spot[0], y - spot[1]);
  const centre = named?.at ? painter.put(text, placeOf(named.at, figure)) : painter.putAtBest(text, costAt);
  const edge = spot.map((share, axis) =>
    clamp(share, centre[axis] - text.half[axis], centre[axis] + text.half[axis]),
  );
  leader.setAttribute("d", painter.path([[spot, edge]]));
  painter.markers([spot], 4, INK, "none");
}

// It stays where it was dragged while that is in its region, and otherwise goes deep inside the region.
function drawRegionLabel(painter, { classes: [label], runs, size, at, tip }, figure, shown) {
  // A cell's depth is its distance from the region's edge, found in one pass up and one down.
  const depths = CELL_PLACES.map((place) => (shown.labelAt(place) === label ? Infinity : 0));
  for (const step of [1, -1]) {
    for (const cell of step > 0 ? range(depths.length) : range(depths.length).reverse()) {
      const column = (cell % COLUMNS) - step,
        beside = column >= 0 && column < COLUMNS ? depths[cell - step] : 0;
      depths[cell] = Math.min(
        depths[cell],
        beside + 1,
        figure.curves ? Infinity : (depths[cell - step * COLUMNS] ?? 0) + 1,
      );
    }
  }
  const deepest = Math.max(...depths),
    spot = placeOf(tip ?? at, figure);
  if (!deepest) return;
  const text = painter.text(runs, 1.4 * size);
  text.node.dataset.region = label;
  if (at && spot.every((share) => share >= 0 && share <= 1) && shown.labelAt(spot) === label) {
    const [x, y] = painter.put(text, placeOf(at, figure));
    if (tip)
      painter.stroke([[[x, y + Math.sign(spot[1] - y) * text.half[1]], spot]], INK, 1.3, [], painter.over);
    return;
  }
  const costAt = ([, y], cell) =>
    depths[cell] ? 1 - depths[cell] / deepest + (figure.curves ? 2 * Math.abs(y - 0.85) : 0) : Infinity;
  painter.putAtBest(text, (place, cell) => 0.4 * costAt(place, cell));
}
