"""Page sizes for export."""

from dataclasses import dataclass, replace

from bayescanvas.core.language import Message, msg
from bayescanvas.plot.description import INK, Axis, Chart, LegendEntry
from bayescanvas.plot.layout.axes import AxesLayout
from bayescanvas.plot.layout.geometry import Box
from bayescanvas.plot.layout.text import SMALL
from bayescanvas.plot.style import Style

PIXELS_PER_INCH = 96


@dataclass(frozen=True)
class PageSize:
    """`inches` is width and height. `scale` and `type_scale` multiply a style's; `dpi` is a PNG's."""

    title: Message
    inches: tuple[float, float]
    scale: float
    type_scale: float
    dpi: float
    caption_lines: int
    margin_inches: float = 0.0

    def styled(self, style: Style) -> Style:
        return replace(style.scaled(self.scale), type_scale=style.type_scale * self.type_scale)

    def content(self) -> Box:
        """The page within its margins."""
        width, height = (PIXELS_PER_INCH * side for side in self.inches)
        least = 0.7 * self.styled(Style()).type_size(SMALL)
        return Box(0, 0, width, height).grown(-max(least, PIXELS_PER_INCH * self.margin_inches))


SIZES = {
    "slide-16-9": PageSize(msg("Slide, 16:9"), (40 / 3, 7.5), 1.4, 1.3, 144, 2),
    "slide-4-3": PageSize(msg("Slide, 4:3"), (10, 7.5), 1.35, 1.3, 160, 2),
    "column": PageSize(msg("Paper column"), (3.5, 3), 0.58, 1.4, 400, 3),
}


def plot_aspect(size: PageSize) -> float:
    """Roughly the width over the height of the axes of a lone chart with one row of legend."""
    chart = Chart(Axis((0, 1)), Axis((0, 1)), legend=(LegendEntry("", INK),))
    frame = AxesLayout(chart, size.content(), size.styled(Style()), lambda text, em, _: 0.66 * em * len(text))
    plot = frame.plot(frame.header())
    return plot.width / plot.height
