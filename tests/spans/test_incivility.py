import pytest

import spacy_impoliteness

KIND = "Thank you for the careful review, which taught me a lot. The diagrams are lovely and very clear. "


@pytest.fixture(scope="module", params=["light", "accurate"])
def analyse(request):
    return lambda text: spacy_impoliteness.analyse(text, tier=request.param)


@pytest.mark.parametrize(
    "text",
    [
        "You're not a numbskull.",
        "No one here believes you are stupid.",
        "Apologies, I was being an idiot.",
        "What a dumb crash, that one's my doing.",
        "Are you alright?",
        "Dick Turpin was hanged in York.",
        "That concert was fucking wonderful.",
    ],
)
def test_harsh_words_that_attack_no_one(analyse, text):
    assert not analyse(text)["flags"]["incivility"]


@pytest.mark.parametrize(
    "text", ["<@4242424242424242> get lost", "I am going to murder you", "somebody should break your neck"]
)
def test_attacks(analyse, text):
    assert analyse(text)["flags"]["incivility"]


@pytest.mark.parametrize("attack", ["Drop dead.", "I will kill you.", "Go to hell.", "Nobody likes you."])
@pytest.mark.parametrize("kind", [KIND, "It was a clear guide, and I have passed it on to my whole team. "])
def test_a_short_attack_counts_among_kind_words(analyse, attack, kind):
    assert analyse(f"{kind * 3}{attack} {kind}")["flags"]["incivility"]


def test_kind_words_dilute_nothing(analyse):
    result = analyse(f"{KIND * 8}Go hang yourself. {KIND}")
    assert result["flags"]["incivility"]
    start, end = result["reasons"]["incivility"][0]["places"][0]
    assert len(KIND) * 8 <= start < end <= len(KIND) * 8 + 17
