"""Reads formatting, links, mentions and custom emoji as a reader sees them."""

import re

from spacy_impoliteness.text.quoting import QUOTING_TEMPLATES
from spacy_impoliteness.text.regions import (
    GREATER,
    INVISIBLE,
    PLACEHOLDERS,
    Region,
    Step,
    blank,
    hidden,
    hiding,
    step,
)
from spacy_impoliteness.text.words import unescaped, without_emphasis

_LESS = r"(?:<|&lt;)"
_VALUE = r"""(?:"[^"]*"|'[^']*'|[^\s<>"']+)"""
_ATTRIBUTES = rf"(?:\s+[\w:-]+(?:={_VALUE})?){{0,30}}\s*/?"
_BLOCK_TAGS = (
    "p|br|div|li|[oud]l|d[dt]|h[1-6r]|t[dhr]|table|thead|tbody|details|summary|center|section|article|aside"
    "|header|footer|figure|figcaption|html|head|body|blockquote|quote|pre"
)
_INLINE_TAGS = (
    "a|b|i|u|s|q|em|strong|span|font|mark|small|big|su[bp]|del|ins|strike|abbr|cite|time|bdi|wbr|img|ref"
    "|nowiki|code|tt|kbd|samp|syntaxhighlight|source|(?:tg-)?spoiler"
)
_BLOCK_CODES = r"quote|code|list|\*|center|left|right|indent|table|t[rdh]|hr"
_INLINE_CODES = "b|i|u|s|size|colou?r|font|spoiler|ispoiler|strike|su[bp]|highlight"
_BLOCK = re.compile(
    rf"</?(?:{_BLOCK_TAGS})\b|\[/?(?:{_BLOCK_CODES})[\]=: ]|\{{(?:quote|code|noformat)", re.IGNORECASE
)
_TAG = rf"""(?:
      # "x <b and y> 2" has no value, so it is no tag. With a quoted value, any name makes one.
      <(?i:/?(?:{_BLOCK_TAGS}|{_INLINE_TAGS})(?!\s(?!open\s*>)\w[\w\s]*>)|[a-z][\w:-]*(?=\s+[\w:-]+=["'])){_ATTRIBUTES}>
    | <t:\d+(?::\w)?>
    | \[(?i:/?(?:{_BLOCK_CODES}|{_INLINE_CODES}))(?:(?:[=:]|[ ]\w+=)[^\[\]\n]{{1,200}})?\](?!\((?:https?:|/))
    | \{{\{{(?i:{QUOTING_TEMPLATES})\|(?:1=|text=)?
    | \{{(?:quote|code|noformat)(?::[^{{}}\n]{{1,99}})?\}}
    | \|\|
    | ''' (?:'')?
    | \x1b\[[\d;]{{0,20}}m
    | \x03(?:\d\d?(?:,\d\d?)?)?
    | \x02 | \x0f | \x1d | \x1f
)"""

_WHOLE_TAG = re.compile(rf"<!--[^<>]*-->|</?(?:mx-reply|script|style)>|{_TAG}", re.VERBOSE)
_ANY_TAG = re.compile(r"<[^<>]*>")
_ADDRESS = re.compile(r"(?:https?://|www\.|[\w.-]+\.[a-z]{2,6}(?:/|$))\S*")
_NAME = re.compile(rf"(?:@|/?u/)\S+|{PLACEHOLDERS['mention']}")
_PROFILE = re.compile(r"tg://user|https://matrix\.to/#/@|(?i::?user(?:[ _]talk)?:|special:contrib)")
_HREF = re.compile(r"""\bhref=["']?([^\s"'>]*)""", re.IGNORECASE)


def _formatting(found: re.Match[str], regions: list[Region]) -> str:
    start, end = found.span()
    if _BLOCK.search(found[0]):
        return "\n".rjust(end - start)
    before, after = found.string[start - 1 : start], found.string[end : end + 1]
    is_within_word = (before.isalnum() or before in ("@", "#")) and after.isalpha()
    # Bars between words are more often a separator than a spoiler.
    return INVISIBLE * (end - start) if is_within_word and found[0] != "||" else blank(end - start)


def _unescape_tag(found: re.Match[str], regions: list[Region]) -> str:
    """Spaces within the tag make up its length. What is no tag stays, since its words must not move."""
    tag = unescaped(found[0])
    if not _WHOLE_TAG.fullmatch(tag):
        return found[0]
    end = tag[len(tag.rstrip("/->")) :]
    return tag.removesuffix(end).ljust(len(found[0]) - len(end)) + end


def _link(found: re.Match[str], regions: list[Region]) -> str:
    """Leaves the label, unless that is itself an address or a name."""
    start, end = found.span()
    label, target = found["label"] or "", found["target"]
    if href := _HREF.search(target):
        target = href[1]
    shown = _ANY_TAG.sub("", label).strip()
    if _PROFILE.match(target) or _NAME.fullmatch(shown):
        return hidden("mention", start, end, regions)
    if not shown or _ADDRESS.fullmatch(shown):
        return hidden("url", start, end, regions)
    if not shown.startswith("#") and target.startswith(("http", "www.", "/")):
        regions.append(Region("link", *found.span("target")))
    return blank(found.start("label") - start) + label + blank(end - found.end("label"))


def _wiki_link(found: re.Match[str], regions: list[Region]) -> str:
    """Without a label it shows its target: a plain word, or the address of a page such as "WP:CIVIL"."""
    if found["label"] is None and ":" not in found["target"]:
        return blank(2) + found["target"] + blank(2)
    return _link(found, regions)


