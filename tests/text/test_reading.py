import html

import pytest
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc
from spacy.vocab import Vocab

from spacy_impoliteness.text.cache import WordCache
from spacy_impoliteness.text.quoting import find_quotations
from spacy_impoliteness.text.reading import Reading, reading_of
from spacy_impoliteness.text.spelling import Speller
from spacy_impoliteness.text.words import CHUNKS, _read

MARKUP = [
    "`",
    "```",
    ">",
    "&gt;",
    "\n",
    "\r\n",
    '"',
    "'",
    "“",
    "”",
    "http://a.io/?q",
    "    ",
    "<code>",
    "</code>",
    "<p>",
    "</i>",
    '<a href="http://a.io">',
    "<!--",
    "-->",
    "[quote]",
    "[/quote]",
    *["[", "]", "](http://a.io)", "[[", "]]", "{{tq|", "}}", "|", "||", "<@1>", "<:a:1>", ":ab:", ">>1"],
    *[">>>", "</a>", "<blockquote>", "</blockquote>", "~~~"],
    "RT @a:",
    "\r",
]
WORDS = [
    "you",
    "don't",
    "f***",
    "stfu",
    "é",
    "ß",
    "\u200b",
    "😂",
    "?",
    ".",
    " ",
    " ",
    "&#39;",
    "\ufdd0",
    "x=1",
    *[
        "â€™",
        "â€",
        "Ã©",
        "Â ",
        "a s s",
        "u.p",
        "you_are_a",
        "\xad",
        "уоu",
        "你",
        "le",
        "Then a line goes on " * 3,
    ],
]
texts = st.one_of(st.text(), st.lists(st.sampled_from(MARKUP + WORDS), max_size=30).map("".join))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("YOU’RE late", "you are late"),
        ("you&#39;re late, you&amp;#39;re", "you are late , you are"),
        ("u r late", "you are late"),
        ("I can't, Sam's won't", "i can not , sam 's will not"),
        ("ｙｏｕ 𝐥𝐚𝐭𝐞 fo\u200bol café", "you late fool cafe"),
        ("**so** _very_ ~~late~~", "so very late"),
        ("sh!t f*** a$$ f.u.c.k f**king", "shit fuck ass fuck fucking"),
        ("**I said no**", "i said no"),
        ("stop!now", "stop <!> now"),
        ("why?!Because...", "why <?> because <...>"),
        ("Dr. Who paid 3.50 in the U.S. - twice", "dr who paid 3.50 in the u.s. <dash> twice"),
        ("passive-aggressive", "passive aggressive"),
        ("ask @sam or /u/kim in r/all", "ask <mention> or <mention> in r/all"),
        ("> no\r\nyes", "<quote> <br> yes"),
        ("&gt; no\nyes", "<quote> <br> yes"),
        ("<quote>no</quote> yes", "<quote> <br> yes"),
        ("[quote=Sam]no[/quote] [b]yes[/b]", "<quote> <br> yes"),
        (
            "<p>You are <I>so</I> late<br/>&gt; no<p>yes</p>",
            "<br> you are so late <br> <quote> <br> yes <br>",
        ),
        ('see <a rel="x" href="https://a.io/?q">this</a>', "see this"),
        ('<a href="https://a.io/?q=1">no</a>\n<em>&gt; yes</em>', "no <br> <quote>"),
        ("<!-- Why?\n-->ok", "<code> okay"),
        ("\x1b[1;32mcalm\x1b[0m", "calm"),
        ("x <b and y> 2", "x b and y 2"),
        ("[b](https://a.io)", "b"),
        (">!he dies!<", "he dies"),
        ("run `a? b` now", "run <code> now"),
        ("```\nwhy?\n```\nok", "<code> <br> okay"),
        ("don`t and won`t", "do not and will not"),
        ("    x = f(y)", "<code>"),
        ("    just indented", "just indented"),
        ("seen https://a.io/?q=1?", "seen <url> <?>"),
        ("[mail](/compose/?to=x)", "mail"),
    ],
)
def test_normal_words(text, words):
    assert " ".join(Reading(text).words) == words


