"""The README's chart: a bar for each virtual machine, in SVG."""

from html import escape
from typing import NamedTuple

WIDTH, ROW, LABELS, TOP = 720, 26, 210, 44
OURS, OTHERS = "#d9661f", "#9aa4ae"


class Bar(NamedTuple):
    label: str
    ratio: float
    is_ours: bool


def draw(title: str, bars: list[Bar]) -> str:
    height = TOP + ROW * len(bars) + 10
    scale = (WIDTH - LABELS - 70) / max(bar.ratio for bar in bars)
    lines = [f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" role="img" '
             'font-family="sans-serif" font-size="14" fill="#1f2328">',
             f"<title>{escape(title)}</title>",
             f'<rect width="{WIDTH}" height="{height}" rx="6" fill="#fff"/>',
             f'<text x="14" y="26" font-weight="bold">{escape(title)}</text>']
    for row, bar in enumerate(sorted(bars, key=lambda each: each.ratio)):
        top, length = TOP + ROW * row, bar.ratio * scale
        lines += [f'<text x="{LABELS - 8}" y="{top + 14}" text-anchor="end">{escape(bar.label)}</text>',
                  f'<rect x="{LABELS}" y="{top}" width="{length:.1f}" height="18" '
                  f'fill="{OURS if bar.is_ours else OTHERS}"/>',
                  f'<text x="{LABELS + length + 6:.1f}" y="{top + 14}">{bar.ratio:.1f}×</text>']
    return "\n".join([*lines, "</svg>", ""])
