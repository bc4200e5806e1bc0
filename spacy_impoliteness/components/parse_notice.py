"""Says once for each pipeline that tree rules are off, and how to turn them on."""

import warnings
from weakref import WeakKeyDictionary

from spacy.language import Language

from spacy_impoliteness.errors import NoParseWarning
from spacy_impoliteness.rules.parses import DEFAULT_PARSER


class ParseNotice:
    given = False

    def give(self, parser: str | None) -> None:
        if self.given:
            return
        self.given = True
        download = f"python -m spacy download {parser or DEFAULT_PARSER}"
        if parser:
            advice = f"The model {parser} is not installed. Add it with: {download}"
        else:
            advice = (
                "For a parse, use spacy_impoliteness.load() or add the components after a parser. "
                f"Both need an English model: {download}"
            )
        message = f"There is no dependency parse, so tree rules are off and only phrase rules run. {advice}"
        warnings.warn(message, NoParseWarning, stacklevel=2)


_NOTICES: WeakKeyDictionary[Language, ParseNotice] = WeakKeyDictionary()


def notice_for(nlp: Language) -> ParseNotice:
    return _NOTICES.setdefault(nlp, ParseNotice())
