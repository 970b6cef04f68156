"""The plastic that everything is made of."""

from hardpoint.scene.draw import mix

UNIT = 40  # board pixels in one unit of the ruler
STUD = 8
OUTLINE = "#10141c"
STEEL = "#8d99a8"
GUNMETAL = "#454f5e"
BLUE, GREEN, RED, YELLOW, WHITE = "#3b82f6", "#2fae5c", "#e5484d", "#f6c933", "#f1f4f8"


def lighter(colour: str, share: float = 0.3) -> str:
    return mix(colour, "#ffffff", share)


def darker(colour: str, share: float = 0.35) -> str:
    return mix(colour, OUTLINE, share)


def block(x: float, y: float, width: float, height: float, colour: str, radius: float = 1.2) -> str:
    """A bevelled brick, lit from above."""
    size = f'x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{radius:g}"'
    return (
        f'<rect {size} fill="{colour}" stroke="{OUTLINE}" stroke-width=".9"/>'
        f'<path d="M{x + 1:g} {y + 1.1:g}h{width - 2:g}" stroke="{lighter(colour, 0.45)}"/>'
        f'<path d="M{x + 1:g} {y + height - 1.1:g}h{width - 2:g}" stroke="{darker(colour)}"/>'
    )


def plate(outline: str, colour: str) -> str:
    return (
        f'<path d="{outline}" fill="{colour}" stroke="{OUTLINE}" stroke-width=".9" stroke-linejoin="round"/>'
    )


def disc(x: float, y: float, radius: float, colour: str, edge: str = OUTLINE, width: float = 0.9) -> str:
    paint = f'fill="{colour}" stroke="{edge}" stroke-width="{width:g}"'
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" {paint}/>'


def studs(width: float, height: float, colour: str, x: float = 0, y: float = 0) -> str:
    """As many as fit on a plate of that size centred there. Each is a dot of a dashed line."""
    columns, rows = max(1, int(width / STUD + 0.2)), max(1, int(height / STUD + 0.2))
    left, top = x - (columns - 1) * STUD / 2, y - (rows - 1) * STUD / 2
    lines = "".join(f"M{left:g} {top + row * STUD:g}h{(columns - 1) * STUD + 0.2:g}" for row in range(rows))
    dots = f'<path d="{lines}" fill="none" stroke-linecap="round" stroke-dasharray=".1 {STUD - 0.1:g}"'
    return (
        f'{dots} stroke="{darker(colour, 0.3)}" stroke-width="5" transform="translate(.6 .7)"/>'
        f'{dots} stroke="{lighter(colour, 0.16)}" stroke-width="4.4"/>'
    )
