"""The shipped warning that a branch is heading for a personal attack."""

from spacy_impoliteness.threads.scheme import NEGATIVE_TONE
from spacy_impoliteness.threads.turns import Branch

WINDOW = 3
# Half of the training branches end badly, and far fewer real ones do, so an even chance is not enough.
_RISK_ALONE, _RISK_WITH_NEGATIVE_TONE = 0.8, 0.5
_CALMING = {"Convergence", "Positive", "Moderation"}


def is_deteriorating(risk: float, branch: Branch) -> bool:
    """`branch` starts with the post itself. A post that opens a branch, or that calms it, gets no warning."""
    if len(branch) < 2 or (branch[0].tags & _CALMING and not branch[0].tags & NEGATIVE_TONE):
        return False
    is_negative = any(post.tags & NEGATIVE_TONE for post in branch[:WINDOW])
    return risk >= _RISK_WITH_NEGATIVE_TONE if is_negative else risk >= _RISK_ALONE and len(branch) >= WINDOW
