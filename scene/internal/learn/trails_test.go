package learn_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/scenetest"
	"github.com/infotrail/infotrail/scene/internal/trail"
)

// trailLines returns the solid lines of a list that are some mix of a colour and white.
func trailLines(list *draw.List, color draw.Color) (lines []draw.Op) {
	for _, op := range list.Ops {
		c := op.Style.Stroke.Color
		paleness := (float64(c.R) - float64(color.R)) / (255 - float64(color.R))
		mixed := color.Mix(draw.Hex(0xffffff), min(max(paleness, 0), 1))
		isMix := math.Abs(float64(c.G)-float64(mixed.G))+math.Abs(float64(c.B)-float64(mixed.B)) < 4
		if op.Kind == draw.LineOp && op.Style.Stroke.Dash == 0 && isMix {
			lines = append(lines, op)
		}
	}
	return lines
}

func TestATrailGrowsStrongerTowardsItsHead(t *testing.T) {
	t.Parallel()
	s, theme := pausedAt(t, "agents=randml&panels=simplex", 300), themeOf("randml")
	picture, _ := s.Frame()
	lines := trailLines(&picture.Front, theme.Colors[0])
	whole, head := lines[0].Points, markers(s, theme.Agent(0).Style)[0]
	for i, line := range lines[1:] {
		now, before := line.Style.Stroke, lines[i].Style.Stroke
		if now.Width <= before.Width || now.Color.R >= before.Color.R {
			t.Errorf("the stroke %v follows %v", now, before)
		}
		for _, p := range line.Points {
			s.Near("the way off the trail", scenetest.Off(p, whole), 0, 1e-6)
		}
	}
	last := lines[len(lines)-1]
	s.Near("the way to the head", last.Points[len(last.Points)-1].Sub(head).Len(), 0, 1e-6)
	if last.Style.Stroke.Color != theme.Colors[0] {
		t.Errorf("the trail ends with %v", last.Style.Stroke)
	}
}

func TestArrowheadsPointTheWayThatTimeRuns(t *testing.T) {
	t.Parallel()
	// Staying on a sure prize, this record goes straight to that corner.
	s := pausedAt(t, "agents=patrol&world=0.5,1x2,0&panels=simplex&zoom=off", 3000)
	theme := themeOf("patrol")
	way := markers(s, theme.Agent(0).Style)[0].Sub(markers(s, theme.Dot().Style)[0]).Unit()
	picture, _ := s.Frame()
	arrows := 0
	for _, op := range picture.Front.Ops {
		if op.Kind == draw.PolygonOp {
			arrows++
			tip, notch := op.Points[0], op.Points[2]
			s.Near("the cosine with the way", tip.Sub(notch).Unit().Dot(way), 1, 1e-6)
		}
	}
	if arrows == 0 {
		t.Error("there are no arrowheads")
	}
}

func TestOldPartsOfATrailComeToRest(t *testing.T) {
	t.Parallel()
	s := scenetest.Open(t, "agents=randml&panels=simplex&window=50&speed=1000")
	s.Must(s.Finish(t.Context(), nil))
	picture, _ := s.Frame()
	for range 130 {
		s.Advance(1.0 / 60)
		picture, _ = s.Frame()
	}
	count := func(list *draw.List) (points int) {
		for _, line := range trailLines(list, themeOf("randml").Colors[0]) {
			points += len(line.Points)
		}
		return points
	}
	if still, moving := count(&picture.Back), count(&picture.Front); still < 2*moving {
		t.Errorf("%d points are at rest, and %d are drawn in each frame", still, moving)
	}
}

func TestALineJoinsEachAgentToItsOptimum(t *testing.T) {
	t.Parallel()
	s, theme := pausedAt(t, "panels=simplex", 300), themeOf("max", "noisy", "randml")
	for agent, color := range theme.Colors[:3] {
		head, ring := markers(s, theme.Agent(agent).Style)[0], markers(s, theme.Ring(color).Style)[0]
		picture, _ := s.Frame()
		isLink := func(op draw.Op) bool { return op.Style.Stroke == trail.Link(theme, color) }
		link := picture.Front.Ops[slices.IndexFunc(picture.Front.Ops, isLink)].Points
		s.Near("its ends' distance", link[0].Sub(head).Len()+link[1].Sub(ring).Len(), 0, 1e-6)
		s.Near("the ring's way off the optima", scenetest.Off(ring, s.Curves(theme.Curve())...), 0, 0.5)
	}
}

