"""Joins the shipped books with a user's files and settings."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, starmap

from spacy_impoliteness.errors import RuleError
from spacy_impoliteness.rules.guards import QUOTATION
from spacy_impoliteness.rules.ruleset import RuleSet, check_disable, merge_lists, own_rules
from spacy_impoliteness.rules.schema import blaming, check_file
from spacy_impoliteness.rules.sources import Source, home_of, shipped_books, shipped_lexicons, shipped_sources
from spacy_impoliteness.rules.syntax import PhraseParser, did_you_mean


def build_ruleset(name: str, user_sources: Sequence[Source] = (), disable: Sequence[str] = ()) -> RuleSet:
    """One book, with the user's rules that have its labels or new ones. The user's win a tie."""
    if not user_sources:
        return _shipped_ruleset(name, tuple(disable))
    _check_lists_and_guards(user_sources)
    return RuleSet(name, shipped_books()[name], [*user_sources, *shipped_sources(name)], disable)


def build_rulesets(
    names: Sequence[str], user_sources: Sequence[Source] = (), disable: Sequence[str] = ()
) -> dict[str, RuleSet]:
    """Several books, each with the user's rules and `disable` entries that belong to it."""
    books = shipped_books()
    for rule in (rule for source in user_sources for rule in check_file(*source).rules):
        if home_of(rule) is None:
            labels = [label for book in books.values() for label in book["labels"]]
            raise RuleError(
                f"{rule.file}: rule {rule.info.id}: the label {rule.info.label} is new"
                f"{did_you_mean(rule.info.label, labels)}; to keep it, give the rule a 'component', "
                f"one of {', '.join(books)}"
            )
    own: dict[str, list[str]] = {name: [] for name in names}
    if disable:
        rules = {
            name: own_rules(name, starmap(check_file, [*user_sources, *shipped_sources(name)]))
            for name in names
        }
        check_disable(disable, list(chain.from_iterable(rules.values())))
        for name in names:
            own[name] = [entry for entry in disable if any(rule.is_named_by(entry) for rule in rules[name])]
    return {name: build_ruleset(name, user_sources, own[name]) for name in names}


@lru_cache(maxsize=32)
def _shipped_ruleset(name: str, disable: tuple[str, ...]) -> RuleSet:
    return RuleSet(name, shipped_books()[name], shipped_sources(name), disable)


def _check_lists_and_guards(user_sources: Sequence[Source]) -> None:
    """Catches what would otherwise be blamed on a shipped rule, or do nothing in silence."""
    files = [check_file(*source) for source in user_sources]
    parser = PhraseParser(merge_lists(files + [check_file(*source) for source in shipped_lexicons()]))
    guards = sorted({guard for book in shipped_books().values() for guard in book["guards"]} - {QUOTATION})
    for file in files:
        with blaming(file.name):
            for name in file.lists:
                parser.word_list(name)
            for name in set(file.guards) - set(guards):
                raise RuleError(
                    f"there is no guard {name!r} to add cues to; the guards are {', '.join(guards)}"
                )
