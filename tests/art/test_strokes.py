"""No picture has a stroke that crashes the SVG renderer of Godot's official builds.

ThorVG 0.15 cuts a stroke's box to the canvas, or to a rectangular clip, and sizes a buffer by the
longer side of what is left. Beyond a corner both sides are negative, so it asks for 4 GiB or
overruns its stack. Debian's engine has another ThorVG, and does not show this.
"""

import re
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import pytest
import svgelements
from svgelements import Matrix

ROOT = Path(__file__).parents[2]
SHAPES = {
    "circle": svgelements.Circle,
    "ellipse": svgelements.Ellipse,
    "line": svgelements.SimpleLine,
    "path": svgelements.Path,
    "polygon": svgelements.Polygon,
    "polyline": svgelements.Polyline,
    "rect": svgelements.Rect,
}
NUMBER = re.compile(r"[-+]?(?:\d*\.\d+|\d+)(?:e[-+]?\d+)?")
BOX_PATH = re.compile(r"[Mm][^A-Za-z]+(?:[HVhv][^A-Za-z]+){3}[Zz]")
matrix_of = cache(Matrix)


def kind(element):
    return element.tag.rpartition("}")[2]


def box(element, matrix):
    return (SHAPES[kind(element)](dict(element.attrib, transform="")) * matrix).bbox()


def is_beyond_a_corner(inner, outer):
    return all(inner[axis + 2] < outer[axis] or inner[axis] > outer[axis + 2] for axis in (0, 1))


class Picture:
    def __init__(self, text):
        self.root = ElementTree.fromstring(text)
        self.named = {element.get("id"): element for element in self.root.iter()}

    def stray_strokes(self):
        """Each stroked shape that lies wholly beyond a corner, with where it lies."""
        size = f"0 0 {self.root.get('width')} {self.root.get('height')}"
        x, y, width, height = map(float, NUMBER.findall(self.root.get("viewBox", size)))
        return [
            f"<{kind(shape)}> {shape.get('id', shape.get('d', ''))[:40]} at {where[:2]}"
            for shape, matrix, stroked, window in self._shapes(
                self.root, Matrix(), False, (x, y, x + width, y + height)
            )
            if stroked
            and self._starts_beyond_a_corner(shape, matrix, window)
            and is_beyond_a_corner(where := box(shape, matrix), window)
        ]

    def _shapes(self, element, matrix, stroked, window):
        """What is drawn: each shape, its place, whether it has a stroke, and what it is cut to."""
        if "transform" in element.attrib:
            matrix = matrix_of(element.get("transform")) * matrix
        if styled := re.search(r"stroke:\s*([^;]+)", element.get("style", "")):
            stroked = styled[1] != "none"
        elif "stroke" in element.attrib:
            stroked = element.get("stroke") != "none"
        if clip := re.search(r"#([^)]+)", element.get("clip-path", "")):
            window = self._clipped(window, self.named[clip[1]], matrix)
        if kind(element) in SHAPES:
            yield element, matrix, stroked, window
        elif kind(element) == "use":
            [link] = (value for key, value in element.items() if key.endswith("href"))
            if "x" in element.attrib or "y" in element.attrib:
                shift = f"translate({element.get('x', 0)} {element.get('y', 0)})"
                matrix = matrix_of(shift) * matrix
            yield from self._shapes(self.named[link[1:]], matrix, stroked, window)
        elif kind(element) in ("svg", "g", "a"):
            for child in element:
                yield from self._shapes(child, matrix, stroked, window)

    def _clipped(self, window, clip, matrix):
        for child in clip:
            for shape, placed, *_ in self._shapes(child, matrix, False, window):
                if kind(shape) == "rect" or BOX_PATH.fullmatch(shape.get("d", "")):
                    cut = box(shape, placed)
                    return (*map(max, window[:2], cut[:2]), *map(min, window[2:], cut[2:]))
        return window

    @staticmethod
    def _starts_beyond_a_corner(shape, matrix, window):
        """Measuring a shape is slow, and one point of it rules nearly all of them out."""
        keys = ("d", "points", "cx", "cy", "x", "y", "x1", "y1")
        place = {key: shape.get(key) for key in keys if key in shape.attrib}
        if outline := place.get("d") or place.get("points"):
            start = NUMBER.findall(outline[:60])[:2]
        else:
            start = [place.get(f"c{a}") or place.get(a) or place.get(f"{a}1", 0) for a in "xy"]
        x, y = matrix.point_in_matrix_space([float(number) for number in start])
        return is_beyond_a_corner((x, y, x, y), window)


@pytest.mark.parametrize(
    ("drawing", "strays"),
    [
        ('<path d="M-9-9h5v5" stroke="red"/>', 1),
        ('<path d="M-9-9h5v5"/><path d="M-9 9h5v5" stroke="red"/>', 0),
        ('<path d="M-9-9L9 9" stroke="red"/>', 0),
        ('<g stroke="red"><circle id="c" r="3"/><use href="#c" x="60" y="-9"/></g>', 1),
        ('<g transform="scale(9)"><rect x="9" y="9" width="1" height="1" stroke="red"/></g>', 1),
        (
            '<clipPath id="c"><path d="M0 0h9v9H0z"/></clipPath>'
            '<g clip-path="url(#c)"><circle cx="30" cy="30" r="3" style="stroke: red"/></g>',
            1,
        ),
    ],
)
def test_the_check_finds_a_stroke_beyond_a_corner_and_no_other(drawing, strays):
    assert len(Picture(f'<svg width="50" height="50">{drawing}</svg>').stray_strokes()) == strays


def test_no_art_has_a_stroke_beyond_a_corner():
    art = [file for folder in ("assets", "scenes") for file in (ROOT / folder).rglob("*.svg")]
    strays = [
        f"{file.relative_to(ROOT)}: {stroke}"
        for file in art
        for stroke in Picture(file.read_bytes()).stray_strokes()
    ]
    assert art
    assert not strays, "\n".join(
        [
            "These strokes lie wholly beyond a corner of their canvas or clip, where nobody sees"
            " them and the official engine crashes on them. Delete them:",
            *strays,
        ]
    )
