"""The version, and the libraries that the program uses."""

from importlib.metadata import version

from bayescanvas.core.language import tr
from bayescanvas_gui.help.markup import heading, paragraph, table

LICENCES = {
    "Python": "PSF-2.0",
    "Qt, PySide6": "LGPL-3.0",
    "pyqtgraph": "MIT",
    "NumPy": "BSD-3-Clause",
    "SciPy": "BSD-3-Clause",
    "scikit-learn": "BSD-3-Clause",
    "Matplotlib": "Matplotlib License",
    "ContourPy": "BSD-3-Clause",
    "Pillow": "MIT-CMU",
    "msgspec": "BSD-3-Clause",
    "charset-normalizer": "MIT",
    "python-calamine": "MIT",
    "QtAwesome": "MIT",
    "Material Design Icons": "Apache-2.0",
    "DejaVu Sans": "Bitstream Vera License",
}


def about_page() -> str:
    pieces = (
        paragraph(tr("Version {version}", version=version("bayescanvas"))),
        paragraph(
            tr("A canvas for teaching and learning classification with costs and priors. It works offline.")
        ),
        heading(tr("Libraries and their licences")),
        table(LICENCES.items()),
    )
    return "".join(pieces)