_ESCAPED_LESS = r"&(?:amp;)?(?:lt|\#60|\#x3[cC]);"
ESCAPED_TAGS = step(
    ("&",),
    rf"{_ESCAPED_LESS}[/!a-zA-Z](?:(?!{_ESCAPED_LESS})[^<>\n]){{0,1000}}?&(?:amp;)?(?:gt|\#62|\#x3[eE]);",
    _unescape_tag,
)
# Other marks within a word are read with the word, but bars would by then be gone.
SPOILERS_IN_WORDS = Step(("||",), lambda text, _: without_emphasis(text))

# Each platform's own way to write what a reader sees as one name or picture.
TOKENS = (
    step(
        ("<@", "<#", "<!", "</", "&lt;", ">>", "gt;&", "{{", "[~", "[USER", "[user", "@**"),
        rf"""
          {_LESS}(?:[@\#][!&]?(?:amp;)?[A-Z\d]+|!(?:here|channel|everyone|subteam\^\w+)|/[\w ]{{1,40}}:\d+)
          (?:\|[^<>&\n]{{0,80}})?{GREATER}
        | (?<!gt;)(?<!(?<!["\w])>){GREATER}{{2}}(?:\d+|{GREATER}/\w+/\d*)(?![\w%]|[.,]\d)(?:[ ]\(OP\))?
        | \{{\{{(?i:u|user|ping|re|reply|reply[ ]?to|yo|u\d)\|[^{{}}\n]{{1,200}}\}}\}}
        | \[~[\w.:-]+\]
        | \[(?i:user=\d+\][^\[\]\n]{{1,80}}\[/user)\]
        | @\*\*[^*\n]{{1,80}}\*\*
        """,
        hiding("mention"),
    ),
    step(
        ("<:", "<a:", "&lt;", "emoji", "emote|"),
        rf"""
          {_LESS}a?:\w+:\d+{GREATER}
        | <img\s(?=[^<>]*emoji)[^<>]*>
        | !\[\w*\]\(emote\|[\w|]+\)
        """,
        hiding("emoji"),
    ),
)

_MARKDOWN_TARGET = r"""\((?P<target>(?:[^\s()]|\([^\s()]*\)){1,2000})(?:[ ]"[^"\n]{0,300}")?[ ]?\)"""
LINKS = (
    # Reddit's older spoilers keep their text in the title of a link.
    step(("](#s", "](/s"), r"""\[[^\[\]\n]*\]\([\#/](?P<target>s|spoiler)[ ]"(?P<label>[^"\n]*)"\)""", _link),
    step(
        ("![", "[img", "[IMG"),
        rf"!\[[^\[\]\n]*\]{_MARKDOWN_TARGET}|\[(?i:img\][^\[\]\s]+\[/img)\]",
        hiding("url"),
    ),
    step(
        ("](", "] ("),
        r"\[(?!/\w+\])(?P<label>(?:[^\[\]]|\[[^\[\]]*\]){0,1000})\](?:[ ](?=\(http))?(?=\([^\s()]*[/\#.:])"
        + _MARKDOWN_TARGET,
        _link,
    ),
    step(("</a", "</A"), r"<[aA]\s(?P<target>[^<>]*)>(?P<label>(?:[^<]|<(?!/?[aA]\b))*)</[aA]\s*>", _link),
    step(("<http", "<mailto"), r"<(?P<target>(?:https?|mailto):[^\s<>|]+)\|(?P<label>[^<>\n]*)>", _link),
    step(
        ("[url", "[URL"),
        r"""\[(?i:url)=?["']?(?P<target>[^\[\]]*)\](?P<label>(?:[^\[]|\[(?!(?i:/?url)))*)\[/(?i:url)(?::\w+)?\]""",
        _link,
    ),
    step(("[[",), r"\[\[(?P<target>[^\[\]|\n]+)(?:\|(?P<label>[^\[\]\n]*))?\]\]", _wiki_link),
    step(("[http",), r"\[(?P<target>https?://[^\s\[\]]+)(?:[ ](?P<label>[^\[\]\n]*))?\]", _link),
    step(("|http",), r"\[(?P<label>[^\[\]|\n]+)\|(?P<target>https?://[^\s\[\]]+)\]", _link),
)
FORMATTING = step(("<", "[", "{", "||", "'''", *"\x02\x03\x0f\x1d\x1f"), f"{_TAG}{_TAG}{{0,50}}", _formatting)
REFERENCE_LINKS = step(("][",), r"\[(?P<label>[^\[\]\n]*[a-zA-Z][.!?]?)\]\[(?P<target>\d{0,3})\]", _link)

_URL = step(
    (),
    r"""(?<![\w.@/-])(?i:https?://|www\.|(?:[a-z0-9-]{1,63}\.){1,4}[a-z]{2,6}/(?=[\w?]))
    [^\s<>"\])\ufdd0-\ufdd4]*[^\s<>"\]).,;:!?'*’”|\ufdd0-\ufdd4]""",
    hiding("url"),
)
_MAY_HOLD_URL = re.compile(r"\.(?:[a-zA-Z]{2,6}/|(?<=[wW]{3}\.))")
URLS = _URL._replace(
    signs=("/", "www.", "WWW."),
    run=lambda text, regions: (
        _URL.run(text, regions) if "://" in text or _MAY_HOLD_URL.search(text) else text
    ),
)
_SHORTCODE = r"(?:[+-]1|100|(?=[\d_]*[a-zA-Z])\w[\w+-]{1,60}):"
SHORTCODES = step(
    (":",), rf":(?<![\w:]:){_SHORTCODE}(?:\u200b?:{_SHORTCODE}){{0,50}}(?![\w:])", hiding("emoji")
)
