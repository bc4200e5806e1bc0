"""Writes a blind sheet of comments to label, with its coding guide and its design."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path

from jinja2 import Template

from spacy_impoliteness.corpus.files import Files, Input
from spacy_impoliteness.corpus.outputs import replacing
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.names import FORMULAE, TONE
from spacy_impoliteness.printable import printable
from spacy_impoliteness.report.labelling.designs import (
    DESIGN_SUFFIX,
    GUIDE_SUFFIX,
    DrawnComment,
    SampleDesign,
    text_mark,
)
from spacy_impoliteness.report.labelling.population import SamplingFrame, fetch_drawn
from spacy_impoliteness.report.measures import SCORE, description_of
from spacy_impoliteness.report.rates import csv_lines
from spacy_impoliteness.report.scans import Scanned, open_scan
from spacy_impoliteness.report.study import RateSettings, Study
from spacy_impoliteness.rules.sources import shipped_books

LARGEST_SHEET = 100_000
_LONGEST_CELL = 30_000  # Excel spills a longer one into the next rows.
_MEANINGS = {
    TONE: "The writer objects to the tone, emotion or manner of the person they answer, so as to "
    "brush aside what was said. It need not be rude. A plain insult, comfort, or a remark on a third "
    "person's tone is not tone policing.",
    FORMULAE: "The writer makes at least one of these moves, in whatever words. Plain "
    "disagreement, swearing at no one, and sarcasm by itself don't count.",
}


def write_sample(
    scan: Scanned,
    output: str | Path,
    size: int = 600,
    *,
    seed: int = 0,
    by: str | Sequence[str] = (),
    measures: str | Sequence[str] = (),
    texts: Input | None = None,
    overwrite: bool = False,
) -> SampleDesign:
    """Draws the comments that are most worth labelling, for the `labels` of `rates` and `write_report`.

    Args:
        scan: The output of `impoliteness scan`, or the table of `to_frame` with its texts joined.
        output: A .csv file. The guide and the design go beside it.
        by: Kept columns, whose larger groups each get enough labels for a rate of their own.
        measures: The components, labels or scores to label. By default, tone policing and the formulae.
        texts: The corpus that was scanned, if the scan left out the text.
    """
    path = Path(output).resolve()
    if path.suffix.lower() != ".csv":
        raise ImpolitenessError(f"the sheet is CSV, so end the name of {output} in .csv")
    if not 2 <= size <= LARGEST_SHEET or seed < 0:
        raise ImpolitenessError(f"draw from 2 to {LARGEST_SHEET:,} comments, with a seed of 0 or more")
    outputs = path.with_suffix(DESIGN_SUFFIX), path.with_suffix(GUIDE_SUFFIX), path
    with open_scan(scan) as reader:
        if texts is None and "text" not in reader.columns:
            remedy = "name the corpus with --texts" if reader.paths else "join the column 'text' to it"
            raise ImpolitenessError(f"{reader.name} has no text to label; {remedy}")
        for file in reversed(outputs):
            reader.check_output(file, *(Files.of(texts).found() if texts else ()), overwrite=overwrite)
        frame = SamplingFrame(
            Study(reader, RateSettings(by)), [measures] if isinstance(measures, str) else measures
        )
        strata, drawn = frame.draw(size, seed)
        found = fetch_drawn(reader, set(drawn), texts)
    counts = Counter(drawn.values())
    comments = [
        DrawnComment(*found[row][:2], text_mark(found[row][2]), stratum, strata[stratum] / counts[stratum])
        for row, stratum in drawn.items()
    ]
    study = frame.study
    design = SampleDesign(seed, study.columns, frame.subjects, study.statuses.total(), strata, comments)
    sheet = _sheet(design, (found[row][2] for row in drawn))
    for file, content in zip(outputs, (design.to_bytes(), _guide(study, frame.subjects), sheet), strict=True):
        with replacing(file) as draft:
            draft.write(content)
    return design


def _sheet(design: SampleDesign, texts: Iterable[str]) -> bytes:
    rows = (
        [printable(one.id), printable(text[:_LONGEST_CELL]), *[""] * len(design.measures)]
        for one, text in zip(design.comments, texts, strict=True)
    )
    content = b"".join(csv_lines(chain([["id", "text", *map(printable, design.measures)]], rows)))
    return content if content.isascii() else content.decode().encode("utf-8-sig")  # Or Excel garbles it.


def _guide(study: Study, subjects: list[str]) -> bytes:
    listed, sections = study.measures.listed(), []
    for subject in subjects:
        component, label, _ = next(measure for measure in listed if measure.subject == subject)
        kinds = shipped_books()[subject]["labels"] if subject in shipped_books() else ()
        own = "" if component == SCORE else description_of(component, label)
        meaning = _MEANINGS.get(subject) or own or "Write here what counts, before anyone starts."
        sections.append((subject, meaning, [(kind, description_of(subject, kind)) for kind in kinds]))
    template = Template(Path(__file__).with_name("guide.md").read_text(encoding="utf-8"))
    return printable(template.render(measures=sections)).encode()
