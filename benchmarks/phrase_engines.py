"""Phrases as regular expressions against the same phrases on spaCy's Matcher, behind the same index.

    python -m benchmarks.phrase_engines DATA

Matcher can't express most shipped phrases, so both engines get simplified ones: look-arounds and optional
groups are dropped, and a word list keeps its single words.
"""

import sys
import time
from pathlib import Path

from spacy.matcher import Matcher
from spacy.tokens import Doc
from spacy.vocab import Vocab

from recipes.splits import read_part
from spacy_impoliteness.rules.alphabet import Alphabet
from spacy_impoliteness.rules.build import build_ruleset
from spacy_impoliteness.rules.index import AnchorFinder, AnchorIndex
from spacy_impoliteness.rules.syntax import (
    Context,
    Focus,
    Node,
    PhraseParser,
    Repeat,
    Series,
    Words,
    single_words,
)
from spacy_impoliteness.text.reading import Reading


def flattened(node: Node) -> list[Repeat] | None:
    if isinstance(node, Context):
        return []
    if isinstance(node, Focus):
        return flattened(node.part)
    if isinstance(node, Series):
        parts = [flattened(part) for part in node.parts]
        return None if None in parts else [slot for part in parts for slot in part or ()]
    part, least, most = (node.part, node.least, node.most) if isinstance(node, Repeat) else (node, 1, 1)
    words = part if isinstance(part, Words) else Words(single_words(part))
    return [Repeat(words, least, most)] if words.words else None if least else []


def as_matcher(slots: list[Repeat], vocab: Vocab) -> Matcher:
    pattern = [
        {"ORTH": {"NOT_IN" if slot.part.negated else "IN": sorted(slot.part.words)}}
        | ({} if slot.least == slot.most == 1 else {"OP": f"{{{slot.least},{slot.most}}}"})
        for slot in slots
    ]
    matcher = Matcher(vocab, validate=False)
    matcher.add("phrase", [pattern])
    return matcher


def main(data: Path) -> None:
    rulesets = [build_ruleset("tone_policing"), build_ruleset("impoliteness_formulae")]
    parser = PhraseParser(rulesets[0].lists)
    written = [phrase for ruleset in rulesets for rule in ruleset.rules for phrase in rule.phrase]
    rows = [slots for phrase in written if (slots := flattened(parser.parse(phrase)))]
    nodes = [Series(tuple(slots)) for slots in rows]
    alphabet, vocab = Alphabet(nodes), Vocab()
    index = AnchorIndex(list(map(AnchorFinder(alphabet).anchors, nodes)))
    regexes, matchers = list(map(alphabet.compile, nodes)), [as_matcher(slots, vocab) for slots in rows]

    readings = list(map(Reading, read_part(data, "uq.csv", "all")["reply_text"][:3000]))
    sentences = [reading.words[start:end] for reading in readings for start, end in reading.sentences]
    work = [(words, codes := alphabet.encode(words), index.candidates(codes)) for words in sentences]
    start = time.process_time()
    by_regex = sum(bool(regexes[number].search(codes)) for _, codes, numbers in work for number in numbers)
    middle = time.process_time()
    docs = ((Doc(vocab, words), numbers) for words, _, numbers in work if numbers)
    by_matcher = sum(bool(matchers[number](doc)) for doc, numbers in docs for number in numbers)
    end = time.process_time()
    print(f"{len(rows)} of {len(written)} phrases, {len(readings)} comments")
    print(f"re:      {by_regex} matches, {(middle - start) / len(readings) * 1e6:.1f} µs a comment")
    print(f"Matcher: {by_matcher} matches, {(end - middle) / len(readings) * 1e6:.1f} µs a comment")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
