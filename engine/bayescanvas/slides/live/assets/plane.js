// Regions in the plane, from the grid of evidence.py. Places are shares of the view, y upwards.

class PlaneField {
  constructor(data, size) {
    Object.assign(this, data, { size });
    const { width, index, levels } = this,
      count = width * this.height;
    if (index) {
      for (let cell = 0; cell < count; cell++) {
        index[cell] = index[cell] > 1 ? index[cell] - 2 : index[cell - (index[cell] ? 1 : width)];
      }
      return;
    }
    this.log = new Float64Array(count * size);
    for (let at = 0; at < levels.length; at++) if (at % width) levels[at] += levels[at - 1];
    for (let at = 0; at < levels.length; at++) {
      if (at % count >= width) levels[at] += levels[at - width];
      const log = levels[at] === 65535 ? -Infinity : -8 * Math.expm1(levels[at] / 4096);
      this.log[(at % count) * size + Math.floor(at / count)] = log;
    }
  }

  place(column, row) {
    return [(column - 0.5) / (this.width - 2), (row - 0.5) / (this.height - 2)];
  }

  // The nearest centre and its row of evidence, so that no posterior shown is interpolated.
  nearest([x, y]) {
    const column = clamp(Math.round(x * (this.width - 2) + 0.5), 1, this.width - 2);
    const row = clamp(Math.round(y * (this.height - 2) + 0.5), 1, this.height - 2),
      cell = row * this.width + column;
    return { place: this.place(column, row), evidence: this, row: this.index ? this.index[cell] : cell };
  }

  // `rings[i]` outline class i, and `boundary` holds each curve between two classes once.
  partition(rule) {
    const { width, height, index } = this,
      decided = rule.decideAll(this);
    // A frame of −1 closes the rings outside the view.
    const across = width + 2,
      labels = new Int8Array(across * (height + 2)).fill(-1);
    for (let row = 0, cell = 0; row < height; row++) {
      for (let at = (row + 1) * across + 1, end = at + width; at < end; at++, cell++) {
        labels[at] = decided[index ? index[cell] : cell];
      }
    }
    const cellOf = (at) => (Math.floor(at / across) - 1) * width + (at % across) - 1;
    const crossing = (from, to) => {
      let share = 0.5;
      for (let step = 0.25; !index && labels[from] >= 0 && labels[to] >= 0 && step > 0.004; step /= 2) {
        share +=
          rule.decide(between(this, this.size, cellOf(from), cellOf(to), share), 0) === labels[from]
            ? step
            : -step;
      }
      const upwards = to - from > 1;
      return this.place(
        (from % across) - 1 + share * !upwards,
        Math.floor(from / across) - 1 + share * upwards,
      );
    };
    const rings = marchingSquares(labels, across, this.size, crossing).map((own) =>
      index ? own.map(smoothed) : own,
    );
    const inView = ({ xy }) => xy.every((share) => share > 0 && share < 1),
      middle = labels[(height >> 1) * across + (width >> 1)];
    return {
      rings: rings.map((own) => own.map((ring) => ring.map(({ xy }) => xy))),
      boundary: rings.flatMap((own, label) => own.flatMap((ring) => sharedCurves(ring, label))),
      seen: rings.map((own, label) => label === middle || own.some((ring) => ring.some(inView))),
      labelAt: ([x, y]) =>
        labels[Math.round(y * (height - 2) + 1.5) * across + Math.round(x * (width - 2) + 1.5)],
    };
  }

  // The classes' colours mixed by posterior, and paler where the classes are more alike.
  shading(rule, colours) {
    const width = 148,
      height = 111,
      image = new ImageData(width, height),
      even = 1 / Math.max(sum(rule.eligible), 2);
    const channels = [1, 3, 5].map((start) =>
      colours.map((colour) => parseInt(colour.slice(start, start + 2), 16)),
    );
    for (let pixel = 0; pixel < width * height; pixel++) {
      const place = [((pixel % width) + 0.5) / width, 1 - (Math.floor(pixel / width) + 0.5) / height];
      const posteriors = rule.posteriors(this, this.nearest(place).row);
      const mixed = channels.map((values) => sum(values.map((value, i) => value * posteriors[i])));
      image.data.set([...mixed, (105 * (Math.max(...posteriors) - even)) / (1 - even)], 4 * pixel);
    }
    return image;
  }
}

// Each class's closed rings. A vertex has its place `xy` and the `other` class there, or none at a junction.
function marchingSquares(labels, across, size, crossing) {
  const links = range(size).map(() => new Map()),
    crossings = new Map();
  for (let at = 0; at < labels.length - across - 1; at++) {
    const own = labels[at];
    if (own === labels[at + 1] && own === labels[at + across] && own === labels[at + across + 1]) continue;
    const corners = [at, at + 1, at + across + 1, at + across],
      sides = [];
    corners.forEach((from, turn) => {
      const to = corners[(turn + 1) % 4],
        low = Math.min(from, to),
        high = Math.max(from, to);
      if (labels[from] === labels[to]) return;
      const edge = 2 * low + (high - low > 1);
      if (!crossings.has(edge)) crossings.set(edge, crossing(low, high));
      sides.push({ edge, xy: crossings.get(edge), before: labels[from], after: labels[to] });
    });
    const centre = [0, 1].map((axis) => sum(sides.map(({ xy }) => xy[axis])) / sides.length);
    sides.forEach(({ edge, xy, before, after }, turn) => {
      const vertices = sides.length > 2 ? [{ xy, other: before }, { xy: centre }] : [{ xy, other: before }];
      links[after]?.set(edge, { vertices, next: sides[(turn + 1) % sides.length].edge });
    });
  }
  return links.map((own) => {
    const rings = [];
    for (let edge of own.keys()) {
      const ring = [];
      for (let link; (link = own.get(edge)); edge = link.next) {
        own.delete(edge);
        ring.push(...link.vertices);
      }
      rings.push(ring);
    }
    return rings;
  });
}

// Takes the grid's stairs out of a ring. Junctions stay, so that neighbouring rings still meet.
function smoothed(ring) {
  for (let pass = 0; pass < 2; pass++) {
    ring = ring.map(({ xy, other }, at, all) => {
      const before = all.at(at - 1).xy,
        after = all[(at + 1) % all.length].xy;
      return {
        other,
        xy: other >= 0 ? xy.map((value, axis) => (before[axis] + 2 * value + after[axis]) / 4) : xy,
      };
    });
  }
  return ring;
}

// The parts of a ring that border on a later class.
function sharedCurves(ring, label) {
  const curves = [];
  let curve = null;
  ring.forEach((vertex, at) => {
    const before = ring.at(at - 1);
    if (!((vertex.other ?? before.other) > label)) curve = null;
    else if (curve) curve.push(vertex.xy);
    else curves.push((curve = [before.xy, vertex.xy]));
  });
  return curves;
}
