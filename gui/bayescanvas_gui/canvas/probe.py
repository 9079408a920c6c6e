from bayescanvas_gui.canvas.tool import Handles, Tool
from bayescanvas_gui.drawing.chart_view import Pointer


class ProbeHandle(Handles):
    def is_under(self, pointer: Pointer) -> bool:
        return False


class ProbeTool(Tool):
    edits_points = False
