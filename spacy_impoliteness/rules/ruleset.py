"""The compiled rules of one book, and the search for them in a text."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from spacy_impoliteness.errors import RuleError
from spacy_impoliteness.rules.alphabet import Alphabet
from spacy_impoliteness.rules.guards import QUOTATION, Cue
from spacy_impoliteness.rules.index import AnchorFinder, AnchorIndex
from spacy_impoliteness.rules.parses import Parse
from spacy_impoliteness.rules.patterns import ParsedPattern, Pattern, parse_patterns, parse_phrase
from spacy_impoliteness.rules.schema import Rule, RuleFile, blaming, check_file
from spacy_impoliteness.rules.sentences import Sentence, Sentences, SentenceShapes
from spacy_impoliteness.rules.sources import Book, Source, home_of
from spacy_impoliteness.rules.syntax import Node, PhraseParser, did_you_mean
from spacy_impoliteness.rules.trees import LONGEST_PARSED_SENTENCE, parsed_doc
from spacy_impoliteness.text.reading import Reading
from spacy_impoliteness.text.words import CLAUSE_BREAKS


class Finding(NamedTuple):
    """A rule's match on `reading.words[start:end]`."""

    rule: Rule
    start: int
    end: int


class Candidate(NamedTuple):
    """A sentence that patterns could match once it is parsed."""

    start: int
    end: int
    codes: str
    words: tuple[str, ...]
    patterns: list[Pattern]


class RuleSet:
    """Never changes once built, so pipelines may share one."""

    def __init__(self, name: str, book: Book, sources: Sequence[Source], disable: Sequence[str] = ()) -> None:
        self.name = name
        self.book = book
        self.sources = list(sources)
        self.disable = list(disable)
        files = [check_file(*source) for source in sources]
        self.lists = merge_lists(files)
        rules = own_rules(name, files)
        check_disable(disable, rules)
        self.rules = [rule for rule in rules if not any(map(rule.is_named_by, disable))]
        # Where the first rule takes the sentence, a disabled label must still take it, or the sentence
        # would fall to a later rule and get a wrong label.
        self._muted = {rule for rule in rules if book["span"] == "sentence" and rule.info.label in disable}
        running = self._muted.union(self.rules)
        self._rank = {rule: rank for rank, rule in enumerate(rules) if rule in running}

        parser = PhraseParser(self.lists)
        self._guards = _parse_guards(files, book["guards"], parser)
        parsed = [pattern for rule in self._rank for pattern in self._parse(rule, parser, files)]
        self._shapes = SentenceShapes(parser, list(self.lists))
        self._used_lists = parser.used_lists
        guard_nodes = [node for cues in self._guards.values() for cue in cues for node in cue.values()]
        rule_nodes = [node for pattern in parsed for node in pattern.nodes]
        self._alphabet = Alphabet(rule_nodes + guard_nodes + self._shapes.nodes)
        self._sentences = Sentences(self._shapes, self._alphabet)
        self._group_namers: dict[Pattern, bool] = {}
        finder = AnchorFinder(self._alphabet)
        self._patterns = []
        for pattern in parsed:
            with blaming(f"{pattern.rule.file}: rule {pattern.rule.info.id}"):
                self._patterns.append(Pattern(pattern, self._alphabet, finder))
        self._index = AnchorIndex([finder.anchors(pattern.required) for pattern in parsed])
        self._is_compiled = False
        self.needs_parse = any(pattern.on_parse for pattern in parsed)

    def _parse(self, rule: Rule, parser: PhraseParser, files: list[RuleFile]) -> list[ParsedPattern]:
        with blaming(f"{rule.file}: rule {rule.info.id}"):
            guards = [QUOTATION, *(name for file in files for name in file.guards)]
            for name in set(rule.ignore) - set(guards):
                raise RuleError(f"there is no guard {name!r} to ignore{did_you_mean(name, guards)}")
            return parse_patterns(rule, parser)

    @cached_property
    def _cues(self) -> list[tuple[str, Cue]]:
        return [(name, Cue(cue, self._alphabet)) for name, cues in self._guards.items() for cue in cues]

    @cached_property
    def digest(self) -> str:
        """Changes with anything in the files that can change a finding, but not with examples or wording."""
        rules = [
            (
                r.info.id,
                r.info.label,
                r.info.certainty,
                r.phrase,
                r.tree,
                r.tagged,
                r.when,
                r.unless,
                r.ignore,
            )
            for r in self.rules
        ]
        lists = {name: sorted(self.lists[name]) for name in self._used_lists}
        guards = [check_file(*source).guards for source in self.sources]
        content = [self.book["span"], self.book["guards"], rules, lists, list(filter(None, guards))]
        content += sorted(rule.info.id for rule in self._muted)
        return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:12]

    def compile(self) -> None:
        """Does now what would otherwise wait for the first text that needs it."""
        if not self._is_compiled:
            for pattern in self._patterns:
                pattern.compile()
            _ = self._cues
            self._is_compiled = True

    def search(self, reading: Reading, *, exhaustive: bool = False) -> tuple[list[Finding], list[Candidate]]:
        """Phrase matches, and the sentences worth parsing. `exhaustive` bypasses the index, to test it."""
        findings: list[Finding] = []
        candidates: list[Candidate] = []
        encoded, patterns = self._alphabet.encode(reading.words), self._patterns
        first_only = self.book["span"] == "sentence"
        sentences: list[Sentence] = []
        for start, end in reading.sentences:
            sentences.append((encoded[start:end], range(start, end + 1)))
        if not first_only and self._sentences.may_have_staccato(encoded):
            sentences += self._sentences.staccato(encoded)
        has_group = self._sentences.has_group(encoded)
        for whole in sentences:
            codes, places = whole
            numbers = range(len(patterns)) if exhaustive else self._index.candidates(codes)
            if not numbers:
                continue
            short = self._sentences.with_groups_as_words(whole) if has_group else whole
            waiting = []
            for number in numbers:
                pattern = patterns[number]
                if pattern.on_parse:
                    if len(codes) <= LONGEST_PARSED_SENTENCE and pattern.applies_to(codes):
                        waiting.append(pattern)
                    continue
                seen = whole if short is whole or self._names_a_group(pattern) else short
                if pattern.regex.search(seen[0]) and pattern.applies_to(seen[0]):
                    found = self._unguarded(pattern, pattern.find_phrase(seen[0]), reading, seen)
                    findings += found
                    if found and first_only:
                        break
            if waiting and isinstance(places, range):  # A staccato run has no parse of its own.
                words = tuple(map(self._alphabet.resolve, reading.words[places[0] : places[-1]]))
                candidates.append(Candidate(places[0], places[-1], codes, words, waiting))
        return findings, candidates

    def _names_a_group(self, pattern: Pattern) -> bool:
        if pattern not in self._group_namers:
            self._group_namers[pattern] = self._shapes.names_a_group(*pattern.nodes)
        return self._group_namers[pattern]

    def search_parse(self, reading: Reading, candidate: Candidate, parse: Parse) -> list[Finding]:
        parsed = parsed_doc(candidate.words, parse, self._alphabet)
        sentence = candidate.codes, range(candidate.start, candidate.end + 1)
        return [
            finding
            for pattern in candidate.patterns
            if pattern.on_parse
            for finding in self._unguarded(pattern, pattern.on_parse.find(parsed), reading, sentence)
        ]

    def _unguarded(
        self, pattern: Pattern, matches: Iterable[tuple[int, int]], reading: Reading, sentence: Sentence
    ) -> list[Finding]:
        codes, places = sentence
        ignored = pattern.rule.ignore
        heeds_quotation = QUOTATION in self.book["guards"] and QUOTATION not in ignored
        findings = []
        for start, end in matches:
            if heeds_quotation and reading.is_quoted(places[start], places[end]):
                continue
            for name, cue in self._cues:
                if name not in ignored and cue.holds(codes, start, end, pattern.spelled_out):
                    break
            else:
                if self.book["span"] == "sentence":
                    return [Finding(pattern.rule, _first_word(reading, places[0], places[start]), places[-1])]
                findings.append(Finding(pattern.rule, places[start], places[end]))
        return findings

    def resolve(self, findings: list[Finding]) -> list[Finding]:
        """One finding per label for a stretch of text, in text order: the likelier, then the longer."""
        if len(findings) < 2 and not self._muted:
            return findings
        by_sentence = self.book["span"] == "sentence"

        def priority(finding: Finding) -> tuple[int, ...]:
            rule, start, end = finding
            if by_sentence:
                return (self._rank[rule],)
            return rule.info.certainty != "likely", start - end, self._rank[rule], start

        taken: dict[str, set[int]] = defaultdict(set)
        kept = []
        for finding in sorted(findings, key=priority):
            words = taken["" if by_sentence else finding.rule.info.label]
            if words.isdisjoint(range(finding.start, finding.end)):
                words.update(range(finding.start, finding.end))
                kept.append(finding)
        kept = [finding for finding in kept if finding.rule not in self._muted]
        return sorted(kept, key=lambda finding: (finding.start, finding.end, self._rank[finding.rule]))


