package plot

import (
	"math"
	"testing"

	"github.com/infotrail/infotrail/scene/draw"
)

// contrast is the ratio that WCAG 2 defines.
func contrast(a, b draw.Color) float64 {
	linear := func(level uint8) float64 {
		if x := float64(level) / 255; x > 0.04045 {
			return math.Pow((x+0.055)/1.055, 2.4)
		}
		return float64(level) / 255 / 12.92
	}
	light := func(c draw.Color) float64 {
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(light(a), light(b)) / min(light(a), light(b))
}

func TestTextHasContrastInEveryTheme(t *testing.T) {
	t.Parallel()
	if got := contrast(draw.Hex(0x767676), draw.Hex(0xffffff)); math.Abs(got-4.54) > 0.005 {
		t.Fatalf("the lightest grey that passes on white has a contrast of %g, want 4.54", got)
	}
	for _, name := range []string{"light", "dark", "projector"} {
		th := NewTheme(name, "nats", false)
		pairs := [][2]draw.Color{{th.Prize.Ink, th.Prize.Fill}, {th.Penalty.Ink, th.Penalty.Fill}}
		for _, text := range []draw.Color{
			th.Ink, th.Muted, th.Good, th.Bad, th.Prize.Text, th.Penalty.Text,
		} {
			for _, ground := range []draw.Color{th.Paper, th.Wash, th.Tint, th.Beyond().Fill} {
				pairs = append(pairs, [2]draw.Color{text, ground})
			}
		}
		for _, pair := range pairs {
			if got := contrast(pair[0], pair[1]); got < 4.5 {
				t.Errorf("%s: %v on %v has a contrast of %.2f", name, pair[0], pair[1], got)
			}
		}
	}
}
