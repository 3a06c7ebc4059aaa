"""Keeps what players typed as text in Markdown and YAML, escaping only what could open something.

Besides CommonMark, this knows the additions of GitHub, Obsidian and Pandoc.
"""

import json
import re

from linkhall_service.notes import emphasis

_INLINE = re.compile(
    r"""
    [\\`\[|$^{@*~_\#%=:.<&]  # a mark, unless it is harmless where it stands:
    (?! (?<=.[ ][*~_])[ ].             # between two inner spaces
      | (?<=[^\W_]_)[^\W_]             # snake_case
      | (?<=[^\W_]\#)(?!\s*$)          # C#, but Pandoc drops it from a heading's end
      | (?<=%)(?<!%%)(?!%)             # alone; two are Obsidian's comment
      | (?<==)(?<!==)(?!=)             # alone; two are its highlight
      | (?<=:)(?!//)                   # not in an address, which would turn into a link
      | (?<=\.)(?<!\b[wW]{3}\.)         # as in the line above
      | (?<=<)[ ]                      # no tag
      | (?<=&)(?!\#?\w+;)              # no entity
    )
    """,
    re.VERBOSE,
)
# Not every reader of Markdown honours a backslash before these two.
_ENTITIES = {"<": "&lt;", "&": "&amp;"}
_ROMAN = "m*+(?:cm)?+d*+(?:cd)?+c*+(?:xc)?+l*+(?:xl)?+x*+(?:ix)?+v*+(?:iv)?+i*+"  # as Pandoc counts
# Matches up to the mark that would open a quote, list, rule, heading, table or definition.
_OPENS_BLOCK = re.compile(
    rf"""
      (?= [>:] | [-+](?:\s|$) | [-=][-=:\s]*$ | \+[-=:]+\+ )
    | \(? (?: \d+ | [a-z] | (?=[a-z]{{2}}){_ROMAN} | (?=[A-Z]{{2}}){_ROMAN.upper()} )
          (?=[.)](?:\s|$))
    | \(? [A-Z] (?= \)(?:\s|$) | \.(?:\s\s|\t|\s*$) )
    """,
    re.VERBOSE,
)
_LOST_SPACE = re.compile(r"\A\s|\s\Z|[\r\n]")
# Pandoc reads the front matter's values as Markdown. Others show each backslash, so these are few.
_OPENS_IN_A_VALUE = re.compile(
    r"""
      [\\`\[] | <(?=.*>) | &(?=\#?\w+;) | (?<![^\W_])@(?=\S) | \A[\#|] | \A[*~](?!\S)
    | (?P<needs_a_pair> [$^] | (?![*~_](?<=\S[ ].)[ ]\S) (?: [*~] | (?<![^\W_])_ | _(?![^\W_]) ) )
    """,
    re.VERBOSE | re.DOTALL,
)
# What YAML cannot hold as it is, and what a reader that knows no front matter would act on.
_NOT_IN_YAML = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff<\\[`*_~]")
BREAK = re.compile(r"^[ \t]*\* ?\* ?\*$", re.MULTILINE)  # between two parts of a scene


def paragraphs(text: str) -> list[str]:
    """Blank lines part paragraphs. Nothing is lost but the space at the ends of lines."""
    lines = "\n".join(line.rstrip() for line in re.split(r"\r\n?|\n", text))
    return re.split(r"\n{2,}", lines.strip("\n"))


def markdown_line(text: str) -> str:
    """Text that stays on one line, such as a name in bold or a heading."""
    text = _INLINE.sub(lambda mark: _ENTITIES.get(mark[0], f"\\{mark[0]}"), text)
    return _as_one_line(text)


def _as_one_line(text: str) -> str:
    if opening := _OPENS_BLOCK.match(text):
        text = f"{opening[0]}\\{text[opening.end() :]}"
    return _LOST_SPACE.sub(lambda space: f"&#{ord(space[0])};", text)


def markdown_block(text: str, margin: str = "") -> str:
    """Paragraphs, with their line breaks. `margin` goes before every line but the first."""
    blocks = (f"  \n{margin}".join(map(markdown_line, p.split("\n"))) for p in paragraphs(text))
    return f"\n{margin.rstrip()}\n{margin}".join(blocks)


def emphasised_block(text: str, margin: str = "") -> str:
    """Escapes as `markdown_block` does, but leaves emphasis and breaks live."""
    parts = []
    for place, part in enumerate(BREAK.split("\n\n".join(paragraphs(text)))):
        found = "\n\n".join(map(emphasis.find, paragraphs(part)))
        parts += ["* * *" if place else "", emphasis.as_markdown(markdown_block(found, margin))]
    return f"\n{margin.rstrip()}\n{margin}".join(filter(None, parts))


def yaml_text(text: str) -> str:
    def escape(mark: re.Match[str]) -> str:
        alone = mark["needs_a_pair"] and text.count(mark[0]) == 1
        return mark[0] if alone else f"\\{mark[0]}"

    quoted = json.dumps(_as_one_line(_OPENS_IN_A_VALUE.sub(escape, text)), ensure_ascii=False)
    return _NOT_IN_YAML.sub(lambda mark: f"\\u{ord(mark[0]):04X}", quoted)