func TestTrailsOfChoicesStayUnderTheBoundThatMoves(t *testing.T) {
	t.Parallel()
	for _, agent := range []string{"noisy", "randml"} {
		s, theme := pausedAt(t, "preset=choices&panels=plane&agents="+agent, 0), themeOf(agent)
		for _, cycle := range []int{200, 1000, 3000} {
			s.Seek(cycle)
			picture, _ := s.Frame()
			isBound := func(op draw.Op) bool { return op.Style.Stroke.Dash == 8 }
			bound := picture.Front.Ops[slices.IndexFunc(picture.Front.Ops, isBound)].Points
			for _, p := range trailLines(&picture.Front, theme.Colors[0])[0].Points {
				i := max(1, slices.IndexFunc(bound, func(q draw.Point) bool { return q.X >= p.X }))
				above := bound[i-1].Lerp(bound[i], (p.X-bound[i-1].X)/(bound[i].X-bound[i-1].X))
				if p.Y < above.Y && scenetest.Off(p, bound) > 0.5 {
					t.Errorf("%s at %d: the trail is at %v, over %v", agent, cycle, p, above)
				}
			}
		}
	}
}

func TestABusyPicturesTrailsRunCalmlyFromThePriorToTheAgent(t *testing.T) {
	t.Parallel()
	theme := themeOf("max", "noisy", "randml")
	for _, link := range []string{"preset=paper", "runs=60", "agents=max,noisy,randml,gibbs,ucb"} {
		s := pausedAt(t, link+"&panels=simplex", 0)
		says(t, s.Words(), "trail smoothed")
		for _, cycle := range []int{60, 900, 3000} {
			s.Seek(cycle)
			picture, _ := s.Frame()
			for agent, color := range theme.Colors[:3] {
				path := trailLines(&picture.Front, color)[0].Points
				prior, head := markers(s, theme.Dot().Style)[0], markers(s, theme.Agent(agent).Style)[0]
				s.Near("the way to the prior", path[0].Sub(prior).Len(), 0, 1e-6)
				s.Near("the way to the agent", path[len(path)-1].Sub(head).Len(), 0, 1e-6)
				if turns := turning(path) / (2 * math.Pi); turns > 2 {
					t.Errorf("%s at %d: trail %d makes %.1f turns in all", link, cycle, agent, turns)
				}
			}
		}
	}
	omits(t, pausedAt(t, "panels=simplex", 10).Words(), "smoothed")
}

// turning adds up the angles by which a path turns, to either side.
func turning(path []draw.Point) (angle float64) {
	for i := 2; i < len(path); i++ {
		before, after := path[i-1].Sub(path[i-2]), path[i].Sub(path[i-1])
		if min(before.Len(), after.Len()) > 0.01 {
			angle += math.Abs(math.Atan2(before.Cross(after), before.Dot(after)))
		}
	}
	return angle
}

func TestACloseUpFramesItsWindow(t *testing.T) {
	t.Parallel()
	s, theme := pausedAt(t, "preset=paper&panels=simplex", 3000), themeOf("max", "noisy", "randml")
	picture, _ := s.Frame()
	var corners []draw.Point // of the locator: nothing, two prizes, one prize
	var frame draw.Rect
	for _, op := range picture.Back.Ops {
		switch {
		case op.Kind == draw.PolygonOp && op.Style.Stroke == theme.Line(theme.Muted, 1):
			corners = op.Points
		case op.Kind == draw.BoxOp && op.Style.Stroke == theme.Line(theme.Ink, 1.4):
			frame = op.Rect
		}
	}
	for _, agent := range s.Readout().Agents {
		at := corners[0].Mul(agent.Measure[0]).Add(corners[2].Mul(agent.Measure[1]))
		if at = at.Add(corners[1].Mul(agent.Measure[2])); !frame.Contains(at) || frame.H < 6 {
			t.Errorf("%s is at %v on the locator, whose frame is %v", agent.Agent, at, frame)
		}
	}
}

