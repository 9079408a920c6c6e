"""The random user's folder: files to open, good and bad, and places to save."""

import shutil
from pathlib import Path

import numpy as np

TESTS = Path(__file__).resolve().parents[1]
AWKWARD_NAMES = ("<b>x</b>", "$a_b$", "_x", "=1+1", 'a"b', "&x", "{x}")


def table_text(rows, features, classes, gaps=False, seed=0):
    """Tab-separated normal clouds, one for each of `classes`, under the column names `features`."""
    generator = np.random.default_rng(seed)
    labels = np.arange(rows) % len(classes)
    centres = generator.normal(0, 1.5, (len(classes), len(features)))
    values = (centres[labels] + generator.normal(size=(rows, len(features)))).round(3).astype(str)
    if gaps:
        values[generator.random(values.shape) < 0.05] = ""
    lines = ("\t".join([*row, classes[label]]) for row, label in zip(values.tolist(), labels, strict=True))
    return "\n".join(["\t".join([*features, "class"]), *lines]) + "\n"


TABLES = {
    "plane.tsv": table_text(60, ("x1", "x2"), "AB"),
    "line.tsv": table_text(40, ("x1",), "ABC"),
    "gaps.tsv": table_text(90, "abcde", "PQR", gaps=True),
    "crowd.tsv": table_text(80, "uvw", [f"kind {index}" for index in range(40)]),
    "awkward.tsv": table_text(56, AWKWARD_NAMES[:4], AWKWARD_NAMES),
    "one class.tsv": table_text(5, ("x1", "x2"), "A"),
    "flat.csv": "x1,x2,class\n1,5,A\n1,5,A\n1,5,B\n2,5,B\n",
    "extreme.csv": "x1,x2,class\n1e50,1e-50,A\n3e50,4e-50,A\n2e50,1e-50,A\n-1e50,2e-50,B\n-4e50,3e-50,B\n",
    "words.csv": "size,colour,class\n1,red,A\n2,blue,A\n2,red,A\n4,green,B\n5,blue,B\n3,green,B\n",
    "prose.txt": "Nothing here is a table.\n",
    "empty.csv": "",
}


class Desk:
    def __init__(self, folder):
        self.folder = folder
        shutil.copytree(TESTS / "engine/io/tables/samples", folder, ignore=shutil.ignore_patterns(".*"))
        shutil.copytree(TESTS / "fixtures", folder, dirs_exist_ok=True)
        for name, text in TABLES.items():
            (folder / name).write_text(text, encoding="utf-8")
        for name in ("damaged.bayes", "damaged.bayeslesson", "damaged.png", "damaged.xlsx"):
            (folder / name).write_bytes(b'{"format": 1, "classes": [{"na')

    def to_open(self, random, patterns=("*",)):
        """Mostly of the kind that is asked for."""
        wanted = {path for pattern in patterns for path in self.folder.glob(pattern)}
        paths = wanted if wanted and random.random() < 0.9 else self.folder.iterdir()
        return random.choice(sorted(path for path in paths if not path.name.startswith(".")))

    def to_save(self, random, suffix):
        return self.folder / f"{random.choice(('saved', 'lição 2', 'R&D'))}.{suffix}"
