package scene_test

import (
	"context"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/spec"
)

const frameTime = 1.0 / 60

func cycleOf(s *scene.Scene) int {
	p, _ := s.Playback()
	return p.Cycle
}

func TestTheDefaultSpeedStartsSlowlyAndEndsInAboutFortySeconds(t *testing.T) {
	t.Parallel()
	s := open(t, "")
	seconds := 0.0
	for ; s.Moving(); seconds += frameTime {
		if s.Advance(frameTime); seconds < 3 && cycleOf(s) > 7 {
			t.Fatalf("cycle %d after %.1f s is too fast to follow", cycleOf(s), seconds)
		}
	}
	if seconds < 37 || seconds > 43 || cycleOf(s) != 3000 {
		t.Errorf("it stopped at cycle %d after %.1f s", cycleOf(s), seconds)
	}
}

func TestAFixedSpeedKeepsItsRate(t *testing.T) {
	t.Parallel()
	for link, want := range map[string]float64{
		"speed=3": 30, "speed=1000&cycles=1e5": 1e4, "speed=100000&cycles=2e6&agents=uniform": 1e6,
	} {
		s := open(t, link)
		for range 600 {
			s.Advance(frameTime)
		}
		if got := float64(cycleOf(s)); math.Abs(got-want) > 1+want/200 {
			t.Errorf("%s reached cycle %g in 10 s, want %g", link, got, want)
		}
	}
}

func TestSeekingGivesTheStateThatPlayingDoes(t *testing.T) {
	t.Parallel()
	for _, link := range []string{
		"agents=max,noisy,randml,gibbs", "preset=flip", "preset=mice&lens=choice",
	} {
		played, sought := open(t, link), open(t, link)
		played.Resize(800, 500, 1)
		for frame := 0; played.Moving(); frame++ {
			played.Advance(0.05)
			if played.Frame(); frame%37 == 0 {
				sought.Seek(3000)
				sought.Readout()
				sought.Seek(cycleOf(played))
				if got, want := sought.Readout(), played.Readout(); !reflect.DeepEqual(got, want) {
					t.Fatalf("%s: sought %+v, played %+v", link, got, want)
				}
			}
		}
	}
}

// The default seed is there to show a typical run, not a lucky one.
func TestTheDefaultRunIsNearTheMedian(t *testing.T) {
	t.Parallel()
	shown := open(t, "at=3000").Readout().Agents
	const runs = 400
	below := make([]int, len(shown))
	for run := range runs {
		s := open(t, "at=3000&run="+spec.Format(float64(run+2)))
		for i, a := range s.Readout().Agents {
			if a.Reward < shown[i].Reward {
				below[i]++
			}
		}
	}
	for i, n := range below {
		if n < runs*3/10 || n > runs*7/10 {
			t.Errorf("%s beats %d of %d other runs", shown[i].Agent, n, runs)
		}
	}
}

func TestAFailedChangeLeavesTheScene(t *testing.T) {
	t.Parallel()
	s := open(t, "seed=7&at=50&play=0")
	link, readout := s.Spec().String(), s.Readout()
	for change, key := range map[string]string{
		"seed=8&cycles=0": "cycles", "at=3001": "at", "runs=1001": "runs", "p=0.1,0.2": "p",
		"prior=1,2,3":        "prior",
		"lens=choice&cell=6": "cell", "cycles=1e7&runs=334": "limit",
	} {
		if err := s.Set(change); err == nil || !strings.Contains(err.Error(), key) {
			t.Errorf("%s gives %v, which does not name %s", change, err, key)
		}
		if s.Spec().String() != link || !reflect.DeepEqual(s.Readout(), readout) {
			t.Errorf("%s changed the scene", change)
		}
	}
}

func TestALongLinkWaitsForAClick(t *testing.T) {
	t.Parallel()
	s, err := scene.Open("agents=gibbs,thompson,entropy,softmax&cycles=2.5e6&runs=1000", nil)
	if err != nil {
		t.Fatal(err)
	}
	for s.Busy() {
		s.Work(50 * time.Millisecond)
	}
	if s.Waiting() == "" || s.Progress() == 1 || s.Moving() {
		t.Fatalf("10¹⁰ cycles ran to %g without asking", s.Progress())
	}
	held := s.Progress()
	s.Proceed()
	if s.Work(time.Millisecond); !s.Busy() || s.Progress() <= held {
		t.Error("the click did not start it")
	}
	ctx, cancel := context.WithCancel(context.Background())
	if err := s.Finish(ctx, func(float64) { cancel() }); err == nil {
		t.Error("the work could not be cancelled")
	}
}

func TestYourMovesAreSavedInTheLink(t *testing.T) {
	t.Parallel()
	s := open(t, "agents=you,max&world=1x5,0,1x2&cycles=4")
	for _, action := range []int{0, 1, 2, 2} { // from the middle: collect 5, 5 again, nothing, 2
		if err := s.Move(action); err != nil {
			t.Fatal(err)
		}
		s.Work(time.Second)
	}
	reopened := open(t, s.Spec().String())
	if got := reopened.Readout(); got.Cycle != 4 || got.Agents[0].Reward != 12 ||
		spec.Moves.Text(s.Spec()) != "LSRR" {
		t.Errorf("%s reopens as %+v", s.Spec(), got)
	}
	if s.Move(0) == nil {
		t.Error("a move past the last cycle was taken")
	}
}

