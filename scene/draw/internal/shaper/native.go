//go:build !js

package shaper

import (
	"slices"
	"unicode/utf8"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"

	"github.com/infotrail/infotrail/assets/fonts"
	"github.com/infotrail/infotrail/scene/draw/internal/tracer"
	"github.com/infotrail/infotrail/scene/internal/writing"
)

// native sets text with go-text/typesetting.
type native struct {
	regular, bold *weight
	segmenter     shaping.Segmenter
}

func newPlatform() *native {
	system := newSystemFonts()
	return &native{
		regular: newWeight(system, fonts.Regular(), font.WeightNormal),
		bold:    newWeight(system, fonts.Semibold(), font.WeightBold),
	}
}

func (n *native) weightOf(p Phrase) *weight {
	if p.Bold {
		return n.bold
	}
	return n.regular
}

func (n *native) has(r rune) bool {
	return n.regular.faceFor(string(r), language.LookupScript(r)) != nil
}

func (n *native) width(p Phrase) int {
	var width fixed.Int26_6
	for _, run := range n.shape(p) {
		width += run.Advance
	}
	return width.Round()
}

func (n *native) layers(p Phrase) []tracer.Layer {
	layers := []tracer.Layer{{}} // The first gathers all that has the colour of the text.
	var pen fixed.Int26_6
	for _, run := range n.shape(p) {
		thicken := n.weightOf(p).tooLight[run.Face]
		for _, glyph := range run.Glyphs {
			origin := mgl64.Vec2{float64(pen+glyph.XOffset) / 64, -float64(glyph.YOffset) / 64}
			pen += glyph.Advance
			for _, layer := range glyphLayers(run.Face, glyph, origin) {
				switch {
				case layer.Color.A > 0:
					layers = append(layers, layer)
				case thicken:
					layers[0].Outline = append(layers[0].Outline, thickened(layer.Outline)...)
				default:
					layers[0].Outline = append(layers[0].Outline, layer.Outline...)
				}
			}
		}
	}
	return layers
}

// shape returns the runs of a phrase from left to right. Each has one direction, script and font.
func (n *native) shape(p Phrase) []shaping.Output {
	w := n.weightOf(p)
	text := []rune(p.Text)
	whole := shaping.Input{Text: text, RunEnd: len(text), Size: fixed.I(fonts.Em)}
	direction := bidi.LeftToRight
	if p.RightToLeft {
		whole.Direction = di.DirectionRTL
		direction = bidi.RightToLeft
	}
	if len(text) == 0 {
		return nil
	}

	levels := levelsOf(text, direction)
	var runs []shaping.Output
	for _, input := range n.segmenter.Split(whole, oneFace{w.typeface}) {
		for _, run := range splitByFont(input, w) {
			runs = append(runs, w.shaper.Shape(run))
		}
	}
	reorder(runs, func(run shaping.Output) bidi.Level { return levels[run.Runes.Offset] })
	return runs
}

// oneFace keeps the segmenter from choosing fonts. It would do so rune by rune, and could
// part a letter from its marks.
type oneFace struct{ face *font.Face }

func (o oneFace) ResolveFace(rune) *font.Face { return o.face }

// splitByFont cuts a run of one script where its font changes.
func splitByFont(input shaping.Input, w *weight) []shaping.Input {
	var runs []shaping.Input
	next := input.RunStart
	add := func(face *font.Face, runes int) {
		if face == nil {
			face = w.typeface // which draws its sign for a missing letter
		}
		if len(runs) == 0 || runs[len(runs)-1].Face != face {
			run := input
			run.Face, run.RunStart = face, next
			runs = append(runs, run)
		}
		next += runes
		runs[len(runs)-1].RunEnd = next
	}
	for rest := string(input.Text[input.RunStart:input.RunEnd]); rest != ""; {
		cluster := rest[:writing.ClusterEnd(rest, 0)]
		rest = rest[len(cluster):]
		if face := w.faceFor(cluster, input.Script); face != nil {
			add(face, utf8.RuneCountInString(cluster))
			continue
		}
		for _, r := range cluster {
			add(w.faceFor(string(r), language.LookupScript(r)), 1)
		}
	}
	return runs
}

// levelsOf returns how deep each rune lies in changes of direction. Odd levels run right to left.
func levelsOf(text []rune, direction bidi.Direction) []bidi.Level {
	var levels []bidi.Level
	runs := new(bidi.Paragraph).Segment(text, direction)
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		levels = append(levels, slices.Repeat([]bidi.Level{run.Level}, run.End-run.Start)...)
	}
	return levels
}

// reorder puts runs in their order on the line, by rule L2 of Unicode's annex 9.
func reorder(runs []shaping.Output, levelOf func(shaping.Output) bidi.Level) {
	var deepest bidi.Level
	for _, run := range runs {
		deepest = max(deepest, levelOf(run))
	}
	for level := deepest; level > 0; level-- {
		start := 0
		for end := range len(runs) + 1 {
			if end == len(runs) || levelOf(runs[end]) < level {
				slices.Reverse(runs[start:end])
				start = end + 1
			}
		}
	}
}
