package bandit_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/scenetest"
	"github.com/infotrail/infotrail/scene/spec"
)

// finished opens a short run of the bandit view at its end.
func finished(t *testing.T, keys string) scenetest.Scene {
	t.Helper()
	s := scenetest.Open(t, "view=bandit&runs=60&cycles=200&at=200&play=0&"+keys)
	s.Must(s.Finish(t.Context(), nil))
	return s
}

func everything(s scenetest.Scene) string {
	text, _ := s.Describe()
	return s.Words() + s.Caption() + text
}

func TestTheReadoutFollowsFromTheSharesOfPulls(t *testing.T) {
	t.Parallel()
	s := finished(t, "arms=0.8,0.2,0.6")
	means, readout := []float64{0.8, 0.2, 0.6}, s.Readout()
	if !slices.Equal(readout.Utility, means) {
		t.Fatalf("the arms pay %v", readout.Utility)
	}
	for _, a := range readout.Agents {
		var info float64
		for _, share := range a.Measure {
			info += share * math.Log(3*share)
		}
		s.Near(a.Agent+"'s knowledge", a.Info, info, 1e-12)
		s.Near(a.Agent+"'s reward a pull", a.Mean, floats.Dot(a.Measure, means), 1e-12)
		s.Near(a.Agent+"'s regret", a.Regret, 200*(0.8-a.Mean), 1e-9)
		if a.Mean > a.Bound+1e-12 || floats.MaxIdx(a.Measure) != 0 {
			t.Errorf("%+v is over its bound, or prefers a worse arm", a)
		}
	}
}

// An agent that tries each sure machine once ends beside the name of the best.
func TestALearnerLandsOnTheCornerOfTheBest(t *testing.T) {
	t.Parallel()
	s := finished(t, "arms=0,1,0.01&agents=imed&panels=simplex&layers=trails")
	picture, _ := s.Frame()
	var head draw.Point
	for _, op := range picture.Front.Ops {
		if op.Kind == draw.MarkerOp {
			head = op.Points[0]
		}
	}
	nearest, distance := "", math.Inf(1)
	for _, op := range picture.Back.Ops {
		if d := op.At.Sub(head).Len(); strings.HasPrefix(op.Text, "always") && d < distance {
			nearest, distance = op.Text, d
		}
	}
	s.Says(nearest, "always the best machine (100%)")
}

func TestEachMachineShowsWhatThatAgentHasSeen(t *testing.T) {
	t.Parallel()
	s := scenetest.Open(t, "view=bandit&arms=1,1,1&agents=you&cycles=4&pulls=2,2,1,2&panels=world")
	s.Must(s.Finish(t.Context(), nil))
	s.Says(s.Words(), "100% of 1 pull 100% of 3 pulls never tried", "4 collected")
	s.Seek(1)
	s.Says(s.Words(), "never tried 100% of 1 pull never tried")
	// Wilson's interval for three wins in three starts at 3/(3 + 1.96²).
	s.Seek(4)
	s.Focus("machine-2")
	s.Says(s.Words(), "44% to 100%")
}

func TestAMachineEditsTheArmThatItHides(t *testing.T) {
	t.Parallel()
	s := finished(t, "arms=0.2,0.6,0.8")
	for _, id := range []string{"machine-1", "machine-2", "machine-3"} {
		s.Must(s.Commit(id, []string{"35%", "1"}))
		if got := s.Value(id); got != "pays 35%" {
			t.Errorf("after its edit %s %s, in %s", id, got, s.Spec())
		}
	}
	s.Must(s.Commit("machine-1", []string{"0,5", "2"}))
	if got := spec.Arms.Of(s.Spec()).Chances; len(got) != 4 || floats.Sum(got) != 1.7 {
		t.Errorf("the arms are %v", got)
	}
	for _, values := range [][]string{{"1.5", "1"}, {"often", "1"}, {"0.5", "70"}} {
		before := s.Spec().String()
		if s.Commit("machine-1", values) == nil || s.Spec().String() != before {
			t.Errorf("%v is taken: %s", values, s.Spec())
		}
	}
}

