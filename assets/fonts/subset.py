"""Cut Inter down to the fonts that the engine embeds and the page loads.

Usage: python3 subset.py FOLDER, where FOLDER holds Inter-Regular.otf and
Inter-SemiBold.otf of Inter 4.0 beta 7 (Debian 12's fonts-inter). Needs fontTools
and brotli.

The fonts are built anew, not just subset. Their digits have a fixed width
without any OpenType feature, which the engine could not apply, and they gain a
few signs that Inter lacks. The script also writes compositions.txt, for compose.go.
"""

import sys
import unicodedata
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

# Inter's points mostly lie on multiples of 4, so an em a quarter as large loses little.
SHRINK = 4
EM = 2816 // SHRINK
ASCENT, DESCENT, X_HEIGHT, CAP_HEIGHT = 682, 170, 384, 512
CURVE_TOLERANCE = 0.7  # how far a quadratic curve may stray from Inter's cubic one
LEAST_KERNING = 28  # in Inter's units: a hundredth of an em, below which nobody sees it
MOST_KERNING = 127  # in our units
STEM_WIDTHS = {"Regular": 54, "SemiBold": 84}
MISSING = "\0"  # stands for the glyph that is drawn where the font has none


def span(first: int, last: int) -> set[str]:
    return {chr(code) for code in range(first, last + 1)}


DIGITS = span(0x30, 0x39)
SIGNS = set("\xa0−×·–—…‘’“”≤≥≠≈±∞∫√∑∂′″←→↑↓✓✗½‖⟨⟩⁰¹²³⁴⁵⁶⁷⁸⁹⁻₀₁₂₃₄₅₆₇₈₉")
GREEK = (span(0x391, 0x3A9) | span(0x3B1, 0x3C9)) - {"\u03a2"}
VIETNAMESE = span(0x1EA0, 0x1EF9) | set("ÀÁÂÃÈÉÊÌÍÒÓÔÕÙÚÝàáâãèéêìíòóôõùúýĂăĐđĨĩŨũƠơƯư₫")
ACCENTS = span(0x300, 0x36F)  # the combining ones
PAGE = span(0x20, 0x7E) | GREEK | SIGNS | VIETNAMESE
ENGINE = (
    PAGE | span(0xA1, 0x17F) | span(0x400, 0x45F) | set("ΆΈΉΊΌΎΏΐΪΫάέήίΰϊϋόύώȘșȚțҐґ")
    | set("\u2009\u202f•€„↔⇒∆∏⋅∈⁺₊₋ᵢⱼₜₙⁿˣ")
) - {"\xad", "ŉ"}


@dataclass
class Glyph:
    advance: int
    outline: Outline


def polygon(*points: Point) -> Outline:
    lines = [("lineTo", (point,)) for point in points[1:]]
    return [("moveTo", (points[0],)), *lines, ("closePath", ())]


