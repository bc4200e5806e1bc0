"""The errors and warnings that a user can act on."""


class ImpolitenessError(ValueError):
    """Bad input or settings. The command line prints the message without a traceback."""


class RuleError(ImpolitenessError):
    """A faulty rule or word list."""


class MissingExtraError(ImportError):
    """A feature needs an optional dependency."""

    @classmethod
    def naming(cls, extra: str, purpose: str) -> MissingExtraError:
        return cls(
            f"{purpose} needs the '{extra}' extra. In a clone of spacy-impoliteness, run: "
            f'pip install ".[{extra}]"'
        )


class NoParseWarning(UserWarning):
    """Tree rules are off because there is no dependency parse."""


def check_format_version(what: object, stored: int, newest: int) -> None:
    if stored > newest:
        raise ImpolitenessError(
            f"{what} is in format version {stored}; upgrade spacy-impoliteness to open it"
        )