func TestTheLevelsFollowArmsOfAnotherLength(t *testing.T) {
	t.Parallel()
	s := finished(t, "")
	for _, step := range [][2]string{{"1,2,3;3,2,1", "0,1,2"}, {"0.1,0.9", "0,1"}} {
		s.Must(s.Edit("arms", step[0]))
		if got := spec.Levels.Text(s.Spec()); got != step[1] {
			t.Errorf("the arms %s have the levels %s", step[0], got)
		}
		s.Says(s.TakeNote(), "“Levels” changed too")
	}
}

func TestArmsAsPeopleTypeThem(t *testing.T) {
	t.Parallel()
	for _, keys := range []string{
		"arms=20%, 60%, 80%", "arms=0.2;0.6;0.8", "arms=[0.2 0.6 0.8]", "arms=0.2%0A0.6%0A%0A0.8",
		"arms=1/5,3/5,4/5", "arms=4,1;2,3;1,4;", "arms=1,4;3,2;4,1&levels=1,0",
		"arms=8%092%0A4%096%0A2%098",
	} {
		s := scenetest.Open(t, "view=bandit&"+keys)
		if got := s.Readout().Utility; !floats.EqualApprox(got, []float64{0.2, 0.6, 0.8}, 1e-15) {
			t.Errorf("%s pay %v", keys, got)
		}
	}
	s := scenetest.Open(t, "view=bandit&arms=1,1,2;&levels=0,1,2")
	if got := s.Readout().Utility; got[0] != 1.25 {
		t.Errorf("one arm of three weights pays %v", got)
	}
}

func TestBadArmsAreNamed(t *testing.T) {
	t.Parallel()
	for keys, want := range map[string]string{
		"arms=0.2,1.5,0.8":                 "arm 2 has the chance 1.5",
		"arms=-0.1":                        "arm 1 has the chance -0.1",
		"arms=1,1;0,0":                     "arm 2 has weights that are all 0",
		"arms=1,1;1,-1":                    "arm 2 has a weight that is not",
		"arms=1,1;1,2;1,2,3":               "arm 3 has 3 weights, but arm 1 has 2",
		"arms=1,1;1,x":                     "in arm 2",
		"arms=1,2,3;3,2,1":                 "arm 1 has 3 weights, but the key levels has 2",
		"arms=0.2,0.6,0.8&levels=0,1,2":    "chances suit two levels",
		"arms=0,2;0,6;0,8":                 "decimal commas",
		"levels=1,1":                       "1 is there twice",
		"agents=patrol":                    "patrol",
		"agents=you&pulls=4":               "machines 1 to 3",
		"arms=" + strings.Repeat("1,", 65): "65 arms are not allowed",
	} {
		_, err := scene.Open("view=bandit&"+keys, nil)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", keys, err, want)
		}
	}
}

func TestTiedArmsLeaveNothingToLearn(t *testing.T) {
	t.Parallel()
	// The means of the last are equal as written, but not as rounded.
	for _, keys := range []string{
		"arms=0.5", "arms=0.3,0.3,0.3", "arms=0,1,0;1,0,1&levels=0.1,0.2,0.3",
	} {
		s := finished(t, keys+"&panels=all")
		s.Says(s.Words(), "nothing to learn")
		s.Omits(everything(s), "NaN", "always the best")
		for _, a := range s.Readout().Agents {
			s.Near(a.Agent+"'s regret", a.Regret, 0, 1e-12)
		}
	}
	s := finished(t, "arms=0.9,0.1,0.9&agents=optimist&panels=simplex")
	s.Says(s.Words(), "always a best machine (90%)", "always the worst machine (10%)")
	measure := s.Readout().Agents[0].Measure
	for row := range s.Table().Rows {
		if share := row[slices.Index(s.Table().Head, "best_share")].(float64); row[0] == 200 {
			s.Near("the share of best pulls", share, measure[0]+measure[2], 1e-12)
		}
	}
}

