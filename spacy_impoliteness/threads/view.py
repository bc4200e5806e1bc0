"""A page that shows the tagged threads, and where each branch turns sour."""

import heapq
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from textwrap import shorten
from typing import Any

from spacy_impoliteness.components.status import OK
from spacy_impoliteness.corpus.destination import check_destination, output_path
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.report.comments import LONGEST_SHOWN, as_read, shown_findings, shown_text
from spacy_impoliteness.report.page import render_page
from spacy_impoliteness.threads.forest import ROOT
from spacy_impoliteness.threads.output import counted, writing
from spacy_impoliteness.threads.posts import ThreadFile, Threads, open_threads
from spacy_impoliteness.threads.scheme import CATEGORIES, TAGS
from spacy_impoliteness.threads.tagger import ThreadTagger, Visit
from spacy_impoliteness.threads.warning import WINDOW

DEFAULT_THREADS, DEFAULT_POSTS = 50, 300
_ASSETS = Path(__file__).parent / "assets"
_HOSTILE = ("Aggressive", "Ridicule", "BAD")
_SOUR, _FORECAST, _CALM = "sour", "forecast", "calm"
_TITLE = 90


def _mood(visit: Visit) -> str:
    """A tag tells what a post is. The warning only tells what may follow it."""
    if any(tag in _HOSTILE for tag in visit.tagged.tags):
        return _SOUR
    return _FORECAST if visit.tagged.deteriorating else _CALM


def _trees(visits: Iterable[Visit]) -> Iterator[list[Visit]]:
    tree: list[Visit] = []
    for visit in visits:
        if tree and not visit.depth:
            yield tree
            tree = []
        tree.append(visit)
    if tree:
        yield tree


def _post(threads: Threads, visit: Visit, turns: bool) -> dict[str, Any]:
    tagged = visit.tagged
    text = (visit.comment.text or "") if tagged.status == OK else ""
    cues = [tagged.evidence[place] for place in shown_findings([cue.tag for cue in tagged.evidence])]
    return {
        "number": visit.number,
        "parent": threads.forest.parents[visit.number],
        "id": tagged.id,
        "author": threads.post(visit.comment).author,
        "depth": visit.depth,
        "segments": shown_text(text, [(cue.start, cue.end) for cue in cues]),
        "isCut": len(text) > LONGEST_SHOWN,
        "cues": [[cue.tag, cue.rule] for cue in cues],
        "tags": tagged.tags,
        "risk": tagged.risk,
        "mood": _mood(visit),
        "turns": turns,
        "status": tagged.status,
    }


def _thread(threads: Threads, tree: list[Visit], most_posts: int) -> dict[str, Any]:
    """Of a large tree, the sour posts and those that lead to them are shown first."""
    parents = threads.forest.parents
    moods = {visit.number: _mood(visit) for visit in tree}
    sour, forecast = ([number for number in moods if moods[number] == mood] for mood in (_SOUR, _FORECAST))
    turning = [number for number in sour if moods.get(parents[number]) != _SOUR]
    warned = [number for number in forecast if moods.get(parents[number], _CALM) == _CALM]
    firsts, wanted = {*turning, *warned}, [tree[0].number]
    for number in (*turning, *warned, *sour, *forecast):
        for _ in range(WINDOW):
            wanted.append(number)
            number = number if parents[number] == ROOT else parents[number]
    shown = set(list(dict.fromkeys([*wanted, *(visit.number for visit in tree)]))[:most_posts])
    opening = as_read(next((visit.comment.text or "" for visit in tree if visit.tagged.status == OK), ""))
    return {
        "key": str(tree[0].number + 1),
        "title": shorten(opening[: 2 * _TITLE], _TITLE, placeholder="…").removeprefix("…")
        or opening[:_TITLE],
        "size": len(tree),
        "turns": len(turning),
        "forecasts": len(warned),
        "posts": [_post(threads, visit, visit.number in firsts) for visit in tree if visit.number in shown],
    }


def write_view(
    source: ThreadFile,
    output: str | Path,
    tagger: ThreadTagger,
    *,
    most_threads: int = DEFAULT_THREADS,
    most_posts: int = DEFAULT_POSTS,
    overwrite: bool = False,
) -> Counter[str]:
    """Shows the threads with the most sour posts. Returns the number of posts with each status."""
    path = output_path(output)
    if path and path.suffix.lower() not in (".html", ".htm", ""):
        raise ImpolitenessError(f"the output is a page, so end the name of {output} in .html")
    check_destination(source.path, path, overwrite=overwrite)
    statuses: Counter[str] = Counter()
    worst_moods: Counter[str] = Counter()

    def sourness(tree: list[Visit]) -> tuple[int, int, int]:
        moods = Counter(map(_mood, tree))
        worst_moods[next(mood for mood in (_SOUR, _FORECAST, _CALM) if moods[mood])] += 1
        return moods[_SOUR], moods[_FORECAST], len(tree)

    with open_threads(source) as threads:
        trees = _trees(counted(tagger.walk(threads), statuses))
        sourest = heapq.nlargest(most_threads, trees, key=sourness)
        data = {
            "posts": statuses.total(),
            "threadCount": worst_moods.total(),
            "sourCount": worst_moods[_SOUR],
            "forecastCount": worst_moods[_FORECAST],
            "hostile": _HOSTILE,
            "threads": [_thread(threads, tree, most_posts) for tree in sourest],
            "trained": tagger.model is not None,
            "descriptions": [(tag.name, tag.description) for tag in TAGS.values()],
            "legend": list({CATEGORIES[tag.category]: tag.colour for tag in TAGS.values()}.items()),
        }
    page = render_page(
        f"Threads in {Path(threads.name).name}",
        data,
        body=_ASSETS / "view.html",
        scripts=[_ASSETS / "view.js"],
        styles=[_ASSETS / "view.css"],
    )
    with writing(path) as file:
        file.write(page.encode())
    return statuses
