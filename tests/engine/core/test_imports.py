import re
from pathlib import Path

import bayescanvas


def test_every_import_of_scipy_and_scikit_learn_is_lazy_and_guarded():
    statements = [
        (path.name, match[1], text[: match.start()].rpartition("def ")[2])
        for path in Path(bayescanvas.__file__).parent.rglob("*.py")
        for text in [path.read_text(encoding="utf-8")]
        for match in re.finditer(r"^ *(?:from|import) ((?:scipy|sklearn)\S*)", text, re.MULTILINE)
    ]
    assert statements
    assert [
        (name, module) for name, module, before in statements if f'import_locked("{module}' not in before
    ] == []