func TestFewRunsAreSaidToOverstateKnowledge(t *testing.T) {
	t.Parallel()
	s := finished(t, "")
	s.Omits(everything(s), "luck")
	s.Must(s.Set("runs=5"))
	s.Says(s.Words(), "up to about 0.2 nats of knowledge may be luck") // (K − 1)/(2·runs)
	s.Must(s.Set("runs=1"))
	s.Says(s.Words(), "information I (nats)", "Only the average of many shows knowledge")
	s.Omits(s.Words(), "knowledge I")
}

func TestAGameHidesTheMachinesUntilItsEnd(t *testing.T) {
	t.Parallel()
	s := scenetest.Open(t, "view=bandit&arms=0.37,0.71&agents=you,optimist&cycles=3&panels=all")
	s.Must(s.Move(1))
	s.Must(s.Nudge("machine-1", draw.Point{}))
	s.Must(s.Finish(t.Context(), nil))
	s.Focus("machine-2")
	told := everything(s)
	told += fmt.Sprint(s.Readout(), slices.Collect(s.Table().Rows), s.Value("machine-2"))
	for _, setting := range s.Settings() {
		told += setting.Value + " "
	}
	s.Omits(told, "37", "71", "best machine (")
	if s.Move(2) == nil {
		t.Error("a third machine was pulled")
	}
	s.Must(s.Nudge("machine-2", draw.Point{}))
	s.Says(s.TakeNote(), "The game is over. You collected")
	s.Says(s.Words(), "pays 37%", "pays 71%")
	s.Says(s.Spec().String(), "pulls=2,1,2")
}

// After a pull of each sure machine, t = 3 and n = 1. The best has the record
// ν = (2/9, 2/9, 5/9), and I = ln 3 is more than the ln(9/5) that reaches its corner.
func TestInsideTheOptimistShowsTheHopeThatItActsOn(t *testing.T) {
	t.Parallel()
	s := finished(t, "arms=1,0,0;0,1,0;0,0,1&levels=0,1,2&agents=optimist&panels=optimist")
	s.Seek(0)
	s.Says(s.Words(), "untried")
	s.Seek(3)
	s.Says(s.Words(), "· next I = 1.0986 nats gives U(I) = 2.000")
	s.Seek(200)
	s.Says(s.Words(), "I = 0.000")
	s.Says(finished(t, "agents=max&panels=optimist").Words(), "Add the Optimist")
}

func TestAnyFrameIsTheSameHoweverItWasReached(t *testing.T) {
	t.Parallel()
	const keys = "levels=0,1,2&arms=1,8,1;6,0,4&panels=world,plane,optimist&speed=3"
	played, sought := finished(t, keys), finished(t, keys)
	played.Seek(0)
	played.Play()
	for range 170 {
		played.Advance(1.0 / 20)
		played.Frame()
	}
	played.Pause()
	now, _ := played.Playback()
	sought.Seek(now.Cycle)
	if played.Words() != sought.Words() {
		t.Errorf(
			"played to cycle %d it says\n%s\nand sought\n%s",
			now.Cycle,
			played.Words(),
			sought.Words(),
		)
	}
}

func TestFollowingAnotherRunKeepsTheAverage(t *testing.T) {
	t.Parallel()
	s := finished(t, "")
	before := s.Readout().Agents[0]
	s.Must(s.Set("run=7"))
	if s.Progress() < 0.98 {
		t.Errorf("only %v of the work is kept", s.Progress())
	}
	s.Must(s.Finish(t.Context(), nil))
	s.Near("the regret", s.Readout().Agents[0].Regret, before.Regret, 0)
	s.Says(s.Words(), "Run 7 of 60")
}
