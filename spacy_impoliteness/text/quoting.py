"""Finds the words that a writer shows and doesn't say: quotes, code, passed-on messages and quotations."""

import re
from collections import defaultdict

from spacy_impoliteness.text.regions import (
    CONTINUED,
    GREATER,
    PLACEHOLDERS,
    Region,
    Step,
    hidden,
    hiding,
    outermost,
    step,
)

QUOTING_TEMPLATES = (
    "tq[a-z2]?|talk[ ]?quote(?:[ ]inline|[ ]block)?|(?:block|c|r)?quote(?:[ ]box|[ ]frame|[ ]inline)?"
    "|quotation|bq|gi|!?xt"
)
_QUOTE_TAGS = "blockquote|quote|q|aside|mx-reply"
_CODE_TAGS = "code|pre|tt|kbd|samp|syntaxhighlight|source|script|style"
_EDGE = re.compile(
    rf"""
      <(?P<closes_tag>/)?(?P<tag>{_QUOTE_TAGS}|{_CODE_TAGS})(?:\s[^<>]*)?>
    | \[(?P<closes_code>/)?(?P<code>quote|i?code)(?:[=:\s][^\[\]\n]{{0,300}})?\](?!\((?:https?:|/))
    | \{{(?P<toggle>quote|code|noformat)(?::[^{{}}\n]{{1,99}})?\}}
    | \{{\{{(?:[ ]?(?P<template>{QUOTING_TEMPLATES}|code)\s?\|)?
    | (?P<closes_template>\}}\}})
    """,
    re.VERBOSE | re.IGNORECASE,
)
_CODE_NAME = re.compile(f"{_CODE_TAGS}|icode|noformat")
_BLOCK_NAMES = frozenset({"blockquote", "quote", "aside", "mx-reply", "pre"})


def _hide_containers(text: str, regions: list[Region]) -> str:
    """Pairs each closing tag with the last open one of its name. A tag that is never closed hides nothing."""
    opened: dict[str, list[tuple[int, str]]] = defaultdict(list)
    pairs, block_ends = [], set()
    for edge in _EDGE.finditer(text):
        family = (edge["tag"] or edge["code"] or edge["toggle"] or "").lower()
        stack = opened[family]
        if not (
            edge["closes_tag"] or edge["closes_code"] or edge["closes_template"] or (edge["toggle"] and stack)
        ):
            stack.append((edge.start(), family or (edge["template"] or "").lower()))
        elif stack:
            start, name = stack.pop()
            if name:
                pairs.append(Region("code" if _CODE_NAME.fullmatch(name) else "quote", start, edge.end()))
            if family in _BLOCK_NAMES:
                block_ends.add(edge.end())
    parts: list[str] = []
    position = 0
    for kind, start, end in outermost(pairs):
        blanked = hidden(kind, start, end, regions)
        parts += text[position:start], blanked[:-1] + "\n" if end in block_ends else blanked
        position = end
    return "".join(parts) + text[position:]


CODE = step(
    ("`", "~~~", "<!--"),
    r"""
      ^[ ]{0,3}```[^`\n]*\n(?s:.*?)(?:```|\Z)
    # Four tildes sign a wiki post.
    | ^[ ]{0,3}~~~[^~\n]*\n(?:[^~]|~(?!~~))*~~~(?!~)
    | ```(?:[^`]|`(?!``)){1,2000}```
    | ``[^`\r\n]+``
    # A backtick between letters is a mistyped apostrophe.
    | (?<![^\W_])`[^`\r\n]+`
    # Issue templates put their questions in comments, which no reader sees.
    | <!--(?:(?!<!--)(?s:.))*?-->
    """,
    hiding("code"),
)
CONTAINERS = Step(("</", "[/", "{"), _hide_containers)
# People indent prose too, so an indented line is code only if it holds a sign of code.
INDENTED_CODE = step(
    ("    ", "\t"),
    r"^(?:[ ]{4}|\t)(?=[^\r\n]*?(?:[={}]|\w\(|(?<!&gt)(?<!&lt)(?<!\d);[ ]*\r?$))[^\r\n]+",
    hiding("code"),
)

_INDENT = r"^[ \t\v\ufeff]*"
# ">!" opens a spoiler, and ">:(" and ">_<" are faces.
_QUOTE_LINE = rf"{_INDENT}\\?{GREATER}(?!!|:-?[()]|[_.](?:<|&lt;|{GREATER}))[^\r\n]*"
_QUOTE_LINES = step((">", "gt;"), _QUOTE_LINE, hiding("quote"))
_BLOCK_OPENING = re.compile(rf"{_INDENT}{GREATER}{{3}}(?!\S)", re.MULTILINE)
_ANY_QUOTE_LINE = re.compile(_QUOTE_LINE, re.MULTILINE)