def test_sentences():
    text = "One. Two?! ? Three\n\n??\nfour... still four"
    reading = Reading(text)
    found = [text[slice(*reading.char_range(*sentence))] for sentence in reading.sentences]
    assert found == ["One.", "Two?!", "Three", "??", "four... still four"]


@pytest.mark.parametrize(
    ("text", "quotations"),
    [
        ('say "this" and “that”', ['"this"', "“that”"]),
        ("say 'it's fine' again", ["'it's fine'"]),
        ("say &quot;this&quot;", ["&quot;this&quot;"]),
        ("it's the dogs' and cats' bowl", []),
        ('a 12" pipe and a 6" pipe', []),
        ('one "never closed\nand "', []),
    ],
)
def test_quotations(text, quotations):
    assert [text[start:end] for start, end in find_quotations(text)] == quotations


@pytest.mark.parametrize(
    ("written", "word"),
    [
        ("sooo", "so"),
        ("assss", "ass"),
        ("1d10t", "idiot"),
        ("id*ot", "idiot"),
        ("a55", "a55"),
        ("455", "455"),
        ("4s", "4s"),
        ("50s", "50s"),
    ],
)
def test_speller(written, word):
    assert Speller(["so", "as", "ass", "idiot", "sos"]).resolve(written) == word


def test_the_cache_is_bounded():
    cache = WordCache(len, size=10)
    assert [cache["x" * length] for length in range(200)] == list(range(200))
    assert len(cache) <= 10 and "x" * 199 not in cache


@given(texts)
def test_words_point_into_the_original_in_order(text):
    reading = Reading(text)
    bounds = [reading.bounds(index) for index in range(len(reading.words))]
    assert all(0 <= start < end <= len(text) for start, end in bounds)
    assert [start for start, _ in bounds] == sorted(start for start, _ in bounds)
    assert len(reading.own_text) == len(text)


@given(texts)
def test_regions_and_quotations_never_overlap(text):
    for found in ([region[1:] for region in Reading(text).regions], find_quotations(text)):
        edges = [edge for pair in found for edge in pair]
        assert edges == sorted(edges) and all(0 <= edge <= len(text) for edge in edges)


@given(
    st.lists(
        st.sampled_from(["you're", "don't", "it's", "Sam's", "fool", "why?", "so,", '"no"', "end."]),
        min_size=1,
    )
)
def test_typography_leaves_the_words_alone(words):
    text = " ".join(words)
    variants = (
        text.upper(),
        text.replace("'", "’"),
        html.escape(text),
        text.replace(" ", "\u00a0"),
        text.replace("o", "o\u200b"),
    )
    assert {tuple(Reading(variant).words) for variant in variants} == {tuple(Reading(text).words)}


@given(texts)
def test_sentences_are_in_order_under_either_setting(text):
    for reading in (Reading(text), Reading(text, read_quotes=True)):
        edges = [edge for sentence in reading.sentences for edge in sentence]
        assert edges == sorted(edges) and all(start < end for start, end in reading.sentences)
        assert len(reading.own_text) == len(text)


@given(
    st.lists(st.sampled_from([*"(\"“”.,?!:;)]\n\r'-", "Mr", "you", "n't", "sh", "t", "u", "55", "a"])).map(
        "".join
    )
)
def test_a_chunk_reads_as_its_pieces_do(chunk):
    assert CHUNKS[chunk] == _read(chunk)


def test_a_doc_has_one_reading_for_each_setting():
    doc = Doc(Vocab(), [">", "late"])
    assert reading_of(doc) is reading_of(doc) and reading_of(doc).words == ["<quote>"]
    assert reading_of(doc, read_quotes=True).words == ["late"]
