"""Chooses the component and the rules that an evaluation is about."""

from collections.abc import Collection, Sequence

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.names import OPTIONAL_RULE_COMPONENTS, RULE_COMPONENTS
from spacy_impoliteness.rules.build import build_rulesets, own_components
from spacy_impoliteness.rules.schema import CERTAINTIES, Rule
from spacy_impoliteness.rules.sources import Source
from spacy_impoliteness.rules.syntax import did_you_mean


class Selection:
    """`only` and `certainty` choose among the findings; unlike `disable`, they change none."""

    def __init__(
        self, sources: Sequence[Source], disable: Sequence[str], only: Sequence[str], certainty: str
    ) -> None:
        if certainty not in CERTAINTIES:
            raise ImpolitenessError(f"the certainty must be likely or possible, not {certainty!r}")
        self._certainties, self._only = CERTAINTIES[: CERTAINTIES.index(certainty) + 1], only
        components = [*RULE_COMPONENTS, *OPTIONAL_RULE_COMPONENTS, *own_components(sources)]
        self.rulesets = build_rulesets(components, sources, disable)
        rules = [rule for ruleset in self.rulesets.values() for rule in ruleset.rules]
        for name in only:
            if not any(rule.is_named_by(name) for rule in rules):
                known = sorted({known for rule in rules for known in (rule.info.id, rule.info.label)})
                raise ImpolitenessError(f"no rule has the id or label {name!r}{did_you_mean(name, known)}")
        self.known_labels: set[str] = set()
        self.labels: dict[str, list[str]] = {}
        for name, ruleset in self.rulesets.items():
            every = [*ruleset.book["labels"], *(rule.info.label for rule in ruleset.rules)]
            self.known_labels.update(every)
            if (
                chosen := [rule.info.label for rule in filter(self._is_named, ruleset.rules)]
                if only
                else every
            ):
                self.labels[name] = list(dict.fromkeys(chosen))

    def _is_named(self, rule: Rule) -> bool:
        return not self._only or any(map(rule.is_named_by, self._only))

    def counts(self, rule: Rule) -> bool:
        return rule.info.certainty in self._certainties and self._is_named(rule)

    def component(self, named: str | None, gold_labels: Collection[str]) -> str:
        """One component at a time: tone policing and rudeness make no joint verdict."""
        if named is not None and named not in self.labels:
            raise ImpolitenessError(
                f"the component {named!r} has no rules to measure; choose from {', '.join(self.labels)}"
            )
        fitting = [name for name, labels in self.labels.items() if not set(labels).isdisjoint(gold_labels)]
        choices = [named] if named else fitting or list(self.labels)
        if len(choices) > 1:
            raise ImpolitenessError(
                f"say which component the labels are about with --component: {', '.join(choices)}"
            )
        return choices[0]
