from bayescanvas_gui.canvas.tool import Handles
from bayescanvas_gui.drawing.chart_view import Pointer


class PopulationHandles(Handles):
    def is_under(self, pointer: Pointer) -> bool:
        return False
