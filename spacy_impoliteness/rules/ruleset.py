"""The compiled rules of one book, and the search for them in a text."""

import hashlib
import json
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from operator import attrgetter, itemgetter
from typing import NamedTuple

from spacy_impoliteness.errors import RuleError
from spacy_impoliteness.rules.alphabet import Alphabet
from spacy_impoliteness.rules.guards import QUOTATION, QUOTED, Cue
from spacy_impoliteness.rules.index import AnchorFinder, AnchorIndex
from spacy_impoliteness.rules.parses import Parse
from spacy_impoliteness.rules.patterns import Objection, ParsedPattern, Pattern, parse_patterns
from spacy_impoliteness.rules.schema import Rule, RuleFile, WrittenCue, blaming, check_file, names_id
from spacy_impoliteness.rules.sentences import Sentence, Sentences, SentenceShapes
from spacy_impoliteness.rules.sources import Book, Source, home_of, shipped_books
from spacy_impoliteness.rules.syntax import MENTION, Node, PhraseParser, did_you_mean
from spacy_impoliteness.rules.trees import LONGEST_PARSED_SENTENCE, TreePattern, parsed_doc
from spacy_impoliteness.text.reading import Reading
from spacy_impoliteness.text.words import CLAUSE_BREAKS

_NEARBY = 2  # Sentences on each side.
_OPENERS = CLAUSE_BREAKS | MENTION.words
_DECISIVE = attrgetter(
    "info.id",
    "info.label",
    "info.certainty",
    "phrase",
    "tree",
    "tagged",
    "when",
    "unless",
    "unless_tree",
    "ignore",
)


class Finding(NamedTuple):
    """A rule's match on `reading.words[start:end]`."""

    rule: Rule
    start: int
    end: int


class Match(NamedTuple):
    """One pattern's match, which is a finding if nothing objects and no other finding hides it."""

    pattern: Pattern
    start: int
    end: int
    objections: list[Objection]
    sentence: Sentence  # As the pattern saw it.
    at: int  # Where in that the pattern starts, which may be before its span.

    @property
    def rule(self) -> Rule:
        return self.pattern.rule

    @property
    def finding(self) -> Finding:
        return Finding(self.pattern.rule, self.start, self.end)


class Candidate(NamedTuple):
    """A sentence that needs a parse: `patterns` could match it, or a tree could reject a `doubted` match."""

    start: int
    end: int
    codes: str
    words: tuple[str, ...]
    patterns: list[Pattern]
    doubted: list[Match]


