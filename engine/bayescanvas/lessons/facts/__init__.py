"""Facts: named numbers from the live scene that fill the placeholders in a lesson's text."""

import re

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.problems import Problem
from bayescanvas.lessons.facts import common, fitted, optimal

FACTS = common.FACTS | optimal.FACTS | fitted.FACTS
_NO_VALUE = "–"
_NAME_IN_BRACES = re.compile(r"\{(" + "|".join(FACTS) + r")\}")


def fill_placeholders(text: str, analysis: Analysis | None) -> str:
    """Each fact's name in braces becomes its value, or "…" with no analysis. Other braces stay."""

    def value(match: re.Match[str]) -> str:
        try:
            return (FACTS[match[1]](analysis) or _NO_VALUE) if analysis else "…"
        except (Problem, common.NotApplicableError):
            return _NO_VALUE

    return _NAME_IN_BRACES.sub(value, text)