def element_sign(stem: int) -> Glyph:
    top, low, left = 380 - stem, 20 + stem, 70 + stem
    return Glyph(464, [
        ("moveTo", ((400, 380),)),
        ("lineTo", ((250, 380),)),
        ("curveTo", ((150, 380), (70, 300), (70, 200))),
        ("curveTo", ((70, 100), (150, 20), (250, 20))),
        ("lineTo", ((400, 20),)),
        ("lineTo", ((400, low),)),
        ("lineTo", ((250, low),)),
        ("curveTo", ((190, low), (left + 12, low + 40), (left + 3, 200 - stem // 2))),
        ("lineTo", ((400, 200 - stem // 2),)),
        ("lineTo", ((400, 200 + stem // 2),)),
        ("lineTo", ((left + 3, 200 + stem // 2),)),
        ("curveTo", ((left + 12, top - 40), (190, top), (250, top))),
        ("lineTo", ((400, top),)),
        ("closePath", ()),
    ])


def open_diamond(stem: int) -> Glyph:
    inner = 160 - stem * 4 // 3
    outside = polygon((40, 220), (200, 60), (360, 220), (200, 380))
    hole = polygon((200 - inner, 220), (200, 220 + inner), (200 + inner, 220), (200, 220 - inner))
    return Glyph(400, outside + hole)


def extra_glyphs(stem: int) -> dict[str, Glyph]:
    """The glyphs that Inter lacks, with strokes of the given width."""
    bracket = [
        (50, 216), (190, -104), (190 + stem, -104), (50 + stem, 216), (190 + stem, 536), (190, 536),
    ]
    width = 280 + stem
    mirrored = [(width - x, y) for x, y in reversed(bracket)]
    return {
        "⟨": Glyph(width, polygon(*bracket)),
        "⟩": Glyph(width, polygon(*mirrored)),
        "∈": element_sign(stem),
        MISSING: open_diamond(stem),
    }


def subtables(font: TTFont, table: str, tag: str) -> list[BaseTable]:
    """The subtables of one OpenType feature."""
    layout = font[table].table
    feature = next(r.Feature for r in layout.FeatureList.FeatureRecord if r.FeatureTag == tag)
    lookups = [layout.LookupList.Lookup[i] for i in feature.LookupListIndex]
    return [getattr(s, "ExtSubTable", s) for lookup in lookups for s in lookup.SubTable]


def glyph_names(font: TTFont, chars: set[str]) -> dict[str, str]:
    """Inter's name for the glyph of each character. Digits get their fixed-width forms."""
    cmap = font.getBestCmap()
    cmap[ord("⋅")] = cmap[ord("·")]
    names = {char: cmap[ord(char)] for char in chars}
    tabular = subtables(font, "GSUB", "tnum")[0].mapping
    return names | {digit: tabular[names[digit]] for digit in DIGITS}


def read_glyphs(font: TTFont, names: dict[str, str]) -> dict[str, Glyph]:
    source = font.getGlyphSet()
    glyphs = {}
    for char, name in names.items():
        pen = RecordingPen()
        source[name].draw(pen)
        outline = [
            (verb, tuple((round(x / SHRINK), round(y / SHRINK)) for x, y in points))
            for verb, points in pen.value
        ]
        width = source[names["0"] if char in DIGITS else name].width
        glyphs[char] = Glyph(round(width / SHRINK), outline)
    return glyphs


def kerning_after(font: TTFont, left: str, rights: set[str]) -> dict[str, int]:
    """Kerning between one glyph and others. The first subtable with a pair decides it."""
    found: dict[str, int] = {}
    for table in subtables(font, "GPOS", "kern"):
        if left not in table.Coverage.glyphs:
            continue
        if table.Format == 1:
            pairs = table.PairSet[table.Coverage.glyphs.index(left)].PairValueRecord
            records = {pair.SecondGlyph: pair for pair in pairs}
        else:
            row = table.Class1Record[table.ClassDef1.classDefs.get(left, 0)].Class2Record
            records = {right: row[table.ClassDef2.classDefs.get(right, 0)] for right in rights}
        for right, record in records.items():
            found.setdefault(right, getattr(record.Value1, "XAdvance", 0))
    return found


def read_kerning(font: TTFont, names: dict[str, str]) -> Kerning:
    """The kerning of all pairs but those with a digit, so that changing numbers hold still."""
    names = {char: name for char, name in names.items() if char not in DIGITS}
    kerning: Kerning = {}
    for left, left_name in names.items():
        after = kerning_after(font, left_name, set(names.values()))
        for right, right_name in names.items():
            value = after.get(right_name, 0)
            if abs(value) >= LEAST_KERNING:
                kerning[left, right] = max(-MOST_KERNING, min(MOST_KERNING, round(value / SHRINK)))
    return kerning


def name_of(char: str) -> str:
    return ".notdef" if char == MISSING else f"u{ord(char):04X}"


def kerning_feature(chars: list[str], kerning: Kerning) -> str:
    """The source of a kern feature, with a class for each group of characters that kern alike."""
    lefts: dict[tuple[int, ...], list[str]] = {}
    rights: dict[tuple[int, ...], list[str]] = {}
    for char in chars:
        lefts.setdefault(tuple(kerning.get((char, c), 0) for c in chars), []).append(char)
        rights.setdefault(tuple(kerning.get((c, char), 0) for c in chars), []).append(char)

    def glyph_class(group: list[str]) -> str:
        return "[" + " ".join(map(name_of, group)) + "]"

    rules = [
        f"pos {glyph_class(left)} {glyph_class(right)} {kerning[left[0], right[0]]};"
        for left in lefts.values() for right in rights.values() if (left[0], right[0]) in kerning
    ]
    return "feature kern {\n" + "\n".join(rules) + "\n} kern;"


def build(source: TTFont, covered: set[str], glyphs: dict[str, Glyph], kerning: Kerning) -> TTFont:
    """A TrueType font of the covered characters, in the order of their code points."""
    chars = sorted(covered)
    shapes, metrics = {}, {}
    for char in [MISSING, *chars]:
        pen = TTGlyphPen(None)
        quadratic = Cu2QuPen(pen, CURVE_TOLERANCE, reverse_direction=True)
        replayRecording(glyphs[char].outline, quadratic)
        shapes[name_of(char)] = pen.glyph()

    builder = FontBuilder(EM)
    builder.updateHead(created=source["head"].created, modified=source["head"].modified)
    builder.setupGlyphOrder(list(shapes))
    builder.setupCharacterMap({ord(char): name_of(char) for char in chars})
    builder.setupGlyf(shapes)
    for char in [MISSING, *chars]:
        left_bearing = getattr(shapes[name_of(char)], "xMin", 0)
        metrics[name_of(char)] = (glyphs[char].advance, left_bearing)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=ASCENT, descent=-DESCENT)
    copyright_, family, style, licence = 0, 1, 2, 13
    kept = (copyright_, family, style, licence)
    builder.setupNameTable({i: source["name"].getDebugName(i) for i in kept}, mac=False)
    builder.setupOS2(
        sTypoAscender=ASCENT, sTypoDescender=-DESCENT, usWinAscent=ASCENT, usWinDescent=DESCENT,
        sxHeight=X_HEIGHT, sCapHeight=CAP_HEIGHT, fsType=0,
        usWeightClass=source["OS/2"].usWeightClass,
    )
    builder.setupPost(keepGlyphNames=False)
    builder.addOpenTypeFeatures(kerning_feature(chars, kerning))
    return builder.font


def compositions() -> str:
    """A line for each letter and accent that make one of the engine's letters, with that letter."""
    lines = []
    for letter in sorted(ENGINE):
        for accent in sorted(ACCENTS):
            composed = unicodedata.normalize("NFC", letter + accent)
            if composed in ENGINE:
                lines.append(f"{letter}{accent} {composed}\n")
    return "".join(lines)


def main() -> None:
    (HERE / "compositions.txt").write_text(compositions(), encoding="utf-8", newline="\n")
    for weight, stem in STEM_WIDTHS.items():
        source = TTFont(Path(sys.argv[1]) / f"Inter-{weight}.otf")
        extras = extra_glyphs(stem)
        names = glyph_names(source, ENGINE - set(extras))
        glyphs = read_glyphs(source, names) | extras
        kerning = read_kerning(source, names)

        name = f"inter-{weight.lower()}"
        build(source, ENGINE, glyphs, kerning).save(HERE / f"{name}.ttf")
        page_font = build(source, PAGE, glyphs, kerning)
        page_font.flavor = "woff2"
        page_font.save(HERE / "../../web/page" / f"{name}.woff2")


if __name__ == "__main__":
    main()
