import pytest

from linkhall_service.notes.emphasis import as_html, find
from linkhall_service.notes.escapes import emphasised_block
from tests.notes.readers import COMMONMARK, notes, read_back
from tests.notes.test_escaping import story_of

AS_TYPED = (
    "2 * 3 * 4",
    "2*3*4",
    "snake_case_name",
    "__init__",
    "f*ck this sh*t",
    "(*) or (*)",
    "*open",
    "変数_名_前",
    "幅3*4と5*6",
)
EMPHASIS = {
    "*groans*, _so_ **late**": "<em>groans</em>, <em>so</em> <strong>late</strong>",
    "***both***": "<em><strong>both</strong></em>",
    "**a *b* c**": "<strong>a <em>b</em> c</strong>",
    "**_a_**": "<strong><em>a</em></strong>",
    "*2 * 3* is _snake_case_": "<em>2 * 3</em> is <em>snake_case</em>",
    "“*Wait!*” *[a](b)*": "“<em>Wait!</em>” <em>[a](b)</em>",
    "*a _b* c_": "<em>a _b</em> c_",
    "彼は*本当に*行った": "彼は<em>本当に</em>行った",
    "그는 **정말**로 갔다": "그는 <strong>정말</strong>로 갔다",
    "**Wait *now***": "<strong>Wait <em>now</em></strong>",
    "*Wait **now***": "<em>Wait <strong>now</strong></em>",
    "***Wait* now**": "<strong><em>Wait</em> now</strong>",
    "***Wait** now*": "<em><strong>Wait</strong> now</em>",
    **{text: text for text in AS_TYPED},
}


@pytest.mark.parametrize(("text", "html"), EMPHASIS.items())
def test_what_is_emphasis(text, html):
    assert as_html(find(text)) == html
    assert COMMONMARK.render(emphasised_block(text)) == f"<p>{html}</p>\n"


@pytest.mark.parametrize("format", ["markdown", "html"])
def test_a_storys_prose_has_emphasis_and_nothing_else(format):
    rise = story_of("*Ada*", "*Title*", "*so <b> [a](b)*\n\n*no\n\nend*")
    plain, page = (read_back(rise, format, emphasis=emphasis) for emphasis in (False, True))
    assert (
        page.texts.count("so <b> [a](b)") == 8
    )  # four descriptions, a prompt, a note, two passages
    assert len(page.shape) == len(plain.shape) + 2 * 8
    assert {"*Ada*", "*Title*", "*no", "end*"} <= set(page.texts)


def test_markup_wins_in_markdown_and_json_stays_as_typed():
    rise = story_of("Ada", "Title", "*so*")
    assert notes(rise, "markdown", markup=True, emphasis=True) == notes(
        rise, "markdown", markup=True
    )
    assert notes(rise, "html", markup=True, emphasis=True) == notes(rise, "html", emphasis=True)
    assert notes(rise, "json", emphasis=True) == notes(rise, "json")
