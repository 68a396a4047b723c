"""Cut Inter down to the faces that the engine embeds and the page loads.

Usage: python3 subset.py FOLDER, where FOLDER holds Inter-Regular.otf and
Inter-SemiBold.otf of Inter 3.19 (Debian's fonts-inter). Needs fontTools and
brotli. fonts.go describes the .face format.
"""

import sys
from dataclasses import dataclass
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import RecordingPen, replayRecording
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables.otBase import BaseTable

Point = tuple[int, int]
Outline = list[tuple[str, tuple[Point, ...]]]
Kerning = dict[tuple[str, str], int]

HERE = Path(__file__).parent
EM = 704  # a quarter of Inter's, whose points mostly lie on multiples of 4
VERBS = ["moveTo", "lineTo", "curveTo", "closePath"]
REPLACEMENT = "\0"


def span(first: int, last: int) -> set[str]:
    return {chr(code) for code in range(first, last + 1)}


SIGNS = set("\xa0−×·–—…‘’“”≤≥≠≈±∞∫√∑∂′″←→↑↓✓✗½‖⟨⟩⁰¹²³⁴⁵⁶⁷⁸⁹⁻₀₁₂₃₄₅₆₇₈₉")
GREEK = (span(0x391, 0x3A9) | span(0x3B1, 0x3C9)) - {"\u03a2"}
PAGE = span(0x20, 0x7E) | GREEK | SIGNS
ENGINE = (
    PAGE | span(0xA1, 0x17F) | span(0x400, 0x45F) | set("ΆΈΉΊΌΎΏΐΪΫάέήίΰϊϋόύώȘșȚțҐґ")
    | set("\u2009\u202f•€„↔⇒∆∏⋅∈⁺₊₋ᵢⱼₜₙⁿˣ" + REPLACEMENT)
) - {"\xad", "ŉ"}


@dataclass
class Glyph:
    advance: int
    outline: Outline


def polygon(*points: Point) -> Outline:
    return [("lineTo" if i else "moveTo", (p,)) for i, p in enumerate(points)] + [("closePath", ())]


