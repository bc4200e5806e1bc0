"""From a text as a platform delivers it to the writer's own words, each where it stood."""

import re

from spacy_impoliteness.text import markup, quoting
from spacy_impoliteness.text.mojibake import repaired
from spacy_impoliteness.text.regions import Region, outermost
from spacy_impoliteness.text.spacing import closed_up
from spacy_impoliteness.text.wrapping import unwrapped

# Code comes early, since markup means nothing there. Lines can be told only once the tags are gone.
_ALL_STEPS = (
    markup.ESCAPED_TAGS,
    quoting.CODE,
    quoting.CONTAINERS,
    *markup.TOKENS,
    *markup.LINKS,
    markup.SPOILERS_IN_WORDS,
    markup.FORMATTING,
    markup.REFERENCE_LINKS,
    quoting.INDENTED_CODE,
    *quoting.QUOTES,
    markup.URLS,
    markup.SHORTCODES,
)
_QUOTING_STEPS = (quoting.CODE, quoting.CONTAINERS, quoting.INDENTED_CODE, *quoting.QUOTES)
_STEPS = {False: _ALL_STEPS, True: tuple(step for step in _ALL_STEPS if step not in _QUOTING_STEPS)}
# Most texts have none of these, and need no step.
_MAY_HOLD_MARKUP = re.compile(r"[\x02-\x09\x0f-\x1f`<>\[{|/:&@~]")
_RARER_SIGNS = ("    ", "--", "www.", "WWW.", "'''")
_LONE_RETURN = re.compile(r"\r(?!\n)")


def own_text_of(text: str, read_quotes: bool) -> tuple[str, list[Region]]:
    """A text of the same length, with a placeholder at the start of each region, and those regions."""
    if "\r" in text:
        text = _LONE_RETURN.sub("\n", text)
    own = text if text.isascii() else repaired(text)
    regions: list[Region] = []
    if _MAY_HOLD_MARKUP.search(own) or any(map(own.__contains__, _RARER_SIGNS)):
        for signs, run in _STEPS[read_quotes]:
            for sign in signs:
                if sign in own:
                    own = run(own, regions)
                    break
    if "\n" in own:
        own = unwrapped(own, text)
    return closed_up(own), outermost(regions) if len(regions) > 1 else regions
