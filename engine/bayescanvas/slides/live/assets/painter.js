// Paints under and over the fixed picture, and finds free places for text.

const INK = "#22272e",
  MUTED = "#656d78",
  FORMULA_SCALE = 1.15;
// Text chooses its place among these cells, of which row 0 is at the bottom.
const COLUMNS = 64,
  ROWS = 48,
  COST_OF_INK = 0.15,
  COST_OF_TEXT = 50;
const CELL_PLACES = range(COLUMNS * ROWS).map((cell) => [
  ((cell % COLUMNS) + 0.5) / COLUMNS,
  (Math.floor(cell / COLUMNS) + 0.5) / ROWS,
]);

function* cellsUnder([x, y], [halfWidth, halfHeight]) {
  for (
    let row = Math.max(Math.floor((y - halfHeight) * ROWS), 0);
    row < Math.min(y + halfHeight, 1) * ROWS;
    row++
  ) {
    for (
      let column = Math.max(Math.floor((x - halfWidth) * COLUMNS), 0);
      column < Math.min(x + halfWidth, 1) * COLUMNS;
      column++
    ) {
      yield row * COLUMNS + column;
    }
  }
}

// The cost of covering each cell of the fixed picture, which is transparent where it has nothing.
function clutterOf(picture, { box: [left, top, width, height], size }) {
  const context = element("canvas", { width: COLUMNS, height: ROWS }).getContext("2d");
  context.scale(COLUMNS / width, -ROWS / height);
  context.drawImage(picture, -left, -top - height, ...size);
  const { data } = context.getImageData(0, 0, COLUMNS, ROWS);
  return CELL_PLACES.map((_, cell) => COST_OF_INK * Math.min(data[4 * cell + 3] / 20, 3));
}

function addSvg(parent, tag, attributes) {
  const node = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

// Takes places as shares of the view, and clips to the axes.
class Painter {
  constructor(layout, clutter) {
    const [x, y, width, height] = layout.box;
    Object.assign(this, {
      width,
      height,
      scale: layout.scale,
      typeSize: layout.typeSize,
      clutter: clutter.slice(),
    });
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
    return curves
      .map((curve) => "M" + curve.map((xy) => this.pixels(xy).map((value) => value.toFixed(2))).join("L"))
      .join("");
  }

  fill(rings, fill, opacity, parent = this.under) {
    return addSvg(parent, "path", { d: this.path(rings), fill, opacity, "fill-rule": "evenodd" });
  }

  stroke(curves, stroke, width, dashes = [], parent = this.under) {
    for (const [x, y] of curves.flat()) {
      if (x >= 0 && x < 1 && y >= 0 && y < 1)
        this.clutter[Math.floor(y * ROWS) * COLUMNS + Math.floor(x * COLUMNS)] ||= COST_OF_INK;
    }
    const pattern = dashes.map((length) => length * Math.max(width, 1.6) * this.scale).join(" ");
    const look = {
      stroke,
      "stroke-width": width * this.scale,
      "stroke-dasharray": pattern,
      "stroke-linejoin": "round",
    };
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

  // Words and formulas, as a group that `put` then places. It is made smaller if the axes are too narrow.
  text(runs, size = 1, colour = INK, font = "inherit") {
    const node = addSvg(this.over, "g", { fill: colour }),
      em = size * this.typeSize;
    let width = 0;
    for (const run of runs) {
      if (run.path) {
        addSvg(node, "path", { d: run.path, transform: `translate(${width}) scale(${FORMULA_SCALE * em})` });
        width += FORMULA_SCALE * em * run.width;
      } else {
        const words = addSvg(node, "text", { x: width, "font-size": em, style: `font-family: ${font}` });
        words.textContent = run;
        width += words.getComputedTextLength();
      }
    }
    const shrink = Math.min(1, (this.width - 8) / width);
    return {
      node,
      shrink,
      em,
      half: [(shrink * width + 6) / this.width / 2, (0.65 * shrink * em) / this.height],
    };
  }

  backed(text) {
    const { node, em, half, shrink } = text,
      box = { x: -3, y: -em, width: (2 * half[0] * this.width) / shrink, height: 1.3 * em };
    node.prepend(addSvg(node, "rect", { ...box, fill: "#fff", opacity: 0.78 }));
    return text;
  }

  // Centres text at `xy`, or as near to it as the axes allow. Later text keeps clear of it.
  put({ node, shrink, em, half }, xy) {
    xy = xy.map((share, axis) => clamp(share, half[axis], 1 - half[axis]));
    const [x, y] = this.pixels([xy[0] - half[0], xy[1]]);
    node.setAttribute("transform", `translate(${x + 3} ${y + 0.36 * shrink * em}) scale(${shrink})`);
    for (const cell of cellsUnder(xy, half)) this.clutter[cell] = COST_OF_TEXT;
    return xy;
  }

  // Puts text at the cell where `costAt` and what it would cover add up to the least.
  putAtBest(text, costAt) {
    let best,
      least = Infinity;
    CELL_PLACES.forEach((place, cell) => {
      let cost = costAt(place, cell);
      if (cost >= least) return;
      const xy = place.map((share, axis) => clamp(share, text.half[axis], 1 - text.half[axis]));
      for (const covered of cellsUnder(xy, text.half)) cost += this.clutter[covered];
      if (cost < least) [best, least] = [xy, cost];
    });
    return this.put(text, best);
  }
}
