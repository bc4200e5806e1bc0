import pytest

from spacy_impoliteness.text.reading import Reading


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("so You_are_a_fool", "so you are a fool"),
        ("you.are.a.fool you/are/so/late", "you are a fool you are so late"),
        ("well screw.off or piss/off, you|moron", "well screw off or piss off , you moron"),
        ("It is crap.You know up/down", "it is crap <.> you know up <slash> down"),
        ("**M**oron, mo*ro*n, __f__o__o__l, fo~~ol~~", "moron , moron , fool , fool"),
        ("fo||ol|| fo&gt;!ol!&lt; you||me||us", "fool fool you me us"),
        ("f*ck*ng b*st*rd", "fucking bastard"),
        ("&lt;you fool&gt; f+o+o+l", "you fool fool"),
        ("f_o_o_l", "fool"),
        ("a  f  o  o  l, F. O. O. L", "a fool , fool"),
        ("Go_away!", "go away <!>"),
        ("set go_away or you_are_late()", "set go_away or you_are_late <bracket> <bracket>"),
        ("you are a m o r o n", "you are a moron"),
        ("y o u ' r e   s o   l a t e", "you are so late"),
        ("u r a f o o l", "you are a fool"),
        ("s.h.u.t u.p, F-O-O-L", "shut up , fool"),
        ("a t shirt, plan a b c or the U.S.A.", "a t shirt , plan a b c or the u.s.a."),
        ("go 👏 away 👏 now 👏", "go away now <emoji>"),
        ("A55 SH17 a.5.5", "a55 sh17 a <.> 5.5"),
        ("a55 A55HOLE", "ass asshole"),
        ("уоu аrе а fооl", "you are a fool"),
        ("ʏᴏᴜ ꜰᴏᴏʟ", "you fool"),
        ("你好you fool你好", "你好 you fool 你好"),
    ],
)
def test_words(text, words):
    assert " ".join(Reading(text).words) == words


def test_spaced_letters_keep_their_place():
    text = "what a f o o l, really"
    assert text[slice(*Reading(text).bounds(2))] == "f o o l"


@pytest.mark.parametrize("errors", ["replace", "ignore"])
def test_utf8_read_as_cp1252(errors):
    text = "You aren’t “a fool” or ‘so naïve’ — try the café… 😂"
    broken = text.encode().decode("cp1252", errors)
    reading, clean = Reading(broken), Reading(text)
    assert (reading.words, reading.quotations) == (clean.words, clean.quotations)
    assert broken[slice(*reading.bounds(reading.words.index("cafe")))] == "cafÃ©"


def test_sound_accents_are_not_repaired():
    text = "«Café» and “naïveté”…"
    assert Reading(text).own_text == text
