"""Finds what is not the writer's own words: formatting, quote lines, code, links and quotations."""

import re
from typing import NamedTuple


class Region(NamedTuple):
    kind: str  # "quote" (a `>` line), "code" or "url"
    start: int
    end: int


_FORMATTING = re.compile(
    r"""
      </?(?:(?P<block>p|br|div|li|[ou]l|h[1-6r]|t[dhr]|table|details|summary)
           |a|b|i|u|s|em|strong|span|font|mark|small|su[bp]|del|ins|strike)
      # "x <b and y> 2" has no attribute, so it is no tag.
      (?:\s[\w\s-]{1,50}=[^<>]{0,2000})?\s?/?>
    | \[/?(?:b|i|u|size|color)(?:=[\w#]{1,20})?\](?!\()
    | \x1b\[[\d;]{0,20}m
    """,
    re.VERBOSE | re.IGNORECASE,
)
_LINK_TARGET = re.compile(r"https?://[^\s\"'<>]+")

_GREATER = r"(?:>|&(?:amp;)?gt;)"
_LINE_START = r"(?:\A\ufeff?|(?<=[\r\n]))"
_REGION_SIGNS = ("`", ">", "/", "\t", "gt;", "www.", "WWW.", "~~~", "    ")
_REGION = re.compile(
    rf"""
      (?P<code>
          {_LINE_START}[ ]{{0,3}}(?P<fence>```|~~~)[^`\r\n]*[\r\n](?s:.*?)(?:(?P=fence)|\Z)
        | ```(?:[^`]|`(?!``)){{1,2000}}```
        | ``[^`\r\n]+``
        # A backtick between letters is a mistyped apostrophe.
        | (?<![^\W_])`[^`\r\n]+`
        | <(?P<tag>code|pre)>(?:(?!<(?P=tag)>)(?s:.))*?</(?P=tag)>
        # Issue templates put their questions in comments, which no reader sees.
        | <!--(?:(?!<!--)(?s:.))*?-->
        # People indent prose too, so an indented line is code only if it holds a sign of code.
        | {_LINE_START}(?:[ ]{{4}}|\t)
          (?=[^\r\n]*?(?:[={{}}]|\w\(|(?<!&gt)(?<!&lt)(?<!\d);[ ]*(?:[\r\n]|\Z)))[^\r\n]+
      )
    # ">!" opens a spoiler, and ">:(" and ">_<" are faces.
    | (?P<quote>
          {_LINE_START}[ \t\v]*{_GREATER}(?!!|:-?[()]|[_.](?:<|&lt;|{_GREATER}))[^\r\n]*
        | <(?P<quote_tag>(?:block)?quote)>(?:(?!<(?P=quote_tag)>)(?s:.))*?</(?P=quote_tag)>
        | \[quote\b(?:(?!\[quote\b)(?s:.))*?\[/quote\]
      )
    | (?P<url>
          (?<![\w.@/-])
          (?:https?://|www\.|(?:[a-z0-9-]{{1,63}}\.){{1,4}}[a-z]{{2,6}}/(?=[\w?])|(?<=\]\()/)
          [^\s<>"\])]*[^\s<>"\]).,;:!?'*’”]
      )
    """,
    re.VERBOSE | re.IGNORECASE,
)

_DOUBLE = r'["“”„‟«»＂]|&(?:amp;)?(?:quot|[lr]dquo|#34|#x22|#822[01]);'
_SINGLE = r"['‘’]|&(?:amp;)?(?:apos|[lr]squo|#0?39|#x27|#821[67]);"
_MAY_OPEN_QUOTATION = re.compile(r"[\"“”„‟«»＂&‘'’](?<!\w['’])")
_QUOTATION = re.compile(
    # A mark right after a letter or digit closes a quotation or means inches; it opens none.
    rf"(?<![^\W_])(?:{_DOUBLE})(?:(?!{_DOUBLE})[^\r\n])+(?:{_DOUBLE})"
    rf"|(?<![\w.,!?])(?:{_SINGLE})(?=\w)(?:(?!{_SINGLE})[^\r\n]|(?<=\w)(?:{_SINGLE})(?=\w))+(?<!\s)(?:{_SINGLE})(?!\w)"
)


def without_formatting(text: str) -> str:
    """HTML's and BBCode's formatting tags and terminal colours become white space of the same length."""
    return _FORMATTING.sub(_blank, text) if "<" in text or "[" in text else text


def _blank(tag: re.Match[str]) -> str:
    if tag["block"]:
        return "\n".rjust(len(tag[0]))
    link = _LINK_TARGET.search(tag[0])
    # Spaces alone at the start of a line would pass for the indent of code.
    return ("\v" + (link[0].rjust(link.end() - 1) if link else "")).ljust(len(tag[0]))


def find_regions(text: str) -> list[Region]:
    """Quote lines, code and links, in order and without overlap."""
    if not any(map(text.__contains__, _REGION_SIGNS)):
        return []
    return [Region(str(found.lastgroup), *found.span()) for found in _REGION.finditer(text)]


def find_quotations(text: str) -> list[tuple[int, int]]:
    """The stretches between paired quotation marks, with the marks, in order."""
    if not _MAY_OPEN_QUOTATION.search(text):
        return []
    return [found.span() for found in _QUOTATION.finditer(text)]
