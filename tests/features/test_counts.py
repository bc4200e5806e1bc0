import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.features.extractor import Extractor
from spacy_impoliteness.text.reading import Reading

EXTRACTOR = Extractor(parser=None)


def values(text, extractor=EXTRACTOR):
    return extractor.extract([Reading(text)])[0].values()


def evidence(text, name):
    reading = Reading(text)
    [features] = EXTRACTOR.extract([reading])
    found = [text[slice(*reading.char_range(start, end))] for start, end, hit in features.hits if hit == name]
    assert features.values()[name] == len(found)
    return found


@pytest.mark.parametrize(
    ("text", "name", "expected"),
    [
        ("Well, I don't know.", "words", 4),
        ("stfu and read?I did", "words", 5),
        ("It isn&#39;t  mine\nor Sam’s", "words", 5),
        ("?! :) https://example.org", "words", 0),
        ("I said NO, DON'T, A Thousand times", "capital_words", 2),
        ("you &AMP; me, 4K", "capital_words", 0),
        ("What?? Really?! Fine？", "question_marks", 4),
        ("What?! No!!! sh!t", "exclamation_marks", 4),
        ("Wow‼ &#33;", "exclamation_marks", 2),
        ("See https://example.org/a?b=c#top and [this](www.example.org)", "urls", 2),
        ("See https://example.org/a?b=c#top", "question_marks", 0),
        ("#Monday (#blessed) we're #1 in C# it&#39;s a#b", "hashtags", 2),
        ("@sam, u/kim and /u/lee_2 wrote to me@example.org", "mentions", 3),
        ("You're sure ur hat is yours? Y'all see yourselves, young ones", "second_person", 5),
        ("> YOU IDIOT!\n\nNo `damn` way", "toxic_words", 0),
        ("> one two three\n\nfour", "words", 1),
        ("Calm down. Shut up. Why?", "tone_directive", 1),
        ("Calm down. Shut up. Why?", "formula_silencer", 1),
    ],
)
def test_counts(text, name, expected):
    assert values(text)[name] == expected


@pytest.mark.parametrize(
    "word",
    ["idiot", "IDIOTS", "1d10t", "stuuuupid", "f***", "sh!t", "a$$hole", "f.u.c.k", "mo\u200bron", "іdіоt"],
)
def test_toxic_words_are_found_in_disguise(word):
    assert evidence(f"Such a {word} again", "toxic_words") == [word]


def test_a_word_with_an_innocent_sense_needs_its_context():
    assert evidence("Dick Smith is a dick", "toxic_words") == ["dick"]


def test_a_toxic_phrase_counts_once():
    assert evidence("What a piece of shit", "toxic_words") == ["piece of shit"]


def test_neutral_words_are_not_toxic():
    identities = """gay gays lesbian queer trans transgender bisexual homosexual black blacks white asian
        jew jews jewish muslim muslims christian atheist hindu arab mexican immigrant immigrants refugee
        woman women girl man feminist disabled deaf blind autistic Niger Nigerian Pakistani liberal"""
    lookalikes = "class assess Scunthorpe cocktail shiitake Dickens spicy raccoon, a chink in the wall"
    assert evidence(f"{identities} {lookalikes}", "toxic_words") == []


@pytest.mark.parametrize(
    ("text", "marker", "expected"),
    [
        ("Thank you, thx, I really appreciate it", "thanks", ["Thank you", "thx", "I really appreciate"]),
        ("No thanks. It broke thanks to the update.", "thanks", []),
        ("Pls fix it, please", "please", ["Pls", "please"]),
        ("He is hard to please", "please", []),
        ("Sorry, my bad. I apologise.", "apology", ["Sorry", "my bad", "I apologise"]),
        ("I feel sorry for my bad knee", "apology", []),
        ("I think it's maybe kinda late", "hedges", ["I think", "maybe", "kinda"]),
        ("What kind of tree is it?", "hedges", []),
        ("Good point, you're right.", "deference", ["Good point", "you're right"]),
        ("With respect to the budget, it holds", "deference", []),
    ],
)
def test_politeness_markers(text, marker, expected):
    assert evidence(text, f"politeness_{marker}") == expected


def test_non_english_words_are_judged_as_written():
    words = ["qwrtz", "plz", "f*cking", "привет"]
    assert evidence(" and ".join(words), "non_english_words") == words


def test_english_in_any_dress_is_english():
    text = "WE don’t realise Sam's favourite café or cafe, e.g. the 2nd centre at 9:30 & #xyzzy @zzq"
    assert evidence(text, "non_english_words") == []


def test_a_word_range_has_its_own_values():
    reading = Reading("Thanks a lot! You are a STUPID fool.")
    [features] = EXTRACTOR.extract([reading])
    assert [features.values(*sentence) for sentence in reading.sentences] == [
        values("Thanks a lot!"),
        values("You are a STUPID fool."),
    ]
    assert not any(features.values(2, 2).values())


@pytest.mark.parametrize("group", EXTRACTOR.groups)
def test_a_group_alone_gives_its_part(group):
    text = "Calm DOWN, you fool! Thanks?"
    alone = values(text, Extractor(group, parser=None))
    assert alone == {name: values(text)[name] for name in EXTRACTOR.groups[group]}
    assert any(alone.values())


def test_extractors_with_equal_settings_share_their_work():
    reading = Reading("Calm down, you fool")
    EXTRACTOR.extract([reading])[0].values()
    kept = set(reading.memo)
    Extractor(parser=None).extract([reading])[0].values()
    assert set(reading.memo) == kept


def test_the_digest_follows_the_word_lists():
    longer = {**EXTRACTOR.lists, "toxic_words": [*EXTRACTOR.lists["toxic_words"], "smeghead"]}
    assert Extractor(lists=longer).digests["lexicons"] != EXTRACTOR.digests["lexicons"]
    assert Extractor().digests == EXTRACTOR.digests


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"groups": ["styl"]}, "no feature group 'styl'"),
        ({"empath": ["hatred", "angr"]}, "no category 'hatred'"),
    ],
)
def test_a_wrong_setting_is_named(settings, message):
    with pytest.raises(ImpolitenessError, match=message):
        Extractor(**settings)


@given(st.text() | st.text(" \n>`&#;'*!?.@\u200b\ufdd0\ufdd2½ﬁ😡aIu"))
def test_any_text_gives_every_name(text):
    found = values(text)
    assert tuple(found) == EXTRACTOR.names
    assert all(value >= 0 for name, value in found.items() if name != "vader_compound")
