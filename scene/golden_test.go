package scene_test

import (
	"flag"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/script"
)

var extend = flag.Bool("extend", false,
	"work out the numbers of the links in testdata/golden.txt that have none")

// numbersOf returns the numbers of a link's model.
func numbersOf(t *testing.T, link string) []float64 {
	s, err := spec.Parse(link)
	if err != nil {
		t.Fatal(err)
	}
	return map[string]func(*testing.T, spec.Spec) []float64{
		"learn":      learnNumbers,
		"bandit":     banditNumbers,
		"theory":     theoryNumbers,
		"duality":    dualityNumbers,
		"experiment": experimentNumbers,
		"channel":    channelNumbers,
	}[s.View().Name](t, s.RunBy(&script.Interpreter{}))
}

func goldenLines(t *testing.T) []string {
	text, err := os.ReadFile("testdata/golden.txt")
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(text)), "\n")
}

// Users keep links for years, so a line of golden.txt never changes. The
// tolerance covers the last bits of a logarithm, which differ between machines,
// and Shannon's duality gap; a single different move is far outside it.
func TestGoldenLinksShowWhatTheyAlwaysHave(t *testing.T) {
	t.Parallel()
	lines := goldenLines(t)
	for i, line := range lines {
		link, pinned, _ := strings.Cut(line, " ")
		got, want := numbersOf(t, link), strings.Fields(pinned)
		if len(want) == 0 && *extend {
			lines[i] += " " + strings.Trim(fmt.Sprintf("%.10g", got), "[]")
		} else if len(got) == 0 || !slices.EqualFunc(got, want, func(x float64, text string) bool {
			y, err := strconv.ParseFloat(text, 64)
			return err == nil && (x == y || math.Abs(x-y) <= 1e-7*math.Abs(y)+2e-9)
		}) {
			t.Errorf("%s shows\n%.10g, not\n%v", link, got, want)
		}
	}
	if *extend {
		must(t, os.WriteFile("testdata/golden.txt", []byte(strings.Join(lines, "\n")+"\n"), 0o600))
	}
}

func TestGoldenLinksCoverEveryPresetAndLearner(t *testing.T) {
	t.Parallel()
	pinned := map[string]bool{}
	for _, line := range goldenLines(t) {
		link, _, _ := strings.Cut(line, " ")
		s, err := spec.Parse(link)
		if err != nil {
			t.Fatal(err)
		}
		pinned[spec.Preset.Of(s)] = true
		for _, a := range spec.Agents.Of(s) {
			pinned[a.Kind().Name] = true
		}
	}
	for _, preset := range spec.Preset.Options {
		if !pinned[preset.Value] {
			t.Errorf("no golden link has the preset %s", preset.Value)
		}
	}
	for _, kind := range agent.Kinds() {
		if !pinned[kind.Name] {
			t.Errorf("no golden link has the learner %s", kind.Name)
		}
	}
}
