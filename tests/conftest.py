import pytest
from hypothesis import HealthCheck, settings

import spacy_impoliteness

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def rules_nlp():
    """The three rule components on the fast path."""
    return spacy_impoliteness.load(["tone_policing", "impoliteness_formulae", "impoliteness_questions"])
