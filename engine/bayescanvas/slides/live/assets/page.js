// Holds the sliders' state, and redraws when it changes.

const NARROW_WIDTH = 520;

function start(data) {
  decimalMark = data.decimalMark;
  const size = data.classes.length,
    frame = byId("figure"),
    picture = byId("picture");
  for (const figure of data.figures) {
    const { curves } = figure;
    if (curves) curves.densities = curves.densities.map((each) => new LineDensities(each, size));
    for (const name of ["fitted", "known"].filter((each) => figure[each])) {
      figure[name] = curves ? new LineField(figure[name], size) : new PlaneField(figure[name], size);
    }
  }
  const initial = () => {
    const figure = data.setting?.start ?? 0,
      { x, y } = data.figures[figure];
    const probe = data.probe && [shareOf(data.probe[0], x), clamp(shareOf(data.probe[1], y), 0, 1)];
    const { priors, knownPriors } = data;
    return {
      costs: structuredClone(data.costs),
      priors,
      knownPriors,
      figure,
      probe: probe?.[0] >= 0 && probe[0] <= 1 ? probe : null,
    };
  };
  const state = initial();
  let figure,
    layout,
    clutter,
    waiting = false;

  function redraw() {
    if (figure !== data.figures[state.figure]) {
      figure = data.figures[state.figure];
      frame.ariaLabel = figure.description;
      byId("legend").innerHTML = figure.legend;
      byId("method").textContent = `${figure.method}. ${figure.remarks}`;
    }
    const moved =
      `${[state.costs, state.priors]}` !== `${[data.costs, data.priors]}` ||
      `${state.knownPriors}` !== `${data.knownPriors}`;
    const fitting = ((moved && figure.movedLayouts) || figure.layouts)[
      frame.clientWidth < NARROW_WIDTH ? "narrow" : "wide"
    ];
    if (layout !== fitting) {
      layout = fitting;
      frame.style.aspectRatio = layout.size.join("/");
      picture.onload = () => {
        clutter = clutterOf(picture, layout);
        redraw();
      };
      picture.src = `data:image/svg+xml,${encodeURIComponent(layout.picture.map((part) => new TextDecoder().decode(part)).join(""))}`;
      return;
    }
    waiting = false;
    const bayes = new Rule(state.knownPriors, state.costs, Array(size).fill(true));
    const loss = figure.fitted
      ? new Rule(
          state.priors.map((prior, i) => prior * data.present[i]),
          state.costs,
          data.present,
        )
      : bayes;
    const shown = data.naive
      ? new Rule(figure.eligible.map(Number), unitCosts(size), figure.eligible)
      : new Rule(loss.priors, loss.costs, figure.eligible);
    const painter = new Painter(layout, clutter);
    drawFigure(painter, data, figure, layout, { shown, loss, bayes });
    const probe = state.probe && (figure.fitted ?? figure.known).nearest(state.probe);
    const axes = figure.curves ? [figure.x] : [figure.x, figure.y];
    showEstimates(data, figure, shown, loss);
    showPosteriors(
      data,
      shown,
      probe,
      probe && axes.map((axis, at) => coordinate(valueAt(probe.place[at], axis), axis, 1)).join("; "),
    );
    if (probe) {
      const place = figure.curves ? [probe.place[0], shareOf(0, figure.y)] : probe.place;
      if (figure.curves)
        painter.stroke(
          [
            [
              [place[0], 0],
              [place[0], 1],
            ],
          ],
          INK,
          1.2,
          DOTTED,
        );
      const colour = data.classes[shown.decide(probe.evidence, probe.row)].colour;
      for (const [width, fill] of [
        [19, INK],
        [13, "#fff"],
        [10, colour],
      ])
        painter.markers([place], width, fill, "none");
    }
    document.querySelector("main").ariaBusy = false;
  }

  function changed() {
    showControls();
    document.querySelector("main").ariaBusy = true;
    if (!waiting) requestAnimationFrame(redraw);
    waiting = true;
  }

  const showControls = addControls(data, state, changed);
  frame.onclick = ({ clientX, clientY }) => {
    const box = frame.getBoundingClientRect(),
      [left, top, width, height] = layout.box,
      zoom = layout.size[0] / box.width;
    const place = [
      ((clientX - box.left) * zoom - left) / width,
      1 - ((clientY - box.top) * zoom - top) / height,
    ];
    state.probe = place.every((share) => share >= 0 && share <= 1) ? place : null;
    changed();
  };
  frame.onkeydown = (event) => {
    const move = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowDown: [0, -1], ArrowUp: [0, 1] }[event.key];
    if (!move && event.key !== "Escape") return;
    const step = event.shiftKey ? 0.1 : 0.01;
    state.probe =
      move && (state.probe?.map((share, axis) => clamp(share + step * move[axis], 0, 1)) ?? [0.5, 0.5]);
    event.preventDefault();
    changed();
  };
  byId("reset").onclick = () => {
    Object.assign(state, initial());
    changed();
  };
  addEventListener("resize", changed);
  changed();
}

unpack(byId("data").textContent).then(start);
