"""Says once for each pipeline that tree rules are off, and how to turn them on."""

import warnings
from weakref import WeakKeyDictionary

from spacy.language import Language

from spacy_impoliteness.errors import NoParseWarning
from spacy_impoliteness.rules.parses import DEFAULT_PARSER, is_installed


class ParseNotice:
    given = False

    def give(self, parser: str | None) -> None:
        if self.given:
            return
        self.given = True
        parser = parser or DEFAULT_PARSER
        state = "is installed; it comes from" if is_installed(parser) else "is not installed; add it with"
        warnings.warn(
            "There is no dependency parse, so tree rules are off and only phrase rules run. "
            "For a parse, use spacy_impoliteness.load() or add the components after a parser. "
            f"The model {parser} {state}: python -m spacy download {parser}",
            NoParseWarning,
            stacklevel=2,
        )


_NOTICES: WeakKeyDictionary[Language, ParseNotice] = WeakKeyDictionary()


def notice_for(nlp: Language) -> ParseNotice:
    return _NOTICES.setdefault(nlp, ParseNotice())
