"""Joins the shipped books with a user's files and settings."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import lru_cache
from itertools import starmap

from spacy_impoliteness.errors import RuleError
from spacy_impoliteness.rules.guards import QUOTATION
from spacy_impoliteness.rules.ruleset import RuleSet, check_disable, merge_lists, own_rules
from spacy_impoliteness.rules.schema import Rule, RuleFile, blaming, check_file, names_id
from spacy_impoliteness.rules.sources import (
    Book,
    Label,
    Source,
    home_of,
    shipped_books,
    shipped_lexicons,
    shipped_sources,
)
from spacy_impoliteness.rules.syntax import PhraseParser, did_you_mean

_OWN_GUARDS = (QUOTATION, "negation", "reported_speech")
_OWN_COLOUR = "#d5e8d4"


def own_components(user_sources: Sequence[Source]) -> list[str]:
    """The components that the user's files add to the shipped ones."""
    homes = {rule.component: rule for file in _files(user_sources) for rule in file.rules}
    own = [name for name in homes if name and name not in shipped_books()]
    for name in own:
        with blaming(f"{homes[name].file}: rule {homes[name].info.id}"):
            _check_own_name(name)
    return own


def all_components(user_sources: Sequence[Source] = ()) -> list[str]:
    return [*shipped_books(), *own_components(user_sources)]


def build_ruleset(name: str, user_sources: Sequence[Source] = (), disable: Sequence[str] = ()) -> RuleSet:
    """One book, with the user's rules that have its labels or new ones. The user's win a tie."""
    if name not in (known := all_components(user_sources)):
        raise RuleError(f"there is no component {name!r}{did_you_mean(name, known)}")
    if user_sources:
        _check_files(user_sources)
    sources = [source for source in user_sources if _bears_on(name, check_file(*source), user_sources)]
    if not sources:
        return _shipped_ruleset(name, tuple(disable))
    book = shipped_books().get(name) or _own_book(name, _files(sources))
    return RuleSet(name, book, [*sources, *shipped_sources(name)], disable)


def build_rulesets(
    names: Sequence[str], user_sources: Sequence[Source] = (), disable: Sequence[str] = ()
) -> dict[str, RuleSet]:
    """Several books, each with the user's rules and `disable` entries that belong to it."""
    books = shipped_books()
    for rule in (rule for file in _files(user_sources) for rule in file.rules):
        if home_of(rule) is None:
            labels = [label for book in books.values() for label in book["labels"]]
            raise RuleError(
                f"{rule.file}: rule {rule.info.id}: the label {rule.info.label} is new"
                f"{did_you_mean(rule.info.label, labels)}; to keep it, give the rule a 'component': "
                f"a name of your own, or one of {', '.join(books)}"
            )
    _check_entries(disable, names, user_sources)
    return {
        name: build_ruleset(name, user_sources, _entries_for(name, disable, user_sources)) for name in names
    }


def rule_names(user_sources: Sequence[Source] = ()) -> list[str]:
    """The ids and labels of every component."""
    rules = (rule for name in all_components(user_sources) for rule in _rules(name, user_sources))
    return sorted({known for rule in rules for known in (rule.info.id, rule.info.label)})


def rules_named(name: str, user_sources: Sequence[Source] = ()) -> list[tuple[RuleSet, list[Rule]]]:
    """The rules with a label, id or id prefix, beside their rule sets."""
    homes = [home for home in all_components(user_sources) if _entries_for(home, [name], user_sources)]
    if not homes:
        raise RuleError(f"no rule has the id or label {name!r}{did_you_mean(name, rule_names(user_sources))}")
    rulesets = build_rulesets(homes, user_sources).values()
    found = [(ruleset, [rule for rule in ruleset.rules if rule.is_named_by(name)]) for ruleset in rulesets]
    if not any(rules for _, rules in found):
        raise RuleError(f"{name} is disabled or retired")
    return found


@lru_cache(maxsize=32)
def _shipped_ruleset(name: str, disable: tuple[str, ...]) -> RuleSet:
    return RuleSet(name, shipped_books()[name], shipped_sources(name), disable)


def _files(sources: Iterable[Source]) -> list[RuleFile]:
    return list(starmap(check_file, sources))


def _rules(name: str, user_sources: Sequence[Source]) -> list[Rule]:
    return own_rules(name, _files([*user_sources, *shipped_sources(name)]))


def _retired(name: str) -> list[str]:
    return shipped_books()[name].get("retired", []) if name in shipped_books() else []


def _entries_for(name: str, disable: Sequence[str], user_sources: Sequence[Source]) -> list[str]:
    rules = _rules(name, user_sources) if disable else []
    return [
        entry
        for entry in disable
        if any(rule.is_named_by(entry) for rule in rules)
        or any(names_id(entry, id_) for id_ in _retired(name))
    ]


def _check_entries(disable: Sequence[str], names: Sequence[str], user_sources: Sequence[Source]) -> None:
    if disable:
        rules = [rule for name in names for rule in _rules(name, user_sources)]
        check_disable(disable, rules, [id_ for name in names for id_ in _retired(name)])


def _bears_on(name: str, file: RuleFile, user_sources: Sequence[Source]) -> bool:
    return file.component in ("", name) or bool(_entries_for(name, file.disable, user_sources))


def _check_own_name(name: str) -> None:
    if close := get_close_matches(name.lower(), shipped_books(), n=1, cutoff=0.85):
        raise RuleError(f"there is no component {name!r} (did you mean {close[0]}?)")
    if not re.fullmatch(r"[a-z][a-z0-9_]*", name) or name.startswith("impoliteness"):
        raise RuleError(
            f"a component of your own can't be named {name!r}: use small letters, digits and '_', "
            "and don't start with 'impoliteness'"
        )


def _own_book(name: str, files: Sequence[RuleFile]) -> Book:
    labels: dict[str, Label] = {}
    for rule in own_rules(name, files):
        labels.setdefault(rule.info.label, Label(description=rule.info.description, colour=_OWN_COLOUR))
    guards = [guard for file in files if file.component == name for guard in file.guards]
    return Book(span="match", guards=list(dict.fromkeys([*_OWN_GUARDS, *guards])), labels=labels)


def _check_files(user_sources: Sequence[Source]) -> None:
    """Catches what would otherwise be blamed on a shipped rule, or do nothing in silence."""
    files, books, components = _files(user_sources), shipped_books(), all_components(user_sources)
    guards = sorted({guard for book in books.values() for guard in book["guards"]} - {QUOTATION})
    everything = files + _files(shipped_lexicons())
    for file in files:
        with blaming(file.name):
            if file.component and file.component not in components:
                raise RuleError(
                    f"no rule is for the component {file.component!r}"
                    f"{did_you_mean(file.component, components)}"
                )
            parser = PhraseParser(merge_lists(everything, file.component))
            for name in file.lists:
                parser.word_list(name)
            _check_entries(file.disable, components, user_sources)
            may_add_guards = file.component and file.component not in books
            for name in file.guards:
                if name == QUOTATION or not (name in guards or may_add_guards):
                    raise RuleError(
                        f"there is no guard {name!r} to add cues to; the guards are {', '.join(guards)}"
                    )