def _hide_quote_lines(text: str, regions: list[Region]) -> str:
    """A ">>>" quotes all that follows, or up to a bare ">>>". Among other quote lines it is just nesting."""
    if opening := _BLOCK_OPENING.search(text):
        lines = list(_ANY_QUOTE_LINE.finditer(text))
        is_fenced = len(lines) == 2 and all(_BLOCK_OPENING.fullmatch(line[0].rstrip()) for line in lines)
        if len(lines) == 1 or is_fenced:
            start, end = opening.start(), lines[1].end() if is_fenced else len(text)
            return text[:start] + hidden("quote", start, end, regions) + text[end:]
    return _QUOTE_LINES.run(text, regions)


_NAME = rf"(?:@[\w.@-]+|{PLACEHOLDERS['mention']}[ ]*)"
_REST = r"(?s:.*)"
QUOTES = (
    _QUOTE_LINES._replace(run=_hide_quote_lines),
    step(
        ("RT ", "MT ", "QT ", "rt @"),
        rf"""\b(?:[RMQ]T|rt)[ ]["“]?{_NAME}[ ]?:{_REST}|\ART[ ]{_NAME}\s{_REST}""",
        hiding("quote"),
    ),
    step(
        ("riginal", "RIGINAL", "orwarded", "From:"),
        rf"""{_INDENT}(?:
          -{{2,}}[ ]?(?i:original|forwarded)[ ](?i:message|e-?mail)[^\n]{{0,200}}--[ ]*\r?$
        | Begin[ ]forwarded[ ]message:
        | \[Forwarded[ ]from[ ][^\]\n]{{1,80}}\]
        | \*{{0,2}}From:[^\n]+\n(?:{_INDENT}\*{{0,2}}(?:Sent|Date|To|Cc):[^\n]+\n){{1,4}}
          {_INDENT}\*{{0,2}}Subject:
        )(?s:.*?)(?:^-+[ ]?End[ ](?:of[ ])?(?i:forwarded[ ]message)[ -]*|\Z)""",
        hiding("quote"),
    ),
    # What such a line brings in is either marked as a quote, or is all the rest of the mail.
    step(
        ("wrote:",),
        rf"""{_INDENT}On[ ](?=[^\n]{{0,30}}\d)(?=[^\n]{{0,150}}(?:\d:\d\d|\w@\w))
        [^\n]{{1,200}}?(?:(?<![.!?\r])\r?\n(?!On[ ])[^\n]{{0,100}}?)?
        wrote:(?=[ \v]*\r?$|[ ]*{PLACEHOLDERS["quote"]})
        (?:(?=\s*{PLACEHOLDERS["quote"]})|{_REST})""",
        hiding("quote"),
    ),
    # A mail's signature.
    step(("\n-- ",), r"(?<=\n)--[ ]\r?(?:\n[^\n]*){1,8}\Z", hiding("quote")),
)

# A file that was escaped once too often has each straight mark twice, and one before the whole text.
_DOUBLE = r'""?(?!")|[“”„‟«»＂]|&(?:amp;)?(?:quot|[lr]dquo|#34|#x22|#822[01]);'
_SINGLE = rf"['‘’]{CONTINUED}{{0,8}}(?!{CONTINUED})|&(?:amp;)?(?:apos|[lr]squo|#0?39|#x27|#821[67]);"
_MAY_OPEN_QUOTATION = re.compile(r"[\"“”„‟«»＂&‘'’](?<!\w['’])")
_QUOTATION = re.compile(
    # A mark right after a letter or digit closes a quotation or means inches; it opens none.
    rf"(?<![^\W_])(?!\A\x22\s)(?:{_DOUBLE})(?:(?!{_DOUBLE})[^\r\n])+(?:{_DOUBLE})"
    rf"|(?<![\w.,!?])(?:{_SINGLE})(?=\w)(?:(?!{_SINGLE})[^\r\n]|(?<=\w)(?:{_SINGLE})(?=\w))+(?<!\s)(?:{_SINGLE})(?!\w)"
)


def find_quotations(text: str) -> list[tuple[int, int]]:
    """The stretches between paired quotation marks, with the marks, in order."""
    if not _MAY_OPEN_QUOTATION.search(text):
        return []
    return [found.span() for found in _QUOTATION.finditer(text)]