// Each name has its own marker beside it in a list, or a line to its marker, or is
// nearer to that than to any other.
func TestNoNameIsByTheWrongMarker(t *testing.T) {
	t.Parallel()
	names := []string{"ε-greedy", "Softmax", "Annealing", "UCB1", "Thompson"}
	theme := themeOf("egreedy", "softmax", "anneal", "ucb", "thompson")
	for _, panel := range []string{"simplex", "plane"} {
		s := pausedAt(t, "preset=textbook&panels="+panel, 0)
		for cycle := 1; cycle <= 3000; cycle += 1 + cycle/3 {
			s.Seek(cycle)
			picture, _ := s.Frame()
			ops := slices.Clone(picture.Front.Ops)
			says(t, s.Words(), names...) // in a key, if not by their markers
			var heads []draw.Point
			for agent := range names {
				heads = append(heads, markers(s, theme.Agent(agent).Style)[0])
			}
			for agent, name := range names {
				i := slices.IndexFunc(ops, func(op draw.Op) bool { return op.Text == name })
				if i >= 0 && !isClearlyOf(ops[i], ops[i-1], theme, agent, heads) {
					t.Errorf("%s at cycle %d: %s is misleading", panel, cycle, name)
				}
			}
		}
	}
}

// isClearlyOf reports whether a name, with what was drawn just before it, points to an agent.
func isClearlyOf(name, before draw.Op, theme *plot.Theme, agent int, heads []draw.Point) bool {
	box := name.TextStyle.Bounds(name.At, name.Text)
	distance := func(p draw.Point) float64 { return box.Clamp(p).Sub(p).Len() }
	switch {
	case before.Kind == draw.MarkerOp && before.Style == draw.Style{Fill: theme.Colors[agent]}:
		return before.Shape == theme.Agent(agent).Shape && distance(before.Points[0]) < 12
	case before.Kind == draw.LineOp && distance(before.Points[len(before.Points)-1]) < 4:
		distance = func(p draw.Point) float64 { return before.Points[0].Sub(p).Len() }
	}
	return !slices.ContainsFunc(heads, func(p draw.Point) bool {
		return distance(p) < distance(heads[agent])
	})
}

func TestAPilesShareIsOfTheDotsInItsOutline(t *testing.T) {
	t.Parallel()
	s, theme := pausedAt(t, "agents=max&runs=400&cycles=1000&panels=simplex", 1000), themeOf("max")
	dots := markers(s, draw.Style{Fill: theme.Colors[0].Fade(0.35)})
	var counted, written []float64
	picture, _ := s.Frame()
	for _, op := range picture.Front.Ops {
		if percent, isShare := strings.CutSuffix(op.Text, "% of Greedy's runs"); isShare {
			written = append(written, number(s, percent))
		}
		if op.Style.Stroke == theme.Line(theme.Muted, 0.8) && len(op.Points) > 2 {
			counted = append(counted, math.Round(100*countInside(op.Points, dots)/400))
		}
	}
	if len(written) < 3 || !slices.Equal(written, counted) {
		t.Errorf("the shares %v are written for %v", written, counted)
	}
	omits(t, pausedAt(t, "agents=max&runs=10&panels=simplex", 1000).Words(), "% of")
}

// countInside counts the dots in a closed convex path that runs clockwise.
func countInside(edge, dots []draw.Point) (count float64) {
	for _, dot := range dots {
		isInside := true
		for i := 1; i < len(edge); i++ {
			isInside = isInside && edge[i].Sub(edge[i-1]).Cross(dot.Sub(edge[i-1])) > -1e-6
		}
		if isInside {
			count++
		}
	}
	return count
}
