"""Tags posts one at a time or in a batch, each from itself and the posts above it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, compress, islice
from os import PathLike
from typing import Any, NamedTuple

from spacy_impoliteness.components.status import BAD_LINE, NOT_ENGLISH, OK, status_of
from spacy_impoliteness.corpus.columns import as_id
from spacy_impoliteness.corpus.comments import Comment
from spacy_impoliteness.corpus.ids import name_of
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.cases import Texts
from spacy_impoliteness.models.head import Array, Threshold, check_threshold
from spacy_impoliteness.rules.schema import check_file
from spacy_impoliteness.rules.sources import StrPath, read_sources
from spacy_impoliteness.text.reading import Reading
from spacy_impoliteness.threads.cues import cue_rulesets
from spacy_impoliteness.threads.model import Memory, ThreadModel, shipped_model
from spacy_impoliteness.threads.observer import Observation, Observer
from spacy_impoliteness.threads.posts import Post, Threads, join_posts
from spacy_impoliteness.threads.scheme import TAGS
from spacy_impoliteness.threads.turns import Branch, Evidence, post_reading
from spacy_impoliteness.threads.warning import is_deteriorating

_BATCH = 128


class Tagged(NamedTuple):
    """
    Attributes:
        evidence: The cues for `tags`. A trained model may give a tag that no cue shows.
        probabilities: Of every tag, from a trained model. Empty with `untrained`.
        risk: That the branch is heading for a personal attack. None with no text, or with the warning off.
        status: "ok", or why it has no tags: "empty", "deleted", "removed", "too_long" or "not_english".
    """

    id: str | None
    tags: tuple[str, ...]
    evidence: tuple[Evidence, ...]
    probabilities: dict[str, float]
    risk: float | None
    deteriorating: bool
    status: str


class Visit(NamedTuple):
    number: int  # Its row in the input, from 0.
    depth: int
    comment: Comment
    tagged: Tagged


class _Context(NamedTuple):
    """All that a reply needs. It is bounded, and holds no chain of earlier contexts."""

    branches: dict[Observer, Branch]
    memories: dict[ThreadModel, tuple[Memory, ...]]


_NO_PARENT = _Context({}, {})


class ThreadTagger:
    """
    Args:
        model: A trained model or its folder. By default the shipped one.
        untrained: Tag by the cues alone.
        rules: Rule files of your own, whose cues always give their tags, and `disable` what to turn off.
            A model of your own carries its rules.
        threshold: For a model: "default" (best F1), "precision", "recall" or a probability.
        warn: Whether to give each post the risk that its branch deteriorates.
    """

    def __init__(
        self,
        model: ThreadModel | StrPath | None = None,
        *,
        untrained: bool = False,
        rules: StrPath | Iterable[StrPath] = (),
        disable: Sequence[str] = (),
        threshold: Threshold = "default",
        warn: bool = True,
    ) -> None:
        self._threshold, self.warns = check_threshold(threshold), warn
        sources, disable = read_sources(rules), [disable] if isinstance(disable, str) else disable
        self._own_rules = {rule.info.id for source in sources for rule in check_file(*source).rules}
        self.model = ThreadModel.load(model) if isinstance(model, str | PathLike) else model
        if self.model and (sources or disable or untrained):
            raise ImpolitenessError(
                "a model uses the rules that it was trained with; give no --rules, --disable or --untrained"
            )
        self._needs_english = not self.model
        if self.model:
            self.observer, known = self.model.observer, self.model.tags
        else:
            self.observer = Observer.of(cue_rulesets(sources, [name for name in disable if name not in TAGS]))
            known = self.observer.finder.tags
            if not untrained:
                self.model = replace(shipped_model("moves"), observer=self.observer)
        self.tags = [tag for tag in known if tag not in disable]
        self._warning = shipped_model("deterioration") if warn else None
        self._models = [model for model in (self.model, self._warning) if model is not None]
        self._contexts: dict[str | None, dict[int, _Context]] = {}  # By the key and kind of a name.

    def add(self, id: Any, text: str | None, parent_id: Any = None, author: Any = None) -> Tagged:
        """Tags the newest post, and remembers it for its replies. An unknown parent starts a new branch."""
        post = Post(as_id(id), text, as_id(parent_id), author)
        [(reading, shares)] = self._read([post])
        tagged, context = self._tag(post, reading, shares, self._context_of(post.parent_id))
        key, kind = name_of(post.id, post.parent_id)
        if key is not None:
            self._contexts.setdefault(key, {}).setdefault(kind, context)
        return tagged

    def forget(self, ids: Iterable[Any]) -> None:
        """Frees the memory of posts that will get no more replies."""
        for id in [ids] if isinstance(ids, str) else ids:
            name = name_of(as_id(id))
            known = self._contexts.pop(name.key, {})
            if kept := {kind: context for kind, context in known.items() if not name.may_be(kind)}:
                self._contexts[name.key] = kept

    def _context_of(self, id: str | None) -> _Context:
        name = name_of(id)
        known = (self._contexts.get(key, {}).items() for key in name.keys)
        return next((context for kind, context in chain(*known) if name.may_be(kind)), _NO_PARENT)

    def tag(self, posts: Iterable[Post | Sequence[Any]]) -> list[Tagged]:
        """Tags posts that come in any order, and keeps that order. It shares no posts with `add`."""
        with join_posts(Post(*post) for post in posts) as threads:
            tagged = {visit.number: visit.tagged for visit in self.walk(threads)}
        return [tagged[number] for number in range(len(tagged))]

    def walk(self, threads: Threads) -> Iterator[Visit]:
        """Every post with its tags, branch by branch. Only the current branch is in memory."""
        contexts = [_NO_PARENT]
        places = threads.forest.walk()
        while batch := list(islice(places, _BATCH)):
            comments = [threads.comments[number].comment for number, _ in batch]
            read = self._read(list(map(threads.post, comments)))
            for (number, depth), comment, (reading, shares) in zip(batch, comments, read, strict=True):
                tagged, context = self._tag(threads.post(comment), reading, shares, contexts[depth])
                contexts[depth + 1 :] = [context]
                yield Visit(
                    number, depth, comment, tagged._replace(status=BAD_LINE) if comment.problem else tagged
                )

    def _read(self, posts: list[Post]) -> list[tuple[Reading, list[Array]]]:
        texts = Texts([post_reading(post.text) for post in posts])
        shares = [model.text_shares(texts) for model in self._models]
        return [(reading, [own[row] for own in shares]) for row, reading in enumerate(texts.readings)]

    def _tag(
        self, post: Post, reading: Reading, shares: list[Array], above: _Context
    ) -> tuple[Tagged, _Context]:
        observers = {self.observer: False} | {model.observer: True for model in self._models}
        seen: dict[Observer, Observation] = {
            observer: observer.observe(
                reading, post.author, above.branches.get(observer, ()), features=wanted
            )
            for observer, wanted in observers.items()
        }
        context = _Context({observer: own.branch for observer, own in seen.items()}, {})
        probabilities = {}
        for model, own in zip(self._models, shares, strict=True):
            earlier = above.memories.get(model, ())
            probabilities[model], context.memories[model] = model.step(
                own, seen[model.observer].features, earlier
            )
        if (status := status_of(post.text)) == OK and self._needs_english and not reading.is_english:
            status = NOT_ENGLISH
        if status != OK:
            return Tagged(post.id, (), (), {}, None, False, status), context

        cues, _, branch = seen[self.observer]
        chosen, by_tag, risk, warns = branch[0].tags, {}, None, False
        if self.model:
            is_chosen = self.model.decide(probabilities[self.model], self._threshold)
            own_cues = (cue.tag for cue in cues if cue.rule in self._own_rules)
            chosen = frozenset([*compress(self.model.tags, is_chosen), *own_cues])
            rounded = zip(self.model.tags, probabilities[self.model].round(4).tolist(), strict=True)
            by_tag = {tag: probability for tag, probability in rounded if tag in self.tags}
        if self._warning:
            risk = round(float(probabilities[self._warning][0]), 4)
            warns = is_deteriorating(risk, seen[self._warning.observer].branch)
        tags = tuple(tag for tag in self.tags if tag in chosen)
        evidence = tuple(cue for cue in cues if cue.tag in tags)
        return Tagged(post.id, tags, evidence, by_tag, risk, warns, status), context
