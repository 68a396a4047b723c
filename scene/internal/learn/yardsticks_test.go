package learn_test

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/scenetest"
)

// pausedAt opens a link at a cycle, with all its work done.
func pausedAt(t *testing.T, link string, cycle int) scenetest.Scene {
	t.Helper()
	s := scenetest.Open(t, fmt.Sprint(link, "&play=0&at=", cycle))
	s.Must(s.Finish(t.Context(), nil))
	return s
}

func number(s scenetest.Scene, text string) float64 {
	x, err := strconv.ParseFloat(strings.NewReplacer(",", "", "−", "-").Replace(text), 64)
	s.Must(err)
	return x
}

// score returns the number that stands to the right of a name in the scores.
func score(t *testing.T, s scenetest.Scene, name string) float64 {
	t.Helper()
	picture, _ := s.Frame()
	for _, label := range slices.Backward(picture.Back.Ops) {
		for _, op := range picture.Front.Ops {
			if label.Text == name && op.Text != "" && op.At.Y == label.At.Y && op.At.X > label.At.X {
				return number(s, op.Text)
			}
		}
	}
	t.Fatalf("%s has no score for %s", s.Spec(), name)
	return 0
}

func TestThePapersWorldHas685ToBeHad(t *testing.T) {
	t.Parallel()
	// A sweep of 8 cycles visits each end once, and the middle twice.
	filled := func(cycles float64) float64 { return 1 - math.Pow(0.9, cycles) }
	want := math.Round(3000 * (2*filled(8) + 2*filled(4)) / 8)
	s := pausedAt(t, "preset=paper", 3000)
	for _, size := range []draw.Point{{X: 1280, Y: 560}, {X: 600, Y: 332}, {X: 360, Y: 640}} {
		s.Resize(size.X, size.Y, 1)
		s.Near("the best patrol", score(t, s, "Best patrol"), want, 0)
	}
	says(t, description(s), "the best patrol, which is told the chances, 685.")
}

func TestTheYardsticksAreWhatThoseAgentsCollect(t *testing.T) {
	t.Parallel()
	const cycles = 400_000
	// Rewards have a deviation of at most 1.5, and hang together for a few cycles.
	tolerance := 10 * math.Sqrt(cycles)
	for _, link := range []string{
		"preset=prizes", "preset=paper", "preset=penalties", "under=0", "ends=ring&under=0",
		"prior=flat", "lens=joint", "lens=choice", "world=0.5x-1,0.2x-2", "world=0",
	} {
		link += fmt.Sprint("&agents=patrol,uniform&names=P,W&cycles=", cycles)
		s := pausedAt(t, link, cycles)
		agents := s.Readout().Agents
		s.Near(link+": the patrol", score(t, s, "Best patrol"), agents[0].Reward, tolerance)
		s.Near(link+": the walk", score(t, s, "Random walk"), agents[1].Reward, tolerance)
	}
}

func TestAFlipLeavesAsMuchToBeHad(t *testing.T) {
	t.Parallel()
	s := pausedAt(t, "preset=flip", 3000)
	s.Near("the patrol", score(t, s, "Best patrol"), 3000*0.9*2, 0)
	mirrored := pausedAt(t, "world=0.9x2,0.5x2,0.3,0.3,0.3", 3000)
	s.Near("the walk", score(t, s, "Random walk"), score(t, mirrored, "Random walk"), 0)
	says(t, description(s), "told the chances and the flip")
}

func TestWherePrizesFleeTheYardsticksHaveTheSameLuck(t *testing.T) {
	t.Parallel()
	const world = "avoid=0.8&flip=300&seed=7&run=3"
	agents := pausedAt(t, world+"&agents=patrol,uniform", 700).Readout().Agents
	s := pausedAt(t, world+"&agents=max&memory=2", 700)
	s.Near("the patrol", score(t, s, "Patrol"), agents[0].Reward, 0)
	s.Near("the walk", score(t, s, "Random walk"), agents[1].Reward, 0)
	says(t, description(s), "With the same luck")
	omits(t, s.Words()+description(s), "long run", "long-run", "est patrol")
}

func TestAGameHasYardsticksOnlyOnceItIsOver(t *testing.T) {
	t.Parallel()
	const game = "preset=you&panels=all&cycles=4&moves="
	during, after := pausedAt(t, game+"LLS", 3), pausedAt(t, game+"LLSS", 4)
	omits(t, during.Words()+description(during), "atrol", "andom walk")
	after.Near("the patrol", score(t, after, "Best patrol"), 4*0.9*2, 1e-9)
}

func TestImportedRewardsHaveARateButNoYardsticks(t *testing.T) {
	t.Parallel()
	s := uneven(t, "run=2&panels=plane,rate")
	says(t, s.Words(), "Reward a cycle")
	omits(t, s.Words()+description(s), "atrol", "andom walk")
}

func TestTheRateIsTheRewardOfTheLastCycles(t *testing.T) {
	t.Parallel()
	const link = "agents=randml&panels=rate&cycles=240"
	s := pausedAt(t, link, 200)
	says(t, s.Words(), "over about the last 20 cycles", "best patrol 1.8")
	want := (s.Readout().Agents[0].Reward - pausedAt(t, link, 180).Readout().Agents[0].Reward) / 20

	// The two level lines give the scale: the patrol's is at 1.8, and the walk's at the prior's mean.
	theme := themeOf("randml")
	levels := s.Curves(theme.Dashed(theme.Ink, 1.2))
	var walk float64
	for outcome, chance := range s.Readout().Prior {
		walk += chance * s.Readout().Utility[outcome]
	}
	head := markers(s, theme.Agent(0).Style)[0]
	got := walk + (1.8-walk)*(head.Y-levels[1][0].Y)/(levels[0][0].Y-levels[1][0].Y)
	s.Near("the rate", got, want, 1e-9)
}

func TestThePresetsAreInTheFooter(t *testing.T) {
	t.Parallel()
	isPreset := func(setting scene.Setting) bool { return setting.Name == "preset" }
	if !slices.ContainsFunc(scenetest.Open(t, "view=learn").Bar(), isPreset) {
		t.Error("the bar has no presets")
	}
}

// themeOf returns the theme of a desktop's picture of some agents.
func themeOf(agents ...string) *plot.Theme {
	theme := plot.NewTheme("light", "nats", false)
	theme.AssignLooks(agents)
	return theme
}

// markers returns the places of the moving markers that have a style.
func markers(s scenetest.Scene, style draw.Style) (at []draw.Point) {
	picture, _ := s.Frame()
	for _, op := range picture.Front.Ops {
		if op.Kind == draw.MarkerOp && op.Style == style {
			at = append(at, op.Points...)
		}
	}
	return at
}