def _first_word(reading: Reading, first: int, match_start: int) -> int:
    """Skips the marks that open a sentence, such as a list's dash."""
    while first < match_start and reading.words[first] in CLAUSE_BREAKS:
        first += 1
    return first


def merge_lists(files: Iterable[RuleFile]) -> dict[str, list[str]]:
    """A list that is named again is extended."""
    lists: dict[str, list[str]] = defaultdict(list)
    for file in files:
        for name, entries in file.lists.items():
            lists[name] += entries
    return dict(lists)


def own_rules(name: str, files: Iterable[RuleFile]) -> list[Rule]:
    rules: dict[str, Rule] = {}
    for rule in (rule for file in files for rule in file.rules if home_of(rule) in (name, None)):
        if (earlier := rules.setdefault(rule.info.id, rule)) is not rule:
            raise RuleError(f"{rule.file}: rule {rule.info.id}: the id is already used in {earlier.file}")
    return list(rules.values())


def check_disable(disable: Sequence[str], rules: Sequence[Rule]) -> None:
    for name in disable:
        if not any(rule.is_named_by(name) for rule in rules):
            known = sorted({known for rule in rules for known in (rule.info.id, rule.info.label)})
            raise RuleError(
                f"can't disable {name!r}: no rule has that id or label{did_you_mean(name, known)}"
            )


def _parse_guards(
    files: list[RuleFile], wanted: Sequence[str], parser: PhraseParser
) -> dict[str, list[dict[str, Node]]]:
    guards: dict[str, list[dict[str, Node]]] = defaultdict(list)
    for file in files:
        for name, cues in file.guards.items():
            if name in wanted:
                with blaming(f"{file.name}: guard {name}"):
                    guards[name] += [
                        {at: parse_phrase(text, parser) for at, text in cue.items()} for cue in cues
                    ]
    return dict(guards)
