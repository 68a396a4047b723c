package plot

import (
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene/draw"
)

func titleLines(title string) []draw.Op {
	var l draw.List
	Title(&l, NewTheme("light", "nats", true), draw.Rect{X: 10, W: 300, H: 500}, title)
	return l.Ops
}

func TestATitleStandsWhereItsScriptStarts(t *testing.T) {
	t.Parallel()
	for title, want := range map[string]float64{"Week 3 שלום": 10, "3 שלום UCB": 310} {
		if got := titleLines(title)[0].At.X; got != want {
			t.Errorf("%q is anchored at %v, want %v", title, got, want)
		}
	}
}

func TestALongTitleSaysThatItIsCut(t *testing.T) {
	t.Parallel()
	lines := titleLines(strings.Repeat("最优学习，", 24))
	if len(lines) != 3 || !strings.HasSuffix(lines[2].Text, "…") {
		t.Errorf("the lines are %v", lines)
	}
}