def drawn(stem: int) -> dict[str, Glyph]:
    """The glyphs that Inter lacks, with strokes of the given width."""
    angle = [(50, 216), (190, -104), (190 + stem, -104), (50 + stem, 216), (190 + stem, 536), (190, 536)]
    wide, inner = 280 + stem, 160 - stem * 4 // 3
    top, low, left = 380 - stem, 20 + stem, 70 + stem
    element: Outline = [
        ("moveTo", ((400, 380),)), ("lineTo", ((250, 380),)),
        ("curveTo", ((150, 380), (70, 300), (70, 200))), ("curveTo", ((70, 100), (150, 20), (250, 20))),
        ("lineTo", ((400, 20),)), ("lineTo", ((400, low),)), ("lineTo", ((250, low),)),
        ("curveTo", ((190, low), (left + 12, low + 40), (left + 3, 200 - stem // 2))),
        ("lineTo", ((400, 200 - stem // 2),)), ("lineTo", ((400, 200 + stem // 2),)),
        ("lineTo", ((left + 3, 200 + stem // 2),)),
        ("curveTo", ((left + 12, top - 40), (190, top), (250, top))),
        ("lineTo", ((400, top),)), ("closePath", ()),
    ]
    return {
        "⟨": Glyph(wide, polygon(*angle)),
        "⟩": Glyph(wide, polygon(*[(wide - x, y) for x, y in reversed(angle)])),
        "∈": Glyph(464, element),
        REPLACEMENT: Glyph(400, polygon((40, 220), (200, 60), (360, 220), (200, 380))
                           + polygon((200 - inner, 220), (200, 220 + inner), (200 + inner, 220), (200, 220 - inner))),
    }


def subtables(font: TTFont, table: str, tag: str) -> list[BaseTable]:
    layout = font[table].table
    feature = next(r.Feature for r in layout.FeatureList.FeatureRecord if r.FeatureTag == tag)
    return [getattr(s, "ExtSubTable", s) for i in feature.LookupListIndex for s in layout.LookupList.Lookup[i].SubTable]


def kerning_after(font: TTFont, left: str, rights: set[str]) -> dict[str, int]:
    """Kerning between one glyph and others. The first subtable with a pair decides it."""
    found: dict[str, int] = {}
    for table in subtables(font, "GPOS", "kern"):
        if left not in table.Coverage.glyphs:
            continue
        if table.Format == 1:
            records = {r.SecondGlyph: r for r in table.PairSet[table.Coverage.glyphs.index(left)].PairValueRecord}
        else:
            row = table.Class1Record[table.ClassDef1.classDefs.get(left, 0)].Class2Record
            records = {right: row[table.ClassDef2.classDefs.get(right, 0)] for right in rights}
        for right, record in records.items():
            found.setdefault(right, getattr(record.Value1, "XAdvance", 0))
    return found


def read(font: TTFont, stem: int) -> tuple[dict[str, Glyph], Kerning]:
    glyphs, cmap, source = drawn(stem), font.getBestCmap(), font.getGlyphSet()
    cmap[ord("⋅")] = cmap[ord("·")]
    tabular = subtables(font, "GSUB", "tnum")[0].mapping
    digits = span(0x30, 0x39)
    names = {c: tabular[cmap[ord(c)]] if c in digits else cmap[ord(c)] for c in ENGINE - set(glyphs) if ord(c) in cmap}
    print("missing:", *sorted(ENGINE - set(names) - set(glyphs)))
    kerning: Kerning = {}
    for char, name in names.items():
        pen = RecordingPen()
        source[name].draw(pen)
        outline = [(verb, tuple((round(x / 4), round(y / 4)) for x, y in points)) for verb, points in pen.value]
        glyphs[char] = Glyph(round(source[names["0"] if char in digits else name].width / 4), outline)
        after = kerning_after(font, name, set(names.values()))
        for right, right_name in names.items():
            value = after.get(right_name, 0)
            # Digits are never kerned, so that changing numbers hold still; nor is a hundredth of an em seen.
            if abs(value) >= 28 and not {char, right} & digits:
                kerning[char, right] = max(-127, min(127, round(value / 4)))
    return glyphs, kerning


def classes(chars: list[str], kerning: Kerning) -> tuple[list[list[str]], list[list[str]]]:
    """Group the characters that kern alike, on the left of a pair and on the right."""
    lefts: dict[tuple[int, ...], list[str]] = {}
    rights: dict[tuple[int, ...], list[str]] = {}
    for c in chars:
        lefts.setdefault(tuple(kerning.get((c, d), 0) for d in chars), []).append(c)
        rights.setdefault(tuple(kerning.get((d, c), 0) for d in chars), []).append(c)
    return list(lefts.values()), list(rights.values())


def varints(*values: int) -> bytes:
    out = bytearray()
    for value in values:
        value = value * 2 if value >= 0 else -value * 2 - 1
        while value > 127:
            out.append(value & 127 | 128)
            value >>= 7
        out.append(value)
    return bytes(out)


def pack(outline: Outline) -> bytes:
    out, x, y = b"", 0, 0
    for verb, points in outline:
        out += varints(VERBS.index(verb))
        for px, py in points:
            out += varints(px - x, py - y)
            x, y = px, py
    return out


def face(glyphs: dict[str, Glyph], kerning: Kerning) -> bytes:
    chars = sorted(glyphs)
    lefts, rights = classes(chars, kerning)
    outlines = [pack(glyphs[c].outline) for c in chars]
    out = varints(len(chars), len(lefts), len(rights))
    for previous, c, outline in zip(chars[:1] + chars, chars, outlines):
        left, right = (next(i for i, group in enumerate(side) if c in group) for side in (lefts, rights))
        out += varints(ord(c) - ord(previous), glyphs[c].advance, left, right, len(outline))
    out += bytes(kerning.get((a[0], b[0]), 0) & 255 for a in lefts for b in rights)
    return out + b"".join(outlines)


def write_woff2(path: Path, source: TTFont, glyphs: dict[str, Glyph], kerning: Kerning) -> None:
    chars = sorted(PAGE)
    names = {REPLACEMENT: ".notdef"} | {c: f"u{ord(c):04X}" for c in chars}
    shapes = {}
    for char, name in names.items():
        pen = TTGlyphPen(None)
        replayRecording(glyphs[char].outline, Cu2QuPen(pen, 0.7, reverse_direction=True))
        shapes[name] = pen.glyph()
    font = FontBuilder(EM)
    font.updateHead(created=source["head"].created, modified=source["head"].modified)
    font.setupGlyphOrder(list(names.values()))
    font.setupCharacterMap({ord(c): names[c] for c in chars})
    font.setupGlyf(shapes)
    font.setupHorizontalMetrics({n: (glyphs[c].advance, getattr(shapes[n], "xMin", 0)) for c, n in names.items()})
    font.setupHorizontalHeader(ascent=682, descent=-170)
    font.setupNameTable({i: source["name"].getDebugName(i) for i in (0, 1, 2, 13)}, mac=False)
    font.setupOS2(sTypoAscender=682, sTypoDescender=-170, usWinAscent=682, usWinDescent=170,
                  sxHeight=384, sCapHeight=512, fsType=0, usWeightClass=source["OS/2"].usWeightClass)
    font.setupPost(keepGlyphNames=False)
    lefts, rights = classes(chars, kerning)
    rules = [f"pos [{' '.join(names[c] for c in a)}] [{' '.join(names[c] for c in b)}] {kerning[a[0], b[0]]};"
             for a in lefts for b in rights if (a[0], b[0]) in kerning]
    font.addOpenTypeFeatures("feature kern {\n" + "\n".join(rules) + "\n} kern;")
    font.font.flavor = "woff2"
    font.save(path)


def main() -> None:
    for weight, stem in (("Regular", 54), ("SemiBold", 84)):
        source = TTFont(Path(sys.argv[1]) / f"Inter-{weight}.otf")
        glyphs, kerning = read(source, stem)
        name = f"inter-{weight.lower()}"
        (HERE / f"{name}.face").write_bytes(face(glyphs, kerning))
        write_woff2(HERE / "../../web/page" / f"{name}.woff2", source, glyphs, kerning)


if __name__ == "__main__":
    main()
