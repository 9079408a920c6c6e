// Intervals, curves and error areas on a line. Places are shares of the view, y upwards.

// The last knot at or before x, or −1.
function knotBefore(knots, x) {
  let low = -1;
  for (let high = knots.length; high - low > 1;) {
    const middle = (low + high) >> 1;
    if (knots[middle] <= x) low = middle;
    else high = middle;
  }
  return low;
}

class LineField {
  // Coins have `counts`: the places of their outcomes, between which there is no evidence.
  constructor(data, size) {
    Object.assign(this, data, { size });
  }

  nearest([x]) {
    const { at, counts } = this;
    if (counts) x = counts.reduce((best, count) => (Math.abs(count - x) < Math.abs(best - x) ? count : best));
    const knot = clamp(knotBefore(at, x), 0, at.length - 2),
      share = (x - at[knot]) / (at[knot + 1] - at[knot] || 1);
    return { place: [x, 0], evidence: between(this, this.size, knot, knot + 1, clamp(share, 0, 1)), row: 0 };
  }

  // As the plane's, with the `cuts`, and the `labels` before each cut and after the last.
  partition(rule) {
    const at = this.counts ?? this.at,
      classAt = (x) => rule.decide(this.nearest([x]).evidence, 0);
    const decided = this.counts ? Array.from(at, classAt) : rule.decideAll(this),
      cuts = [],
      labels = [decided[0]];
    const search = (low, before, high, after) => {
      const middle = (low + high) / 2;
      if (before === after) return;
      if (!this.counts && high - low > 1e-9 * (1 + Math.abs(middle))) {
        const label = classAt(middle);
        search(low, before, middle, label);
        search(middle, label, high, after);
        return;
      }
      // A tie makes an interval of its own, which is really a point.
      if (middle - cuts.at(-1) < 1e-6) {
        cuts.pop();
        labels.pop();
      }
      if (after === labels.at(-1)) return;
      cuts.push(middle);
      labels.push(after);
    };
    for (let knot = 1; knot < at.length; knot++)
      search(at[knot - 1], decided[knot - 1], at[knot], decided[knot]);
    const edges = [0, ...cuts.map((cut) => clamp(cut, 0, 1)), 1],
      rings = range(this.size).map(() => []);
    labels.forEach((label, piece) => {
      const left = edges[piece],
        right = edges[piece + 1];
      if (left < right)
        rings[label].push([
          [left, 0],
          [right, 0],
          [right, 1],
          [left, 1],
        ]);
    });
    const shown = cuts.filter((cut) => cut >= 0 && cut <= 1);
    return {
      cuts,
      labels,
      rings,
      shown,
      classAt,
      boundary: shown.map((cut) => [
        [cut, 0],
        [cut, 1],
      ]),
      seen: rings.map((own) => own.length > 0),
      labelAt: ([x]) => labels[knotBefore(cuts, x) + 1],
    };
  }

  posteriorCurves(rule) {
    const places = [...new Set([...range(601).map((step) => step / 600), ...this.at])].filter(
      (x) => x >= 0 && x <= 1,
    );
    const rows = places.sort((a, b) => a - b).map((x) => [x, rule.posteriors(this.nearest([x]).evidence, 0)]);
    return range(this.size).map((label) => rows.map(([x, posteriors]) => [x, posteriors[label]]));
  }
}

// The classes' densities at knots. `mass` has a row for the stretch before each knot, and one for the rest.
class LineDensities {
  constructor(data, size) {
    Object.assign(this, data, { size });
  }

  peak(label) {
    return this.heights.reduce(
      (most, height, at) => (at % this.size === label ? Math.max(most, height) : most),
      0,
    );
  }

  mode(label) {
    const peak = this.peak(label);
    return this.at.find((_, knot) => this.heights[knot * this.size + label] === peak);
  }

  // A class's curve over the view, or its bars, with the height at each x times `factor(x)`.
  curve(label, factor, cuts = []) {
    const { at, heights, size } = this,
      points = [];
    for (let knot = 0, cut = 0; knot < at.length; knot++) {
      const x = at[knot],
        height = heights[knot * size + label];
      if (this.discrete) {
        const width = (0.64 * (at[1] - at[0])) / size,
          left = x + (label - size / 2) * width,
          top = height * factor(x);
        points.push([left, 0], [left, top], [left + width, top], [left + width, 0]);
        continue;
      }
      for (; cuts[cut] <= x; cut++)
        points.push([cuts[cut], height * factor(cuts[cut] - 1e-8)], [cuts[cut], height * factor(cuts[cut])]);
      points.push([x, height * factor(x)]);
    }
    return points.filter(([x]) => x > -0.1 && x < 1.1);
  }

  // P(assigned | true) over the whole line.
  chances(partition) {
    const { at, mass, size } = this,
      { cuts, labels } = partition,
      chances = range(size).map(() => Array(size).fill(0));
    const add = (knot, assigned, share) =>
      chances.forEach((row, i) => (row[assigned] += share * mass[knot * size + i]));
    add(0, this.discrete ? partition.classAt(at[0]) : partition.labelAt([at[0]]), 1);
    add(at.length, labels.at(-1), 1);
    for (let knot = 1; knot < at.length; knot++) {
      const start = at[knot - 1],
        end = at[knot];
      if (this.discrete || start === end) {
        add(knot, partition.classAt(end), 1);
        continue;
      }
      for (let piece = knotBefore(cuts, start) + 1, from = start; from < end; piece++) {
        const to = Math.min(cuts[piece] ?? end, end);
        add(knot, labels[piece], (to - from) / (end - start));
        from = to;
      }
    }
    return chances;
  }
}
