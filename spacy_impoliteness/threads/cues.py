"""Tags that the wording of a post, or its place in the thread, gives away."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from spacy_impoliteness.rules.build import build_rulesets
from spacy_impoliteness.rules.finder import find_all
from spacy_impoliteness.rules.ruleset import Finding, RuleSet
from spacy_impoliteness.rules.sources import Source
from spacy_impoliteness.text.reading import Reading
from spacy_impoliteness.threads.scheme import BOOK, NEGATIVE_TONE
from spacy_impoliteness.threads.turns import Branch, Evidence, Trace, is_word, own_earlier

_BOOKS = (BOOK, "impoliteness_formulae", "tone_policing")
_QUOTE = "<quote>"
_NITPICKED_QUOTES = 3
_LONGEST_BARE_DENIAL = 10
_SHORTEST_REASONED_DENIAL = 15
_REPEATED_TRIGRAMS = 0.5
_REPEATED_CONTENT, _FEWEST_REPEATED_WORDS = 0.8, 5
_DISAGREEING = ("DirectNo", "AgreeBut", "Irrelevance")

_Found = tuple[str, str, int, int]  # A tag, a rule's id and a range of words.


def cue_rulesets(sources: Sequence[Source] = (), disable: Sequence[str] = ()) -> list[RuleSet]:
    return list(build_rulesets(_BOOKS, sources, disable).values())


class CueFinder:
    """Only phrase rules run, so tags don't depend on which parser is installed."""

    def __init__(self, rulesets: Sequence[RuleSet]) -> None:
        self.rulesets = list(rulesets)
        moves = self.rulesets[0]
        labels: dict[str, Any] = moves.book["labels"]
        self.tags = list(dict.fromkeys([*labels, *(rule.info.label for rule in moves.rules)]))
        self._tag_of = {tag: tag for tag in self.tags}
        self._tag_of |= {other: tag for tag in labels for other in labels[tag].get("shown_by", ())}

    def findings(self, reading: Reading) -> list[Finding]:
        return [finding for ruleset in self.rulesets for finding in find_all(ruleset, [reading], None)[0]]

    def cues(self, reading: Reading, findings: list[Finding], trace: Trace, branch: Branch) -> list[Evidence]:
        """In text order."""
        found = list(self._worded(reading, findings, branch))
        found += _from_thread(reading, found, trace, branch)
        found += _from_other_cues(found, findings, trace)
        tags = {tag for tag, *_ in found}
        overruled = {"Convergence"} if tags & {"CounterArgument", *_DISAGREEING} else set()
        cues = []
        for tag, rule, start, end in found:
            if tag not in overruled:
                first, last = reading.char_range(start, end)
                cues.append(Evidence(tag, rule, first, last, reading.text[first:last]))
        cues += (Evidence("Sources", "thread.link", *at, reading.text[slice(*at)]) for at in links(reading))
        return sorted(cues, key=lambda cue: (cue.start, cue.end))

    def _worded(self, reading: Reading, findings: list[Finding], branch: Branch) -> Iterator[_Found]:
        has_agreed = False
        first_word = next((at for at, word in enumerate(reading.words) if is_word(word)), 0)
        for rule, start, end in findings:
            info = rule.info
            if info.certainty != "likely" or info.label not in self._tag_of:
                continue
            if info.subtype == "after_question" and not (branch and branch[0].asks and start == first_word):
                continue
            if info.subtype == "after_agreement" and not has_agreed:
                continue
            if info.subtype != "reason":
                has_agreed |= info.label == "Convergence"
                yield self._tag_of[info.label], info.id, start, end


def links(reading: Reading) -> list[tuple[int, int]]:
    """The characters of each address that stands behind a label, and so is no word for a rule to find."""
    return [(start, end) for kind, start, end in reading.regions if kind == "link"]


def answered_quotes(reading: Reading) -> list[int]:
    """The first line of each quotation that the writer's own words follow."""
    if _QUOTE not in reading.words:
        return []
    kinds = ((at, word == _QUOTE) for at, word in enumerate(reading.words) if word == _QUOTE or is_word(word))
    runs = [next(run) for _, run in groupby(kinds, key=lambda kind: kind[1])]
    return [at for at, is_quote in runs[:-1] if is_quote]


def _repeats(trace: Trace, earlier: Trace) -> bool:
    phrases, words = len(trace.trigrams & earlier.trigrams), len(trace.content & earlier.content)
    return phrases > _REPEATED_TRIGRAMS * len(trace.trigrams) or (
        words >= max(_FEWEST_REPEATED_WORDS, _REPEATED_CONTENT * len(trace.content))
    )


def _own_sentences(reading: Reading) -> list[tuple[int, int]]:
    return [(start, end) for start, end in reading.sentences if any(map(is_word, reading.words[start:end]))]


def _from_thread(reading: Reading, worded: list[_Found], trace: Trace, branch: Branch) -> list[_Found]:
    found: list[_Found] = []
    if len(quotes := answered_quotes(reading)) >= _NITPICKED_QUOTES:
        found += [("Nitpicking", "thread.quote_by_quote", at, at + 1) for at in quotes]
    if not (branch and _own_sentences(reading)):
        return found
    own = own_earlier(trace, branch)
    if repeated := next((earlier for earlier in own if _repeats(trace, earlier)), None):
        closest = max(
            _own_sentences(reading),
            key=lambda at: len(repeated.content.intersection(reading.words[slice(*at)])),
        )
        found.append(("Repetition", "thread.repeats_own_post", *closest))
    if "RequestClarification" in branch[0].tags and any(post.depth == trace.depth - 2 for post in own):
        found.append(("Clarification", "thread.clarifies_on_request", *_own_sentences(reading)[0]))
    if len(branch) > 1 and all(earlier.tags & NEGATIVE_TONE for earlier in branch[:2]):
        negative = [(start, end) for tag, _, start, end in worded if tag in NEGATIVE_TONE]
        found += [("BAD", "thread.third_negative_post", *at) for at in negative[:1]]
    return found


def _from_other_cues(found: list[_Found], findings: list[Finding], trace: Trace) -> list[_Found]:
    """A disagreement is a counter-argument if a reason comes with it, and a bare denial if none does."""
    tags = {tag for tag, *_ in found}
    disagreement = next((cue for cue in found if cue[0] in _DISAGREEING), None)
    if disagreement is None or "CounterArgument" in tags:
        return []
    tag, _, start, end = disagreement
    if trace.length >= _SHORTEST_REASONED_DENIAL or any(f.rule.info.subtype == "reason" for f in findings):
        return [("CounterArgument", "thread.reasoned_disagreement", start, end)]
    is_bare = tag == "DirectNo" and trace.length <= _LONGEST_BARE_DENIAL
    if is_bare and tags.isdisjoint(("Answer", "Sources", "Clarification")):
        return [("NoReasonDisagreement", "thread.bare_denial", start, end)]
    return []
