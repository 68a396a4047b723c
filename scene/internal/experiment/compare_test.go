package experiment_test

import (
	"encoding/csv"
	"fmt"
	"math"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/config"
	"github.com/infotrail/infotrail/scene/internal/scenetest"
	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/scene/spec"
)

// column returns the cells under a heading.
func column[T any](table report.Table, heading string) []T {
	return xslices.Map(rows(table), func(row []any) T {
		cell, _ := row[slices.Index(table.Head, heading)].(T)
		return cell
	})
}

func TestABanditHasTheNumbersOfTheBanditView(t *testing.T) {
	t.Parallel()
	for _, link := range []string{
		"preset=machines&cycles=100",
		"preset=risky&arms=1,1,1;0,1,3&cycles=77&seed=5",
		"arms=0.9,0.1,0.9,0.5&cycles=60&runs=7&agents=ucb,ucb,max&memory=1&forget=0.01",
	} {
		s := scenetest.Open(t, "view=bandit&"+link)
		s.Must(s.Finish(t.Context(), nil))
		s.Seek(spec.MaxCycles)
		asCommand, err := config.AsExperiment(s.Spec())
		must(t, err)
		for _, got := range []report.Table{open(t, link).Table(), open(t, asCommand.String()).Table()} {
			for ours, theirs := range map[string]string{
				"knowledge": "knowledge", "regret_mean": "regret", "mean": "mean", "bound": "bound",
			} {
				values, all := column[float64](got, ours), column[float64](s.Table(), theirs)
				isNear := func(a, b float64) bool { return math.Abs(a-b) < 1e-10 }
				if want := all[len(all)-len(values):]; !slices.EqualFunc(values, want, isNear) {
					t.Errorf("%s: %s is %v, want %v", link, ours, values, want)
				}
			}
		}
	}
}

// The file comes from an independent simulation. Its first bandit has 11 agents, and a limit of
// 4 standard errors lets a correct experiment fail on one about once in a thousand seeds.
func TestRegretsMatchTheReference(t *testing.T) {
	t.Parallel()
	const runs, limit = 300, 4
	file, err := os.Open("../../../solver/bandit/testdata/bandits.csv")
	must(t, err)
	defer file.Close()
	lines, err := csv.NewReader(file).ReadAll()
	must(t, err)
	number := func(text string) float64 {
		x, err := strconv.ParseFloat(text, 64)
		must(t, err)
		return x
	}
	for _, line := range lines[1:12] {
		link := fmt.Sprintf("arms=%s&cycles=%s&agents=%s&runs=%d", line[0], line[2], line[4], runs)
		got := column[float64](open(t, link).Table(), "regret_mean")[0]
		standardError := number(line[6]) * math.Sqrt(1/number(line[3])+1.0/runs)
		if math.Abs(got-number(line[5])) > limit*standardError {
			t.Errorf("%s: the regret is %v, want %s", link, got, line[5])
		}
	}
}

func TestFewRunsComeWithAWarningOnKnowledge(t *testing.T) {
	t.Parallel()
	for runs, isWarned := range map[string]bool{"5": true, "30": false} {
		text := texts(open(t, "kind=bandit&cycles=9&runs="+runs))
		if strings.Contains(text, "inflates") != isWarned {
			t.Errorf("with %s runs it says:\n%s", runs, text)
		}
	}
}

func offered(s *scene.Scene) []string {
	return xslices.Map(s.Settings(), func(key scene.Setting) string { return key.Name })
}

func TestSettingsSwitchTheKindOfWorld(t *testing.T) {
	t.Parallel()
	s := open(t, "runs=2&cycles=20&panels=percent")
	for _, c := range []struct{ kind, has, lacks, panels string }{
		{"bandit", "arms", "world", "regret,knowledge,reward,pairs"},
		{"row", "world", "arms", "reward,claims"},
	} {
		must(t, s.Edit("kind", c.kind))
		keys, panels := offered(s), spec.Panels.Text(s.Spec())
		if !slices.Contains(keys, c.has) || slices.Contains(keys, c.lacks) || panels != c.panels {
			t.Errorf("kind=%s offers %v, and shows %s", c.kind, keys, panels)
		}
	}
}

func TestAStudyStartsAndEndsInSettings(t *testing.T) {
	t.Parallel()
	s := open(t, "runs=2&cycles=20&agents=max,egreedy:0.3&against=egreedy")
	must(t, s.Edit("vary", "epsilon"))
	says(t, s, "epsilon (log scale)")
	must(t, s.RemoveAgent(1))
	if now := s.Spec(); now.IsStudy() || spec.Against.Given(now) {
		t.Errorf("without its tuned agent the spec is %s", now)
	}
	says(t, s, "Reward collected")
}

// On these arms UCB1 with no bonus has the regret 1, and with a huge one half the cycles.
const certain = "arms=1,0&cycles=20&runs=10"

