import pytest

from spacy_impoliteness.text.reading import Reading

FRENCH = "Je ne suis pas du tout d'accord avec vous sur ce point, et je voudrais des preuves."


@pytest.mark.parametrize(
    "text",
    [
        "Désolée pour mon retard",
        "desole du retard",
        "Das Kind ist dick und die Katze auch.",
        "Ich bin im Bad",
        "No me gusta nada la película",
        "Não sei o que fazer",
        "Ik heb het niet gezien",
        "Det är slut nu",
        "Saya tidak tahu",
        "Habari za asubuhi",
        "Kesäloma alkaa huomenna",
        "Это не так",
        "我不同意",
        "لا أعرف",
        "मुझे नहीं पता",
        "Ich habe gestern Game of Thrones gesehen",
        "> You are late again, and that is the truth\n\nMerci beaucoup",
    ],
)
def test_other_languages_have_no_sentences(text):
    reading = Reading(text)
    assert not reading.is_english and reading.words and not reading.sentences


@pytest.mark.parametrize(
    "text",
    [
        "",
        "lol",
        "😂😂",
        "ಠ_ಠ",
        r"¯\_(ツ)_/¯",
        "TIL",
        "Los Angeles",
        "da homie finna pull up wit dem",
        "A naïve café owner",
        f"> {FRENCH}\n\nNope",
    ],
)
def test_in_doubt_it_is_english(text):
    assert Reading(text).is_english


@pytest.mark.parametrize(
    "padding", ["%s", "%s, hijo de la gran puta", f"{FRENCH} %s. {FRENCH}", "我不同意。%s"]
)
@pytest.mark.parametrize(
    "insult", ["You idiot", "Get lost", "Drop dead", "stfu", "Moron", "yóú áré á fóól", "уоu fооl"]
)
def test_an_english_insult_does_not_escape(insult, padding):
    text = padding % insult
    reading = Reading(text)
    assert any(insult in text[slice(*reading.char_range(*sentence))] for sentence in reading.sentences)


def test_a_foreign_sentence_in_an_english_text_is_left_out():
    reading = Reading("Désolé pour le retard. Thank you for waiting.")
    assert reading.is_english and [reading.words[start] for start, _ in reading.sentences] == ["thank"]
