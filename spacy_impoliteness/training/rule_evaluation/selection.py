"""Chooses the component and the rules that an evaluation is about."""

from collections.abc import Collection, Iterable, Sequence

from spacy_impoliteness.components.factories.rules import OPTIONAL_RULE_COMPONENTS, RULE_COMPONENTS
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.rules.build import build_rulesets
from spacy_impoliteness.rules.schema import CERTAINTIES, Rule
from spacy_impoliteness.rules.sources import StrPath, read_sources, shipped_books
from spacy_impoliteness.rules.syntax import did_you_mean


class Selection:
    """`only` and `certainty` choose among the findings; unlike `disable`, they change none."""

    def __init__(self, files: StrPath | Iterable[StrPath], only: Sequence[str], certainty: str) -> None:
        if certainty not in CERTAINTIES:
            raise ImpolitenessError(f"the certainty must be likely or possible, not {certainty!r}")
        self._certainties = CERTAINTIES[: CERTAINTIES.index(certainty) + 1]
        books = {name: shipped_books()[name] for name in (*RULE_COMPONENTS, *OPTIONAL_RULE_COMPONENTS)}
        rules = {name: book.rules for name, book in build_rulesets(list(books), read_sources(files)).items()}
        every_rule = [rule for own in rules.values() for rule in own]
        for name in only:
            if not any(rule.is_named_by(name) for rule in every_rule):
                known = sorted({known for rule in every_rule for known in (rule.info.id, rule.info.label)})
                raise ImpolitenessError(f"no rule has the id or label {name!r}{did_you_mean(name, known)}")
        self._rules: dict[str, list[Rule]] = {
            name: [rule for rule in own if not only or any(map(rule.is_named_by, only))]
            for name, own in rules.items()
        }
        labels = {
            name: [*books[name]["labels"], *(rule.info.label for rule in rules[name])] for name in books
        }
        self.known_labels = {label for own in labels.values() for label in own}
        if only:
            labels = {name: [rule.info.label for rule in own] for name, own in self._rules.items()}
        self.labels = {name: list(dict.fromkeys(own)) for name, own in labels.items() if own}

    def component(self, named: str | None, gold_labels: Collection[str]) -> str:
        """One component at a time: tone policing and rudeness make no joint verdict."""
        if named is not None:
            if named not in self.labels:
                raise ImpolitenessError(
                    f"the component {named!r} has no rules to measure; choose from {', '.join(self.labels)}"
                )
            return named
        fitting = [name for name, labels in self.labels.items() if not set(labels).isdisjoint(gold_labels)]
        choices = fitting or list(self.labels)
        if len(choices) > 1:
            raise ImpolitenessError(
                f"say which component the labels are about with --component: {', '.join(choices)}"
            )
        return choices[0]

    def rule_ids(self, component: str) -> set[str]:
        return {rule.info.id for rule in self._rules[component] if rule.info.certainty in self._certainties}
