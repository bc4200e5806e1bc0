"""Writes an evaluation of rules as plain text."""

from collections.abc import Iterator, Mapping, Sequence

from spacy_impoliteness.cli.terminal import quoted
from spacy_impoliteness.training.intervals import PrecisionRecall
from spacy_impoliteness.training.rule_evaluation.results import Mistake, RuleEvaluation

_EXCERPT = 300
_HEADINGS = ("flagged", "positives", "precision", "recall", "F1")


def evaluation_lines(result: RuleEvaluation, shown_errors: int) -> Iterator[str]:
    yield f"{result.component} on {result.texts:,} texts, with 95% intervals"
    if result.meanings:
        yield "Labels: " + ", ".join(f"{quoted(value)} is {kind}" for value, kind in result.meanings.items())
    if result.skipped:
        yield "Left out: " + ", ".join(f"{count:,} {reason}" for reason, count in result.skipped.items())
    if result.parse == "off":
        yield "Tree rules were off."
    totals = {"any span": result.overall} | ({"right label (micro)": result.micro} if result.micro else {})
    if result.spans:
        totals |= {"spans that overlap": result.spans.overlapping, "exact spans": result.spans.exact}
    parts = {"By value": result.by_value, "By label": result.by_label, "By rule": result.by_rule}
    yield from _tables({"Overall": totals, **parts})
    if result.spans and result.spans.shared:
        yield f"\nSpans that overlap share {result.spans.shared:.0%} of their union, on average."
    yield from _mistakes("False alarms", "labelled", result.false_alarms, shown_errors)
    yield from _mistakes("Misses", "expected", result.misses, shown_errors)


def _tables(tables: Mapping[str, Mapping[str, PrecisionRecall]]) -> Iterator[str]:
    rows: list[Sequence[str]] = []
    for title, table in tables.items():
        rows += [("",) * (len(_HEADINGS) + 1), (title, *_HEADINGS)] if table else []
        for name, scores in table.items():
            figures = (str(figure or "-") for figure in (scores.precision, scores.recall, scores.f1))
            rows.append((f"  {name}", f"{scores.flagged:,}", f"{scores.positives:,}", *figures))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(map(str.ljust, row, widths, strict=True)).rstrip()


def _mistakes(title: str, verb: str, mistakes: Sequence[Mistake], shown: int) -> Iterator[str]:
    more = f" (the first {shown}; --errors shows more)" if len(mistakes) > shown else ""
    yield f"\n{title}: {len(mistakes):,}{more}"
    for mistake in mistakes[:shown]:
        yield f"  line {mistake.row}, {verb} {quoted('|'.join(mistake.expected))}: {_excerpt(mistake)}"
        for hit in mistake.spans:
            yield f"    {hit.label} {quoted(mistake.text[hit.start : hit.end])} ({hit.certainty}, {hit.rule})"


def _excerpt(mistake: Mistake) -> str:
    """Of a long text, the part around its first span."""
    text = mistake.text
    start = max(0, min(mistake.spans[0].start - _EXCERPT // 3, len(text) - _EXCERPT)) if mistake.spans else 0
    end = start + _EXCERPT
    return quoted("..." * (start > 0) + text[start:end] + "..." * (end < len(text)))
