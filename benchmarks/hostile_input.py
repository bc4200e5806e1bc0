"""Seconds through `load()` for texts made to be slow, at 40,000 characters and at ten times that.

python -m benchmarks.hostile_input
"""

import random
import time

import spacy_impoliteness
from spacy_impoliteness.rules.build import build_ruleset
from spacy_impoliteness.rules.examples import unmark

SIZE = 40_000


def texts(size: int) -> dict[str, str]:
    rules = [*build_ruleset("tone_policing").rules, *build_ruleset("impoliteness_formulae").rules]
    examples = [unmark(example)[0] for rule in rules for example in rule.match]
    triggers = [word.strip('.,!?"') for example in examples for word in example.split()]
    chance = random.Random(0)

    def drawn(pieces: list[str], gap: str = " ") -> str:
        return gap.join(chance.choices(pieces, k=size))

    made = {
        "question marks": "?" * size,
        "emoji": "😂" * size,
        "one long word": "a" * size,
        "one word repeated": "you " * size,
        "trigger words, unpunctuated": drawn(triggers),
        "trigger words, in sentences": drawn(triggers + ["."] * (len(triggers) // 40)),
        "hostile sentences": drawn(examples),
        "short questions": "why? " * size,
        "punctuation runs": ("?!" * 50 + " ") * size,
        "random signs": drawn(list("?!*'\"`>()[]&;#@$./:\n a1"), ""),
        "leetspeak": drawn(list("abst1034*@ "), ""),
        "open quotes": "'a " * size,
        "open code": "<code>``` " * size,
        "open tags": "<a x=<!-- [quote]" * size,
        "formatting": "<b>you</b><br>" * size,
        "single words": "Calm. Down. " * size,
        "group names": "gay people " * size,
        "dotted names": "a." * size,
        "line breaks": "\n" * size,
        "indents": "    \t" * size,
        "open links": "[a](<a href=[url=[[x|<http://a|[http://a " * size,
        "open brackets": "[" * size + "](",
        "links": "[you](http://a.io) " * size,
        "nested quotes": "[quote]{{tq|" * (size // 24) + "}}[/quote]" * size,
        "attributes": '<a b="c" ' * size,
        "mail headers": "From: a\nTo: b\nOn 1 May 10:00 a wrote: x\n-- \n" * size,
        "wrapped lines": "And so a line of mail goes on and on until it breaks, at the\n" * size,
        "mentions": "<@1> @a.b >>1 :ok: " * size,
        "spaced letters": drawn(list("youareanidiot")),
        "joined words": "you_are." * size,
        "mojibake": drawn(["â€™", "Ã©", "Â ", "â€", "ðŸ˜", "a"], ""),
        "other languages": drawn(["le", "retard", "être", "да", "你好", "you", "qzx"]),
    }
    return {name: text[:size] for name, text in made.items()}


def main() -> None:
    nlp = spacy_impoliteness.load()
    nlp("Your reply to them was needlessly aggressive.")
    for (name, small), large in zip(texts(SIZE).items(), texts(10 * SIZE).values(), strict=True):
        seconds = []
        for text in (small, large):
            start = time.process_time()
            nlp(text)
            seconds.append(time.process_time() - start)
        print(f"{name:30}{seconds[0]:7.2f}{seconds[1]:7.2f}", flush=True)


if __name__ == "__main__":
    main()