func TestAPlayerSeesNoPrizesOrRates(t *testing.T) {
	t.Parallel()
	hidden := still(
		t,
		open(t, "agents=you,max&world=0.37x7,0,0.37x7&moves=SSSSSSSSSSSS&panels=world"),
		800,
		300,
	)
	for _, op := range ops(hidden) {
		if strings.ContainsAny(op.Text, "%×") || op.Kind == draw.MarkerOp && op.Shape == draw.Circle {
			t.Errorf("the player is shown %+v", op)
		}
	}
}

func TestACellIsEditedInPlace(t *testing.T) {
	t.Parallel()
	s := open(t, "preset=paper")
	s.Resize(1280, 560, 1)
	if err := s.Commit(
		"cell-2",
		[]string{"25%", "-3", "2"},
	); err != nil ||
		spec.World.Text(s.Spec()) != "p,0.25x-3,0.25x-3,p,0,p" {
		t.Errorf("the world is %s (%v)", spec.World.Text(s.Spec()), err)
	}
	if err := s.Commit(
		"cell-1",
		[]string{"2", "1", "1"},
	); err == nil ||
		!strings.Contains(err.Error(), "between 0 and 1") {
		t.Errorf("a rate of 2 gives %v", err)
	}
}

func TestClickingADotFollowsItsRun(t *testing.T) {
	t.Parallel()
	s := open(t, "runs=5&agents=randml&at=20&play=0&panels=simplex")
	s.Resize(2800, 1400, 1) // large enough to be zoomed, so that clicks must be scaled
	p, _ := s.Frame()
	dots := p.Front.Ops[slices.IndexFunc(p.Front.Ops, func(op draw.Op) bool {
		return op.Kind == draw.MarkerOp && len(op.Points) == 5
	})]
	at := dots.Points[3]
	s.PointerDown(at.Mul(p.Scale))
	if err := s.PointerUp(at.Mul(p.Scale)); err != nil {
		t.Fatal(err)
	}
	s.Work(time.Second)
	p, _ = s.Frame()
	head := p.Front.Ops[slices.IndexFunc(p.Front.Ops, func(op draw.Op) bool {
		return op.Kind == draw.MarkerOp && op.Radius > 7
	})]
	if head.Points[0].Sub(at).Len() > 0.01 || spec.Run.Of(s.Spec()) == 1 {
		t.Errorf("clicked %v, but run %d is at %v", at, spec.Run.Of(s.Spec()), head.Points[0])
	}
}

func TestTheTetrahedronTurnsByDragAndKeys(t *testing.T) {
	t.Parallel()
	s := open(t, "preset=penalties&turn=10,10&play=0")
	s.Resize(1280, 560, 1)
	handles := s.Handles()
	turn := slices.IndexFunc(handles, func(h panel.Handle) bool { return h.ID == "turn" })
	from := handles[turn].Rect.Centre().
		Add(draw.Pt(20, 20))
	s.PointerDown(from)
	s.PointerMove(from.Add(draw.Pt(10, 0)))
	s.PointerMove(from.Add(draw.Pt(40, -10)))
	s.PointerLeave()
	if err := s.Nudge("turn", draw.Pt(1, 0)); err != nil || spec.Turn.Text(s.Spec()) != "33,5" {
		t.Errorf("turn is %s (%v), want 33,5", spec.Turn.Text(s.Spec()), err)
	}
}

// A run that only ever collects one prize is a pure outcome, and must land by that outcome's name.
func TestAPureOutcomeLandsOnItsLabel(t *testing.T) {
	t.Parallel()
	for moves, name := range map[string]string{
		"S": "nothing", "L": "small prize", "R": "large prize",
	} {
		for _, shape := range []string{"", "&triangle=right"} {
			p := still(
				t,
				open(t, "agents=you&world=1,0,1x2&strength=0&panels=simplex&moves="+moves+shape),
				700,
				600,
			)
			head := p.Front.Ops[slices.IndexFunc(p.Front.Ops, func(op draw.Op) bool {
				return op.Kind == draw.MarkerOp && op.Shape == draw.Wedge
			})].Points[0]
			nearest, distance := "", math.Inf(1)
			for _, op := range ops(p) {
				if d := op.TextStyle.Bounds(op.At, op.Text).
					Centre().
					Sub(head).
					Len(); strings.Contains(op.Text, "· utility") &&
					d < distance {
					nearest, distance = op.Text, d
				}
			}
			if !strings.HasPrefix(nearest, name) || distance > 150 {
				t.Errorf("%s%s lands %.0f pixels from %q", name, shape, distance, nearest)
			}
		}
	}
}
