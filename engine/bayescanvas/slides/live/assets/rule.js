// The one decision rule, as in theory/decision.py: assign the class of least expected cost.
// Evidence is a table: `log` has a value for each row and class, and `rank`, if any, settles ties.

const TIE_TOLERANCE = 1e-10;

const unitCosts = (size) => range(size).map((row) => range(size).map((column) => +(row !== column)));

class Rule {
  // Costs have the true class as the row. Only eligible classes are ever assigned.
  constructor(priors, costs, eligible) {
    this.priors = priors.map((prior) => prior / sum(priors));
    this.costs = costs;
    this.eligible = eligible;
    this.size = priors.length;
    this.logPriors = this.priors.map(Math.log);
    this.logWeights = new Float64Array(this.size);
    this.weights = new Float64Array(this.size);
    this.expected = new Float64Array(this.size);
  }

  ignoringCosts() {
    return new Rule(this.priors, unitCosts(this.size), this.eligible);
  }

  // Posteriors over the greatest of them. Where no class has both prior and evidence, the priors.
  weigh(evidence, row) {
    const { size, logPriors, logWeights, weights } = this;
    let top = -Infinity;
    for (let i = 0; i < size; i++)
      top = Math.max(top, (logWeights[i] = evidence.log[row * size + i] + logPriors[i]));
    if (top === -Infinity) {
      logWeights.set(logPriors);
      top = Math.max(...logPriors);
    }
    for (let i = 0; i < size; i++) weights[i] = Math.exp((logWeights[i] -= top));
    return weights;
  }

  posteriors(evidence, row) {
    const weights = [...this.weigh(evidence, row)],
      total = sum(weights);
    return weights.map((weight) => weight / total);
  }

  expectedCosts(posteriors) {
    return range(this.size).map((j) => sum(posteriors.map((posterior, i) => posterior * this.costs[i][j])));
  }

  // Ties go to the least rank, and then to the earlier class.
  decide(evidence, row) {
    const { size, costs, expected, eligible } = this,
      weights = this.weigh(evidence, row);
    let least = Infinity,
      faint = 0;
    for (let j = 0; j < size; j++) {
      expected[j] = eligible[j] ? 0 : Infinity;
      for (let i = 0; i < size; i++) expected[j] += weights[i] * costs[i][j];
      least = Math.min(least, expected[j]);
      faint += expected[j] < 1e-240;
    }
    let limit = least * (1 + TIE_TOLERANCE),
      best = -1;
    // With zero costs, the choice can rest on posteriors that are too small for a float.
    if (faint > 1) {
      for (let j = 0; j < size; j++) if (eligible[j]) expected[j] = this.logExpectedCost(j);
      limit = Math.min(...expected) + TIE_TOLERANCE;
    }
    const { rank } = evidence;
    for (let j = 0; j < size; j++) {
      if (expected[j] <= limit && (best < 0 || (rank && rank[row * size + j] < rank[row * size + best])))
        best = j;
    }
    return best;
  }

  logExpectedCost(assigned) {
    const terms = this.logWeights.map((log, i) => log + Math.log(this.costs[i][assigned])),
      top = Math.max(...terms);
    return top === -Infinity ? top : top + Math.log(sum(terms.map((term) => Math.exp(term - top))));
  }

  decideAll(evidence) {
    const labels = new Int8Array(evidence.log.length / this.size);
    for (let row = 0; row < labels.length; row++) labels[row] = this.decide(evidence, row);
    return labels;
  }

  // The ECM of the best rule that ignores x.
  get baseline() {
    return Math.min(...this.expectedCosts(this.priors).filter((_, j) => this.eligible[j]));
  }
}

// The confusion matrix of `rule`, and its ECM under the priors and costs of `loss`, as in assessment/estimate.py.
// `rows.mass` holds each class's count, or chance, at each row. The ECM is NaN if no class there has a prior.
function estimate(rows, rule, loss) {
  const { size, costs, eligible } = loss,
    classes = range(size),
    confusion = classes.map(() => Array(size).fill(0));
  rule.decideAll(rows).forEach((assigned, row) => {
    for (let i = 0; i < size; i++) confusion[i][assigned] += rows.mass[row * size + i];
  });
  const totals = confusion.map(sum),
    kept = loss.priors.map((prior, i) => (totals[i] ? prior : 0));
  const priors = kept.map((prior) => prior / sum(kept));
  const parts = confusion.map((row, i) =>
    row.map((count, j) => ((priors[i] * count) / (totals[i] || 1)) * costs[i][j]),
  );
  // One right and one wrong row are added, so that no errors is not ± 0.
  const variances = confusion.map((row, i) => {
    const wrong = classes.map((j) => +(j !== i && eligible[j]));
    const padded = row.map((count, j) => count + (i === j) + wrong[j] / Math.max(sum(wrong), 1));
    const mean = (values) => sum(padded.map((count, j) => count * values[j])) / sum(padded),
      centre = mean(costs[i]);
    return (priors[i] ** 2 * mean(costs[i].map((cost) => (cost - centre) ** 2))) / (totals[i] || 1);
  });
  return { confusion, totals, parts, ecm: sum(parts.flat()), standardError: Math.sqrt(sum(variances)) };
}

// Evidence `share` of the way from one row to another: linear, unless a class has none at just one of them.
function between(evidence, size, from, to, share) {
  const log = new Float64Array(size),
    near = (share < 0.5 ? from : to) * size;
  for (let i = 0; i < size; i++) {
    const start = evidence.log[from * size + i],
      end = evidence.log[to * size + i];
    log[i] = start === end ? start : start + share * (end - start);
    if (start !== end && !isFinite(start + end)) {
      log.set(evidence.log.subarray(near, near + size));
      break;
    }
  }
  return { log, rank: evidence.rank?.subarray(near, near + size) };
}
