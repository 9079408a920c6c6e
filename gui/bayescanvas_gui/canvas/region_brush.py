from bayescanvas_gui.canvas.tool import Tool


class RegionBrush(Tool):
    edits_points = False