class RuleSet:
    """Never changes once built, so pipelines may share one."""

    def __init__(self, name: str, book: Book, sources: Sequence[Source], disable: Sequence[str] = ()) -> None:
        self.name = name
        self.book = book
        self.sources = list(sources)
        self.disable = list(disable)
        files = [check_file(*source) for source in sources]
        self.lists = merge_lists(files, name)
        rules = own_rules(name, files)
        check_disable(disable, rules, book.get("retired", ()))
        disable = [*disable, *(entry for file in files for entry in file.disable)]
        self.rules = [rule for rule in rules if not any(map(rule.is_named_by, disable))]
        self._by_sentence = book["span"] == "sentence"
        self._yields = {
            label: about["yields_to"] for label, about in book["labels"].items() if "yields_to" in about
        }
        # A disabled rule still runs where its words would otherwise fall to another and get a wrong label.
        taking = set(disable) if self._by_sentence else set().union(*self._yields.values())
        self._muted = {rule for rule in rules if rule.info.label in taking}.difference(self.rules)
        running = self._muted.union(self.rules)
        self._rank = {rule: rank for rank, rule in enumerate(rules) if rule in running}

        parser = PhraseParser(self.lists)
        guards = (guard for file in files if file.component in ("", name) for guard in file.guards.items())
        self.cues = [cue for guard, cues in guards if guard in book["guards"] for cue in cues]
        self._cue_phrases = [_parse_cue(cue, parser) for cue in self.cues]
        parsed = [pattern for rule in self._rank for pattern in self._parse(rule, parser, files)]
        self._shapes = SentenceShapes(parser, list(self.lists))
        self._used_lists = parser.used_lists
        nodes = [node for pattern in parsed for node in pattern.nodes]
        nodes += [node for pattern in parsed for tree in pattern.trees for node in tree.nodes]
        nodes += [node for phrases in self._cue_phrases for node in phrases.values()]
        self.alphabet = Alphabet(nodes + self._shapes.nodes)
        self._sentences = Sentences(self._shapes, self.alphabet)
        self._mention = self.alphabet.codes(MENTION.words)
        self._group_namers: dict[Pattern, bool] = {}
        finder = AnchorFinder(self.alphabet)
        self.patterns = []
        for pattern in parsed:
            with blaming(f"{pattern.rule.file}: rule {pattern.rule.info.id}"):
                self.patterns.append(Pattern(pattern, self.alphabet, finder))
        self._index = AnchorIndex([finder.anchors(pattern.required) for pattern in parsed])
        self._is_compiled = False
        self.needs_parse = any(pattern.trees for pattern in parsed)

    def _parse(self, rule: Rule, parser: PhraseParser, files: list[RuleFile]) -> list[ParsedPattern]:
        with blaming(f"{rule.file}: rule {rule.info.id}"):
            guards = [name for book in shipped_books().values() for name in book["guards"]]
            guards += (name for file in files for name in file.guards)
            for name in set(rule.ignore) - set(guards):
                raise RuleError(f"there is no guard {name!r} to ignore{did_you_mean(name, guards)}")
            return parse_patterns(rule, parser)

    @cached_property
    def _cues(self) -> list[Cue]:
        return [Cue(*cue, self.alphabet) for cue in zip(self.cues, self._cue_phrases, strict=True)]

    @cached_property
    def digest(self) -> str:
        """Changes with anything in the files that can change a finding, but not with examples or wording."""
        rules = list(map(_DECISIVE, self._rank))
        lists = {name: sorted(self.lists[name]) for name in self._used_lists}
        cues = [(cue.guard, cue.phrases) for cue in self.cues]
        muted = sorted(rule.info.id for rule in self._muted)
        content = [self.book["span"], self.book["guards"], self._yields, rules, lists, cues, muted]
        return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:12]

    def compile(self) -> None:
        """Does now what would otherwise wait for the first text that needs it."""
        if not self._is_compiled:
            for pattern in self.patterns:
                pattern.compile()
            for cue in self._cues:
                cue.compile()
            self._is_compiled = True

    def search(
        self, reading: Reading, *, exhaustive: bool = False, thorough: bool = False
    ) -> tuple[list[Match], list[Candidate]]:
        """Phrase matches, and the sentences worth parsing.

        `exhaustive` bypasses the index. `thorough` keeps the dropped matches, with all their objections.
        """
        matches: list[Match] = []
        candidates: list[Candidate] = []
        encoded = self.alphabet.encode(reading.words)
        patterns, worth_trying = self.patterns, self._index.candidates
        numbers: Sequence[int]
        tries: list[tuple[Sentence, Sequence[int]]] = []
        for start, end in reading.sentences:
            codes = encoded[start:end]
            if numbers := range(len(patterns)) if exhaustive else worth_trying(codes):
                tries.append(((codes, range(start, end + 1)), numbers))
        if reading.sentences and not self._by_sentence and self._sentences.may_have_staccato(encoded):
            for run in self._sentences.staccato(encoded):
                tries.append((run, range(len(patterns)) if exhaustive else worth_trying(run[0])))
        for whole, numbers in tries:
            codes, places = whole
            short = self._sentences.with_groups_as_words(whole) if self._sentences.has_group(codes) else whole
            has_name = codes[0] == self._mention
            waiting, doubted = [], []
            for number in numbers:
                pattern = patterns[number]
                if pattern.on_parse:
                    if (exhaustive and thorough) or pattern.applies_to(codes):
                        waiting.append(pattern)
                    continue
                seen = whole if short is whole or self._names_a_group(pattern) else short
                regex, words = pattern.regex, seen[0]
                fits = regex.match(words) if pattern.opens_sentence and not has_name else regex.search(words)
                if fits and (thorough or pattern.applies_to(words)):
                    found = self._judge(pattern, pattern.find_phrase(words), reading, seen, thorough)
                    matches += found
                    if pattern.unless_trees:
                        doubted += found
                    elif found and self._by_sentence and not thorough:
                        break
            # A staccato run has no parse of its own.
            if (waiting or doubted) and len(codes) <= LONGEST_PARSED_SENTENCE and isinstance(places, range):
                normal = self.undisguised(reading, places[0], places[-1])
                trees = (tree for match in doubted for tree in match.pattern.unless_trees.values())
                if waiting or any(tree.may_match(normal) for tree in trees):
                    candidates.append(Candidate(places[0], places[-1], codes, normal, waiting, doubted))
        return matches, candidates

    def undisguised(self, reading: Reading, start: int, end: int) -> tuple[str, ...]:
        """The words that the parser gets."""
        return tuple(map(self.alphabet.resolve, reading.words[start:end]))

    def _names_a_group(self, pattern: Pattern) -> bool:
        if pattern not in self._group_namers:
            self._group_namers[pattern] = self._shapes.names_a_group(*pattern.nodes)
        return self._group_namers[pattern]

    def search_parse(
        self, reading: Reading, candidate: Candidate, parse: Parse, *, thorough: bool = False
    ) -> list[Match]:
        """The matches that need the parse. Those that a tree rejects get its objection, the doubted too."""
        parsed = parsed_doc(candidate.words, parse, self.alphabet)
        sentence = candidate.codes, range(candidate.start, candidate.end + 1)
        matches = []
        for pattern in candidate.patterns:
            assert pattern.on_parse
            spans = ((start, end, start) for start, end in pattern.on_parse.find(parsed))
            matches += self._judge(pattern, spans, reading, sentence, thorough)
        first_tokens: dict[TreePattern, set[int]] = {}
        for match in (*candidate.doubted, *matches):
            for objection, tree in match.pattern.unless_trees.items():
                if tree not in first_tokens:
                    first_tokens[tree] = {candidate.start + way[0] for way in tree.tokens(parsed)}
                if not first_tokens[tree].isdisjoint(range(match.start, match.end)):
                    match.objections.append(objection)
        return matches

    def _judge(
        self,
        pattern: Pattern,
        spans: Iterable[tuple[int, int, int]],
        reading: Reading,
        sentence: Sentence,
        thorough: bool,
    ) -> list[Match]:
        codes, places = sentence
        ignored = pattern.rule.ignore
        heeds_quotation = QUOTATION in self.book["guards"] and QUOTATION not in ignored
        is_near = partial(self._is_near, reading, places[0])
        to_all = list(pattern.objections(codes)) if thorough else []
        matches = []
        for start, end, at in spans:
            objections = to_all.copy()
            if heeds_quotation and reading.is_quoted(places[start], places[end]):
                objections.append(QUOTED)
            for cue in self._cues:
                if objections and not thorough:
                    break
                if cue.guard not in ignored and cue.holds(codes, start, end, pattern, is_near):
                    objections.append(cue.objection)
            if objections and not thorough:
                continue
            if not self._by_sentence:
                matches.append(Match(pattern, places[start], places[end], objections, sentence, at))
                continue
            matches.append(Match(pattern, _first_word(reading, places), places[-1], objections, sentence, at))
            if not objections:
                break
        return matches

    def _is_near(self, reading: Reading, word: int, phrase: re.Pattern[str]) -> bool:
        """Whether a phrase is in or around a word's sentence. Remembered, since one may hold many matches."""
        at = bisect_right(reading.sentences, word, key=itemgetter(1))
        if (key := (self.digest, phrase, at)) not in reading.memo:
            near = reading.sentences[max(at - _NEARBY, 0) : at + _NEARBY + 1]
            encoded = (self.alphabet.encode(reading.words[start:end]) for start, end in near)
            reading.memo[key] = any(map(phrase.search, encoded))
        return bool(reading.memo[key])

    def resolve(self, findings: list[Finding]) -> list[Finding]:
        """One finding per label for a stretch of text, in text order: the likelier, then the longer."""
        if len(findings) < 2 and not self._muted:
            return findings
        kept = [finding for finding, rival in self.rivals(findings) if rival is None]
        return sorted(kept, key=lambda finding: (finding.start, finding.end, self._rank[finding.rule]))

    def rivals(self, findings: list[Finding]) -> Iterator[tuple[Finding, Finding | None]]:
        """Each finding of a rule that is on, with the one that hides it, if any does."""

        def priority(finding: Finding) -> tuple[int, ...]:
            rule, start, end = finding
            if self._by_sentence:
                return (self._rank[rule],)
            return rule in self._muted, rule.info.certainty != "likely", start - end, self._rank[rule], start

        claimed: dict[str, dict[int, Finding]] = defaultdict(dict)
        for finding in findings if self._yields else ():
            claimed[finding.rule.info.label] |= dict.fromkeys(range(finding.start, finding.end), finding)
        taken: dict[str, dict[int, Finding]] = defaultdict(dict)
        for finding in sorted(findings, key=priority):
            label, words = finding.rule.info.label, range(finding.start, finding.end)
            own = taken["" if self._by_sentence else label]
            owners = own, *(claimed[other] for other in self._yields.get(label, ()))
            rival = next((owner[word] for owner in owners for word in words if word in owner), None)
            if rival is None:
                own |= dict.fromkeys(words, finding)
            if finding.rule not in self._muted:
                yield finding, rival


