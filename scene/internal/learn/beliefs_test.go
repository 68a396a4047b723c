package learn_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/scenetest"
)

// beliefMarks returns the bars of an agent's colour and the signs that are drawn in a
// world, from left to right. A sign is given as its action and its height.
func beliefMarks(s scenetest.Scene, color draw.Color) (bars []draw.Rect, signs []sign) {
	picture, _ := s.Frame()
	for _, op := range picture.Front.Ops {
		switch {
		case op.Kind == draw.BoxOp && op.Style.Fill == color:
			bars = append(bars, op.Rect)
		case op.Kind == draw.PolygonOp && op.Points[0].X < op.Points[1].X:
			signs = append(signs, sign{"left", op.Points[1].Y - op.Points[2].Y})
		case op.Kind == draw.PolygonOp:
			signs = append(signs, sign{"right", op.Points[1].Y - op.Points[2].Y})
		case op.Kind == draw.MarkerOp && op.Style.Stroke.Width == 0 && op.Style.Fill.B > op.Style.Fill.R:
			signs = append(signs, sign{"stay", 2 * op.Radius / 0.78})
		}
	}
	return bars, signs
}

type sign struct {
	action string
	height float64
}

// tried is what one action brought in one cell.
type tried struct {
	action              string
	count, mean, choice float64 // the last is its share of the choices in the cell
}

// triedActions counts again, from the exported cycles, what an agent that starts in the
// middle of five cells has tried. They are in the order of the picture.
func triedActions(s scenetest.Scene, agent string) (all []tried) {
	data := s.Table()
	cells, actions := column(data, agent, "cell"), column(data, agent, "action")
	rewards := column(data, agent, "reward")
	from := append([]any{3}, cells[:len(cells)-1]...)
	for cell := 1; cell <= 5; cell++ {
		for _, action := range []string{"left", "stay", "right"} {
			var visits, count, sum float64
			for i := range from {
				if from[i] == cell {
					visits++
				}
				if from[i] == cell && actions[i] == action {
					count++
					sum += rewards[i].(float64)
				}
			}
			if count > 0 {
				all = append(all, tried{action, count, sum / count, count / visits})
			}
		}
	}
	return all
}

func TestBarsAreTheMeansOfTheRewardsCollected(t *testing.T) {
	t.Parallel()
	s := finished(t, "agents=uniform&panels=world&world=1x2,0.5,0,0.7x-1,0.4x2")
	bars, _ := beliefMarks(s, themeOf("uniform").Colors[0])
	truth := triedActions(s, "uniform")
	if len(bars) != len(truth) || truth[0].mean != 2 {
		t.Fatalf("there are %d bars for %v", len(bars), truth)
	}
	// A bar is a pixel longer than its mean, and one that is not negative stands on 0.
	zero, perUnit := bars[0].Bottom(), (bars[0].H-1)/2
	for i, bar := range bars {
		above, below := zero-1-bar.Y, bar.Bottom()-zero
		s.Near(fmt.Sprint("bar ", i), (above-below)/perUnit, truth[i].mean, 1e-9)
	}
	says(t, s.Words(), "the mean reward of each (−1 to 2)")
}

func TestSignsGrowWithTheShareOfChoices(t *testing.T) {
	t.Parallel()
	for _, memory := range []string{"0", "0.7"} { // starting counts are not choices
		s := finished(t, "agents=egreedy&panels=world&memory="+memory)
		_, signs := beliefMarks(s, draw.Color{})
		truth := triedActions(s, "egreedy")
		if len(signs) != len(truth) {
			t.Fatalf("memory %s: the signs are %v for %v", memory, signs, truth)
		}
		for i, a := range truth {
			for j, b := range truth {
				isLarger := signs[i].height > signs[j].height
				if signs[i].action != a.action || a.choice > b.choice+1e-9 && !isLarger {
					t.Fatalf("memory %s: %v and %v have %v and %v", memory, a, b, signs[i], signs[j])
				}
			}
		}
	}
}

func TestSmallCellsShowTheFavouriteOrNothing(t *testing.T) {
	t.Parallel()
	// This player goes right to the wall and stays there.
	link := "agents=you&panels=world&cycles=60&moves=" + strings.Repeat("R", 30) +
		strings.Repeat("S", 30) + "&world=" + strings.Repeat("0,", 60)
	s := pausedAt(t, link, 60)
	bars, signs := beliefMarks(s, themeOf("you").Colors[0])
	isOther := func(s sign) bool { return s.action != "right" }
	if len(bars) > 0 || len(signs) != 30 || slices.IndexFunc(signs, isOther) != 29 {
		t.Errorf("there are %d bars and the signs %v", len(bars), signs)
	}
	says(t, s.Words(), "choosing most")
	s.Resize(360, 400, 1)
	if _, signs = beliefMarks(s, draw.Color{}); len(signs) > 0 {
		t.Errorf("cells of 5 pixels have the signs %v", signs)
	}
	says(t, s.Words(), "Point at a cell")
}

func TestBeliefsAreHiddenInAGameAndByTheirLayer(t *testing.T) {
	t.Parallel()
	for link, shown := range map[string]bool{
		"agents=max": true, "agents=max&layers=-beliefs": false, "agents=max&layers=curve,trails": false,
		"agents=max,you&cycles=4&moves=LRS": false, "agents=max,you&cycles=3&moves=LRS": true,
	} {
		s := pausedAt(t, link+"&panels=world", 3)
		bars, signs := beliefMarks(s, themeOf("max").Colors[0])
		hasKey := strings.Contains(s.Words(), "It remembers")
		if len(bars) > 0 != shown || len(signs) > 0 != shown || hasKey != shown {
			t.Errorf("%s has %d bars and %d signs, and says:\n%s", link, len(bars), len(signs), s.Words())
		}
	}
}

func TestHidingTheBeliefsLeavesTheAgentsInPlace(t *testing.T) {
	t.Parallel()
	s, style := pausedAt(t, "agents=max&panels=world", 30), themeOf("max").Agent(0).Style
	before := markers(s, style)[0]
	s.Must(s.Set("layers=-beliefs"))
	s.Near("the way that it moves", markers(s, style)[0].Sub(before).Len(), 0, 0)
}
