// The sliders and tables. Text goes in as text; `html` is markup that the program has escaped.

const byId = (id) => document.getElementById(id);

function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const COST_STOPS = [-2, -1, 0, 1]
  .flatMap((power) => [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8].map((digits) => Number(`${digits}e${power}`)))
  .concat(100);
const PRIOR_STOPS = range(99).map((step) => (step + 1) / 100);

// A slider over `stops`, and a box for any other value. `write` returns a message if it refuses the value.
// Returns a function that shows the present value.
function addSlider(parent, id, caption, stops, read, write) {
  const slider = element("input", { type: "range", id, max: stops.length - 1 });
  const box = element("input", { type: "text", id: `${id}-box`, inputMode: "decimal", autocomplete: "off" });
  slider.oninput = () => write(stops[slider.value]);
  box.oninput = () => box.setCustomValidity("");
  box.onchange = () => {
    box.setCustomValidity(write(parseNumber(box.value)) ?? "");
    box.reportValidity();
  };
  parent.append(element("div", { className: "slider" }, caption, slider, box));
  return () => {
    const value = read(),
      gaps = stops.map((stop) => Math.abs(stop - value));
    slider.value = value > stops.at(-1) ? slider.max : gaps.indexOf(Math.min(...gaps));
    slider.ariaValueText = box.value = number(value, 4);
    slider.ariaLabel = box.ariaLabel = caption.selectedOptions?.[0].text ?? caption.textContent;
    box.setCustomValidity("");
  };
}

// Adds all the controls, which edit `state` and call `changed`. Returns a function that shows the state.
function addControls(data, state, changed) {
  const { words, mistakes, setting } = data,
    shows = [];
  const addCost = (id, caption, mistake) => {
    const write = (cost) => {
      if (!(cost >= 0 && cost <= 1e60)) return words.badCost;
      state.costs[mistake()[0]][mistake()[1]] = cost;
      changed();
    };
    shows.push(
      addSlider(byId("costs"), id, caption, COST_STOPS, () => state.costs[mistake()[0]][mistake()[1]], write),
    );
  };
  if (mistakes.length <= 6) {
    for (const each of mistakes)
      addCost(`cost-${each[0]}-${each[1]}`, element("span", {}, each[2]), () => each);
  } else {
    const options = mistakes.map((each) => new Option(each[2]));
    const picker = element(
      "select",
      { id: "mistake", ariaLabel: words.mistake, onchange: changed },
      ...options,
    );
    addCost("cost", picker, () => mistakes[picker.selectedIndex]);
  }
  data.classes.forEach((entry, label) => {
    // The others share the rest in their present proportions.
    const write = (prior) => {
      if (!(prior >= 0 && prior <= 1)) return words.badPrior;
      let others = state.priors.map((value, i) => value * (i !== label));
      if (!sum(others)) others = others.map((_, i) => +(i !== label));
      const priors = others.map((value, i) => (i === label ? prior : (value / sum(others)) * (1 - prior)));
      if (!priors.some((value, i) => value && data.present[i])) return words.noPriors;
      state.priors = state.knownPriors = priors;
      changed();
    };
    const caption = element("span", {}, entry.prior);
    shows.push(
      addSlider(byId("priors"), `prior-${label}`, caption, PRIOR_STOPS, () => state.priors[label], write),
    );
  });
  if (setting) {
    const slider = element("input", {
      type: "range",
      id: "value",
      max: setting.values.length - 1,
      ariaLabel: setting.label,
    });
    const shown = element("output");
    slider.oninput = () => {
      state.figure = Number(slider.value);
      changed();
    };
    byId("setting").append(
      element("h2", {}, setting.label),
      element("div", { className: "slider" }, element("span"), slider, shown),
    );
    shows.push(() => {
      slider.value = state.figure;
      slider.ariaValueText = shown.value = setting.values[state.figure];
    });
  }
  return () => shows.forEach((show) => show());
}

const classCell = (entry, scope) => element("th", { scope, innerHTML: entry.html });

function showEstimates(data, figure, rule, loss) {
  const [headline, ...others] = figure.estimates.map((rows) => ({ ...rows, ...estimate(rows, rule, loss) }));
  const text = ({ ecm, approximate }) =>
    isNaN(ecm) ? "–" : (approximate ? "≈" : "") + costText(ecm, loss.baseline);
  const counted = headline.mass instanceof Uint32Array,
    { standardError } = headline;
  const spread = costText(standardError, loss.baseline);
  byId("ecm").textContent = text(headline);
  byId("ecm").dataset.value = headline.ecm;
  byId("spread").textContent =
    counted && standardError
      ? `± ${spread === costText(0, loss.baseline) ? number(standardError, 1) : spread}`
      : "";
  byId("basis").textContent = headline.title;
  byId("other-estimates").textContent = others.map((each) => `${each.title}: ECM ${text(each)}`).join("  ·  ");
  const key = counted ? [data.words.counts] : [data.words.chances, loss.size > 2 ? data.words.rough : ""];
  byId("cell-key").textContent = `${headline.title}. ${key.join(" ")}`;
  const rows = headline.confusion.map((row, i) => {
    const cells = row.map((value, j) => {
      const cell = element("td", {}, counted ? String(value) : fixed(value));
      if (counted && value)
        cell.append(element("span", { className: "muted" }, ` (${percent(value / headline.totals[i])})`));
      cell.style.background = `rgba(214, 69, 65, ${(0.3 * headline.parts[i][j]) / headline.ecm || 0})`;
      return cell;
    });
    return element("tr", {}, classCell(data.classes[i], "row"), ...cells);
  });
  const header = element("tr", {}, element("td"), ...data.classes.map((entry) => classCell(entry, "col")));
  byId("confusion").replaceChildren(header, ...rows);
}

function showPosteriors(data, rule, probe, where) {
  byId("hint").hidden = Boolean(probe);
  byId("posteriors").hidden = !probe;
  if (!probe) return;
  const posteriors = rule.posteriors(probe.evidence, probe.row),
    costs = rule.expectedCosts(posteriors);
  const assigned = rule.decide(probe.evidence, probe.row);
  const titles = [`${where} → ${data.classes[assigned].name}`, data.words.posterior, data.words.expectedCost];
  const rows = data.classes.map((entry, i) => {
    const cells = [posteriors[i], costs[i]].map((value) => element("td", {}, fixed(value)));
    return element("tr", { className: i === assigned ? "assigned" : "" }, classCell(entry, "row"), ...cells);
  });
  byId("posteriors").replaceChildren(
    element("tr", {}, ...titles.map((title) => element("th", { scope: "col" }, title))),
    ...rows,
  );
}
