"""The features that only the thread tagger has: openings, connectives, word categories, cues and shape."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import exp, log1p, sqrt

from spacy_impoliteness.models.matrices import key_of
from spacy_impoliteness.rules.ruleset import Finding
from spacy_impoliteness.text.reading import Reading
from spacy_impoliteness.threads.cues import answered_quotes, links
from spacy_impoliteness.threads.turns import Branch, Trace, own_earlier

CONNECTIVES, CATEGORIES = "connectives_", "talk_"
CUE = "cue:"
_COUNTED_MARKS = ("<?>", "<!>", "<quote>", "<number>", "<...>", "<bracket>", "<:>")
_SMOOTHING_WORDS = 10
# Many tags are likeliest at some length, which a straight line can't say. Each bump is a log of words.
_LENGTH_BUMPS = (1.0, 1.7, 2.4, 3.1, 3.8, 4.5, 5.2, 5.9)


class ThreadFeatures:
    """Each feature's name starts with its family: opening, connective, category, rule, cue or shape."""

    def __init__(self, lists: Mapping[str, Sequence[str]]) -> None:
        self._starting: dict[str, list[tuple[list[str], str]]] = defaultdict(list)
        for name, entries in lists.items():
            if name.startswith((CONNECTIVES, CATEGORIES)):
                for words in filter(None, (Reading(entry).words for entry in entries)):
                    self._starting[words[0]].append((words, name))
        for entries_of_word in self._starting.values():
            entries_of_word.sort(key=lambda entry: -len(entry[0]))

    def of(self, reading: Reading, findings: list[Finding], trace: Trace, branch: Branch) -> dict[str, float]:
        features = self._listed(reading.words) | _openings(reading)
        features |= {f"shape:{name}": float(value) for name, value in _shape(reading, trace, branch).items()}
        for rule, _, _ in findings:
            features[f"rule:{rule.info.id}"] = features[f"rule:{rule.info.id.partition('.')[0]}"] = 1.0
        return features | {CUE + tag: 1.0 for tag in trace.tags}

    def _listed(self, words: list[str]) -> dict[str, float]:
        categories: Counter[str] = Counter()
        senses, connective_ends = [], 0
        for at, word in enumerate(words):
            for entry, name in self._starting.get(word, ()):
                if words[at : at + len(entry)] != entry:
                    continue
                if name.startswith(CATEGORIES):
                    categories[name] += 1
                elif at >= connective_ends:
                    senses.append(name.removeprefix(CONNECTIVES))
                    connective_ends = at + len(entry)
        connectives = Counter([*senses, *map(" ".join, pairwise(senses))])
        size = len(words) + _SMOOTHING_WORDS
        return {
            f"{family}:{name}": sqrt(count / size)
            for family, counts in (("category", categories), ("connective", connectives))
            for name, count in counts.items()
        }


def _openings(reading: Reading) -> dict[str, float]:
    """How its statements and its questions start. Named by a hash, so that a model holds no words."""
    words = reading.words
    starts = (
        f"{words[at : min(at + n, end)]}{words[end - 1] == '<?>'}"
        for at, end in reading.sentences
        for n in (1, 2)
    )
    names = dict.fromkeys(f"opening:{key_of(start)}" for start in starts)
    return dict.fromkeys(names, (len(names) + 2) ** -0.5)


def _shared(own: frozenset[object], others: Sequence[frozenset[object]]) -> float:
    return max((len(own & other) for other in others), default=0) / (len(own) + _SMOOTHING_WORDS)


def _shape(reading: Reading, trace: Trace, branch: Branch) -> dict[str, float]:
    words, length = reading.words, log1p(trace.length)
    own = own_earlier(trace, branch)
    return {
        "length": length,
        **{f"length_near_{centre}": exp(-((length - centre) ** 2)) for centre in _LENGTH_BUMPS},
        "unpunctuated": not {"<.>", "<?>", "<!>"} & set(words),
        "ends_asking": words[-1:] == ["<?>"],
        "share_of_questions": words.count("<?>") / max(len(reading.sentences), 1),
        "answered_quotes": log1p(len(answered_quotes(reading))),
        "quotation_marks": log1p(sum(map(reading.own_text.count, ('"', "“", "”", "''")))),
        **{mark: log1p(words.count(mark)) for mark in _COUNTED_MARKS},
        "<url>": log1p(words.count("<url>") + len(links(reading))),
        "opens_branch": not branch,
        "first_reply": trace.depth == 1,
        "depth": log1p(min(trace.depth, 100)),
        "parent_asks": bool(branch) and branch[0].asks,
        "parent_length": log1p(branch[0].length) if branch else 0,
        "returns": bool(own),
        "words_of_parent": _shared(trace.content, [post.content for post in branch[:1]]),
        "words_of_own": _shared(trace.content, [post.content for post in own]),
        "phrases_of_own": _shared(trace.trigrams, [post.trigrams for post in own]),
        "words_of_branch": _shared(trace.content, [frozenset().union(*(post.content for post in branch))]),
    }
