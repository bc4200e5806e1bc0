"""Chooses the rules and cues that `rules check` looks at, and gathers what is wrong with them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from spacy_impoliteness.errors import RuleError
from spacy_impoliteness.rules.build import all_components, build_rulesets
from spacy_impoliteness.rules.examples import ExampleChecker
from spacy_impoliteness.rules.guards import objection_of
from spacy_impoliteness.rules.parses import DEFAULT_PARSER, if_installed
from spacy_impoliteness.rules.schema import WrittenCue
from spacy_impoliteness.rules.sources import read_file, read_sources, yaml_files
from spacy_impoliteness.text.resources import LEXICONS, PATTERNS, read_shipped

_MATCHES_SHOWN = 5


@dataclass
class CheckResult:
    rules: int = 0
    examples: int = 0
    failures: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def check_rules(
    paths: Sequence[Path] = (), components: Sequence[str] = (), *, strict: bool = False
) -> CheckResult:
    """Runs the examples of the files, or with none, of the shipped rules.

    With `strict`, and always in shipped files, each pattern and cue needs an example that only it explains.
    """
    shipped = _shipped_files()
    copies = {path: _shipped_name(path, shipped) for path in yaml_files(paths)}
    sources = read_sources(path for path, name in copies.items() if not name)
    own = {source.name for source in sources}
    chosen = own.union(filter(None, copies.values())) if paths else set(shipped)
    everywhere = all_components(sources)
    parser = if_installed(DEFAULT_PARSER)

    @cache
    def checker(name: str) -> ExampleChecker:
        return ExampleChecker(build_rulesets([name], sources)[name], parser)

    result, seen = CheckResult(), set()
    for name in components or everywhere:
        ruleset = checker(name).ruleset
        rules = [rule for rule in ruleset.rules if rule.file in chosen]
        if not parser and any(rule.tree or rule.tagged or rule.unless_tree for rule in rules):
            raise RuleError(
                f"checking tree rules needs a parser; run: python -m spacy download {DEFAULT_PARSER}"
            )
        checker(name).run(rules)
        for rule in rules:
            place = f"{rule.file}: rule {rule.info.id}"
            problems = list(checker(name).failures(rule))
            if strict or rule.file not in own:
                problems += checker(name).without_example(rule)
            if not (rule.match and rule.no_match):
                result.notes.append(f"{place} lacks 'match' or 'no_match' examples")
            result.failures += (f"{place}: {problem}" for problem in problems)
            result.rules += 1
            result.examples += len(rule.match) + len(rule.no_match)
        for cue in ruleset.cues:
            if cue.file in chosen and objection_of(cue) not in seen:
                seen.add(objection_of(cue))
                problems = list(_cue_failures(cue, list(dict.fromkeys([name, *everywhere])), checker))
                if not cue.no_match and (strict or cue.file not in own):
                    problems.append(f"has no 'no_match' example: {objection_of(cue).text}")
                result.failures += (
                    f"{cue.file}: guard {cue.guard}: cue {cue.number} {problem}" for problem in problems
                )
                result.examples += len(cue.no_match)
    return result


def _cue_failures(
    cue: WrittenCue, names: Sequence[str], checker: Callable[[str], ExampleChecker]
) -> Iterator[str]:
    """A guard may serve several components, and its example need hold in only one."""
    for example in cue.no_match:
        if not any(checker(name).is_explained_by(cue, example) for name in names):
            users = (checker(name) for name in names if cue in checker(name).ruleset.cues)
            accounts = [account for user in users for account in user.account_of(example)] or [
                "no rule matches"
            ]
            yield "\n    ".join(
                (f"is not the one thing that drops a match in: {example}", *accounts[:_MATCHES_SHOWN])
            )


def _shipped_files() -> dict[str, Path]:
    paths = (*PATTERNS.rglob("*.yaml"), *LEXICONS.rglob("*.yaml"))
    return {path.relative_to(PATTERNS.parent).as_posix(): path for path in paths}


def _shipped_name(path: Path, shipped: dict[str, Path]) -> str | None:
    """The shipped file that `path` is, or is a copy of. As a user's file it would repeat its ids."""
    content = read_file(path)
    namesakes = (name for name, original in shipped.items() if original.name == path.name)
    return next((name for name in namesakes if read_shipped(shipped[name]) == content), None)
