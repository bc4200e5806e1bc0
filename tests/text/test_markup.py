"""Whose words are they? Markup, quotes and line breaks as platforms deliver them."""

import textwrap

import pytest

from spacy_impoliteness.text.reading import Reading


def said(text, **settings):
    """The words of each sentence, with "|" between sentences."""
    reading = Reading(text, **settings)
    return " | ".join(" ".join(reading.words[start:end]) for start, end in reading.sentences)


SHOWN = [
    "||%s||",
    ">!%s!<",
    "&gt;!%s!&lt;",
    "'''%s'''",
    "[spoiler=plot]%s[/spoiler]",
    '[plot](#s "%s")',
    "<tg-spoiler>%s</tg-spoiler>",
    '<p dir="auto" title="a > b"><x-y z="1">%s</p>',
    "<details open>%s</details>",
    "&lt;!-- SC_OFF --&gt;&lt;div class=&quot;md&quot;&gt;&lt;p&gt;%s&lt;br /&gt;&lt;/p&gt;&lt;/div&gt;",
    "&amp;lt;a href='https://a.io/fool'&amp;gt;%s&amp;lt;/a&amp;gt;",
    "&#60;b&#62;%s&#60;/b&#62;",
    "[b:1x2]%s[/b:1x2]",
    '[%s](https://a.io/b_(c) "title")',
    "[%s][1]",
    "<https://a.io|%s>",
    "[https://a.io %s]",
    "[%s|https://a.io]",
    "[[Help:Be kind|%s]]",
    "[[%s]]",
    "[URL='https://a.io']%s[/URL]",
    '<a rel="nofollow" href="https://a.io">%s</a>',
    "\x0304,01%s\x0f",
    ":::%s ~~~~",
    "- %s",
    "<:wave:123> :tada::+1: %s",
    "[quote]unclosed\n%s",
]


@pytest.mark.parametrize("markup", SHOWN)
def test_what_a_reader_sees_is_one_sentence_with_no_markup_at_its_edges(markup):
    text = markup % "you are late"
    reading = Reading(text)
    assert text[slice(*reading.char_range(*reading.sentences[-1]))] == "you are late"


NOT_THE_WRITERS = [
    "> > %s\n\nFine",
    "\\> %s\r\rFine",
    ">>> see\n>> %s\n> this\nFine",
    "Fine\n>>> I was sent\n%s",
    ">>>\n%s\n>>>\nFine",
    '<a href="#p1">&gt;&gt;1</a><br><span class="quote">&gt;%s</span><br>Fine',
    '<blockquote cite="x"><blockquote>a</blockquote>%s</blockquote>Fine',
    '[QUOTE="a, post: 1"][quote=b]c[/quote]%s[/QUOTE]Fine',
    "&lt;blockquote&gt;%s&lt;/blockquote&gt;Fine",
    "{quote}%s{quote}Fine",
    "{{talk quote inline|{{em|so}} %s}} Fine",
    '<pre class="x"><code>%s</code></pre>Fine',
    "[code]%s[/code]\nFine",
    "~~~\n%s\n~~~\nFine",
    "Fine RT @sam: %s",
    "Fine\n\n---------- Forwarded message ---------\nFrom: Kim\n\n%s",
    "Fine\n\nBegin forwarded message:\n\n%s",
    "Fine\r\n\r\nFrom: Kim\r\nSent: Monday\r\nTo: Sam\r\nSubject: Hi\r\n\r\n%s",
    "Fine\n\nOn Tue, 2 May 2023 at 09:12, Kim <kim@a.io>\nwrote:\n\n%s",
    "On 2 May 2023 09:12, Kim wrote:\n> %s\n\nFine",
    "Fine\n-- \nKim\n%s",
]


@pytest.mark.parametrize("markup", NOT_THE_WRITERS)
def test_quotes_and_code_are_the_writers_only_on_request(markup):
    text = markup % "you are late"
    assert "late" not in Reading(text).words and "fine" in Reading(text).words
    assert "you are late" in said(text, read_quotes=True)


def test_quotations_are_word_ranges():
    text = 'Say "you are late" or ""never"" then'
    assert Reading(text).quotations == [(1, 4), (5, 6)]
    assert Reading(text).is_quoted(2, 4) and not Reading(text).is_quoted(3, 5)
    assert Reading(text, read_quotes=True).quotations == Reading('" Late again. "').quotations == []


@pytest.mark.parametrize(
    "name",
    [
        "@sam.bsky.social",
        "@sam@example.org",
        "@sh1t_poster",
        "@**Sam Lee**",
        "<@!123>",
        "<@&123>",
        "<@U12AB|sam>",
        "&lt;@123&gt;",
        "<!here>",
        ">>100",
        "&gt;&gt;100",
        "{{ping|Sam}}",
        "[[User:Sam|a fool]]",
        "[~sam]",
        "[Sam](tg://user?id=1)",
        '<a href="https://a.io/@sam" class="mention">@<span>sam</span></a>',
    ],
)
def test_a_mention_is_one_mark(name):
    reading = Reading(f"{name} hello")
    assert reading.words == ["<mention>", "hello"] and reading.bounds(0) == (0, len(name))


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("no <:stfu:12> <a:kys:12> :idiot:", "no <emoji> <emoji> <emoji>"),
        ("at 10:30:45 in std::io::Read", "at 10:30:45 in std <:> <:> io <:> <:> read"),
        ("see ![a fool](a.png) and [a.io/b](https://a.io/b) or [[WP:JERK]]", "see <url> and <url> or <url>"),
        ("fo<b>o</b>l <big fool>", "fool big fool"),
        ("@a @b @c go", "<mention> go"),
        ("@a, go", "go"),
        ("https://a.io Go", "<url> | go"),
        ("{{tq|x}} is rude", "<quote> is rude"),
        ("~~~~\nhello\n~~~~", "hello"),
        ("Please RT @sam now", "please rt <mention> now"),
        ("On 2 May you wrote:\nthis", "on 2 may you wrote <:> | this"),
        ("yes\n--\nno", "yes | <dash> | no"),
    ],
)
def test_markup_makes_no_words_and_hides_none(text, sentences):
    assert said(text) == sentences


PROSE = (
    "The patch breaks the build on two of our targets, and I am not saying you are careless for missing it, "
    'since Kim wrote that "the tests are slow. Skip them" before the last release of Gadget went out.'
)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("width", [40, 60, 66, 72, 80, 100])
def test_hard_wraps_change_nothing(width, line_end):
    wrapped, plain = Reading(line_end.join(textwrap.wrap(PROSE, width))), Reading(PROSE)
    assert (wrapped.words, wrapped.quotations) == (plain.words, plain.quotations)


@pytest.mark.parametrize(
    "text",
    [
        "i am not\nyou are late",
        "i went all the way to the shop and they had run out of milk again\ngo away",
        "i went all the way to the shop and they had run out of milk again\ngo away.",
        "I went all the way to the shop and they had run out of milk again\nGo away.",
        "- I went all the way to the shop and they had run out of milk again\n- go away.",
        "I went all the way to the shop and they had run out of milk again  \ngo away.",
        "I went all the way to the shop and they had run out of milk again<br>go away.",
        "Sam: I went all the way to the shop and they had run out of milk\nkim: go away.",
    ],
)
def test_a_writers_own_breaks_stay(text):
    assert "<br>" in Reading(text).words