def _first_word(reading: Reading, places: Sequence[int]) -> int:
    """Skips the marks and the name that open a sentence, where words follow."""
    return next((at for at in places[:-1] if reading.words[at] not in _OPENERS), places[0])


def merge_lists(files: Iterable[RuleFile], component: str = "") -> dict[str, list[str]]:
    """A list that is named again is extended. A file for one component keeps its lists from the others."""
    lists: dict[str, list[str]] = defaultdict(list)
    for file in files:
        if file.component in ("", component):
            for name, entries in file.lists.items():
                lists[name] += entries
    return dict(lists)


def every_list(sources: Iterable[Source]) -> dict[str, list[str]]:
    """The lists of all components, for looking one up."""
    return merge_lists(replace(check_file(*source), component="") for source in sources)


def own_rules(name: str, files: Iterable[RuleFile]) -> list[Rule]:
    rules: dict[str, Rule] = {}
    for rule in (rule for file in files for rule in file.rules if home_of(rule) in (name, None)):
        if (earlier := rules.setdefault(rule.info.id, rule)) is not rule:
            raise RuleError(f"{rule.file}: rule {rule.info.id}: the id is already used in {earlier.file}")
    return list(rules.values())


def check_disable(disable: Sequence[str], rules: Sequence[Rule], retired: Sequence[str]) -> None:
    for name in disable:
        if not any(rule.is_named_by(name) for rule in rules) and not any(
            names_id(name, id_) for id_ in retired
        ):
            known = sorted({known for rule in rules for known in (rule.info.id, rule.info.label)})
            raise RuleError(
                f"can't disable {name!r}: no rule has that id or label{did_you_mean(name, known)}"
            )


def _parse_cue(cue: WrittenCue, parser: PhraseParser) -> dict[str, Node]:
    with blaming(f"{cue.file}: guard {cue.guard}"):
        return {place: parser.parse(phrase) for place, phrase in cue.phrases.items()}