func TestPairsHavePlainVerdicts(t *testing.T) {
	t.Parallel()
	const link = certain + "&agents=ucb:0,ucb:1e6,ucb:0.001&names=A,B,C&panels=pairs"
	s := open(t, link)
	says(t, s, "Each agent against A")
	says(t, s, "B\n✗ worse\n−9.0 (−9.0 to −9.0)\nC\n≈ too close")
	says(t, open(t, link+"&against=ucb:1e6"), "A\n✓ better\n+9.0")
	if text, _ := s.Describe(); !strings.Contains(text, "B against A: worse") {
		t.Errorf("the description is %q", text)
	}
	for _, keys := range []string{"&layers=-verdicts", "&reveal=0.5", "&runs=9"} {
		if strings.Contains(texts(open(t, link+keys)), "worse") {
			t.Errorf("%s shows a verdict", keys)
		}
	}
	says(t, open(t, "agents=ucb,thompson&cycles=20"), "Each agent against UCB1")
}

func TestErrorBarsSayWhatTheyAre(t *testing.T) {
	t.Parallel()
	const link = "world=0.5&agents=max&cycles=60&runs=10&panels=reward"
	const studentT = 2.262157 // for nine degrees of freedom
	sd := column[float64](open(t, link).Table(), "reward_sd")[0]
	for bars, want := range map[string]struct {
		note  string
		reach float64
	}{
		"sd": {"one standard deviation", sd},
		"ci": {"95% interval of each mean", studentT * sd / math.Sqrt(10)},
	} {
		s := open(t, link+"&bars="+bars)
		s.Focus("reward-0-30")
		says(t, s, want.note)
		says(t, s, "\n"+spec.Format(spec.Round(want.reach, 3))+"\n")
	}
}

func TestEachPointOfAStudyIsThatAgentsExperiment(t *testing.T) {
	t.Parallel()
	for _, world := range []string{"kind=bandit", "world=p,0,0.3x2&p=0.4"} {
		link := world + "&runs=12&cycles=50&agents="
		study := open(t, link+"max,egreedy:0.7,anneal:3&vary=epsilon,cooling&values=2,0.1,1").Table()
		plain := open(t, link+"max,egreedy,egreedy:1,anneal:3:1,anneal:3:2").Table()
		for _, heading := range plain.Head {
			got, want := column[any](study, heading), column[any](plain, heading)
			if !reflect.DeepEqual(got, want) {
				t.Errorf("%s: %s is %v, want %v", world, heading, got, want)
			}
		}
	}
}

func TestAStudyStatesItsAnswer(t *testing.T) {
	t.Parallel()
	const link = certain + "&agents=uniform,ucb&vary=bonus"
	s := open(t, link+"&values=0,1e6")
	says(t, s, "Random walk loses to the best UCB1.")
	says(t, s, "vs UCB1 at 0\n")
	says(t, s, "picked on these same runs")
	if strings.Contains(texts(s), "wider") {
		t.Error("it asks for a bonus below 0")
	}
	says(t, open(t, link+"&values=0.001,1e6"), "wider")
	says(t, open(t, link+"&layers=none"), "vs UCB1\n")
	says(t, start(t, link), "Does Random walk match the best tuning?")
}

func TestAStudyStreamsInAndKeepsTheValuesThatStay(t *testing.T) {
	t.Parallel()
	const link = "preset=tuning&runs=12&cycles=300&values=0,0.1,1"
	s := start(t, link)
	for job, width := s.View().(model.Job), 1281.0; job.Progress() < 1; width++ {
		job.Work()
		s.Resize(width, 560, 1)
		s.Frame()
	}
	s.Resize(1280, 560, 1)
	if texts(s) != texts(open(t, link)) {
		t.Error("the picture depends on what was drawn on the way")
	}
	must(t, s.Set("values=0.1,1&against=ucb&bars=sd"))
	if s.Progress() != 1 {
		t.Error("the results were lost")
	}
}

func TestBadComparisonsAreRefusedWithTheirCause(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ link, cause string }{
		{"against=ucb", "against: ucb is not among the agents, which are max, noisy, randml"},
		{"vary=bonus", "vary: no agent here has bonus; they have forget"},
		{"vary=beta", "any of scale, epsilon"},
		{"agents=egreedy&vary=epsilon&values=2,3", "none suits egreedy, whose epsilon is from 0 to 1"},
		{"vary=forget&values=0.1", "2 to 32 numbers"},
		{"preset=tuning&runs=10000&cycles=40000", "over all the values"},
		{"panels=regret", "any of reward, percent, info, claims, pairs"},
		{"arms=0.5,2", "arm 2"},
		{"kind=bandit&agents=patrol", "patrol"},
	} {
		_, err := scene.Open("view=experiment&"+c.link, nil)
		if err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s: got %v", c.link, err)
		}
	}
}

func BenchmarkStudy(b *testing.B) {
	for b.Loop() {
		open(b, "preset=tuning").Frame()
	}
}
