"""The comparison as a bar chart. It brings its own background, so any page can show it."""

from html import escape

from tools.bench.compare import OURS
from tools.bench.report import number

_PANELS = (
    ("rate", "Moves a second", "more is better"),
    ("cpu", "Server CPU a move, ms", "less is better"),
    ("p99", "p99 to all four seats, ms", "less is better"),
    ("megabytes", "Resident memory, MB", "less is better"),
)
_MARGIN, _LABELS, _BARS, _VALUES, _LINE = 20, 190, 220, 70, 24
_STYLE = """
text { font: 13px system-ui, sans-serif; fill: #1f2328 }
.title, .ours { font-weight: 600 } .hint { font-weight: 400; fill: #59636e }
rect { fill: #9aa4af } rect.ours { fill: #0969da } rect.page { fill: #fff; stroke: #d1d9e0 }
@media (prefers-color-scheme: dark) {
  text { fill: #f0f6fc } .hint { fill: #9198a1 }
  rect { fill: #656c76 } rect.ours { fill: #4493f8 } rect.page { fill: #0d1117; stroke: #3d444d }
}
"""


def draw(medians):
    panel_height = (len(medians) + 1) * _LINE + _MARGIN
    width, height = _MARGIN + _LABELS + 2 * (_BARS + _VALUES), _MARGIN + 2 * panel_height
    shapes = []
    for place, panel in enumerate(_PANELS):
        down, across = divmod(place, 2)
        x, y = _MARGIN + _LABELS + across * (_BARS + _VALUES), _MARGIN + down * panel_height + 12
        shapes += _panel(medians, *panel, x, y, named=not across)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" role="img">',
            f"<title>{escape(', '.join(medians))}: speed and memory</title>",
            f"<style>{_STYLE}</style>",
            f'<rect class="page" x=".5" y=".5" width="{width - 1}" height="{height - 1}" rx="6"/>',
            *shapes,
            "</svg>\n",
        ]
    )


def _panel(medians, figure, title, hint, x, y, *, named):
    yield f'<text class="title" x="{x}" y="{y}">{title} <tspan class="hint">({hint})</tspan></text>'
    most = max(getattr(sample, figure) for sample in medians.values())
    for name, sample in medians.items():
        y += _LINE
        value, kind = getattr(sample, figure), ' class="ours"' if name == OURS else ""
        length = max(1, round(_BARS * value / most))
        if named:
            yield f'<text{kind} x="{x - 10}" y="{y}" text-anchor="end">{escape(name)}</text>'
        yield f'<rect{kind} x="{x}" y="{y - 13}" width="{length}" height="17" rx="2"/>'
        yield f'<text{kind} x="{x + length + 6}" y="{y}">{number(value)}</text>'
