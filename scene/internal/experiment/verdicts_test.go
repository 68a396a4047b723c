package experiment_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/model"
)

// exported returns the words of a picture that is taken away, and its description.
func exported(t *testing.T, s *scene.Scene, shot scene.Shot) (words []string, description string) {
	t.Helper()
	camera, err := s.Camera(t.Context(), shot, nil)
	must(t, err)
	picture := camera.Still()
	for _, op := range slices.Concat(picture.Back.Ops, picture.Front.Ops) {
		if op.Kind == draw.TextOp {
			words = append(words, op.Text)
		}
	}
	return words, picture.Description
}

func TestFigureTwoIsHeldAgainstARandomWalk(t *testing.T) {
	t.Parallel()
	s := open(t, "preset=trajectory-fig2")
	says(t, s, "a random walk, beats Noisy and Greedy")
	says(t, s, "a random walk, loses to all three learners")
	says(t, open(t, "under=0&memory=1"), "a random walk, beats all three learners")

	// The margins are differences of the means that a charted walk has.
	const rewardMean = 4
	means := rows(open(t, "versus=none&baseline=1").Table())
	description, _ := s.Describe()
	for i, name := range []string{"Greedy", "Noisy", "Sampling"} {
		margin := means[3][rewardMean].(float64) - means[i][rewardMean].(float64)
		want := fmt.Sprintf("%.1f prizes over %s", math.Abs(margin), name)
		if !strings.Contains(description, want) {
			t.Errorf("%q is missing from %s", want, description)
		}
	}
	for _, link := range []string{"layers=-verdicts", "reveal=0.5"} {
		s := open(t, link)
		if description, _ := s.Describe(); strings.Contains(texts(s)+description, "beats") {
			t.Errorf("%s gives the walk's result away", link)
		}
	}
}

func TestTheBestCollectorIsOfThePapersThree(t *testing.T) {
	t.Parallel()
	// Under these rules the random walk collects more than any of them.
	s := open(t, "preset=trajectory-fig4&under=0&memory=1&baseline=1")
	says(t, s, "The best collector of the paper's three")
	if words := texts(start(t, "preset=trajectory-fig4")); strings.Contains(words, "Sampling, needs") {
		t.Errorf("before any run the best collector is named:\n%s", words)
	}
}

func TestAShareIsOfThePrizesWithoutThePenalties(t *testing.T) {
	t.Parallel()
	const rewardMean, percentMean = 4, 6
	s := open(t, "world=1x2,1x-1&cycles=500&panels=percent")
	for _, row := range rows(s.Table()) {
		reward, percent := row[rewardMean].(float64), row[percentMean].(float64)
		if math.Abs(percent-100*reward/(500*2)) > 1e-9 || percent > 100 {
			t.Errorf("%v has %v%% for a reward of %v", row[0], percent, reward)
		}
	}
	says(t, s, "Prizes less penalties")
}

func TestTheClaimsExportedAloneAreThoseOnScreen(t *testing.T) {
	t.Parallel()
	for _, preset := range []string{"trajectory-fig2", "trajectory-fig3", "trajectory-fig4"} {
		s := open(t, "preset="+preset)
		words, description := exported(t, s, scene.Shot{Width: 1280, Height: 720, Panel: "claims"})
		if want, _ := s.Describe(); description != want {
			t.Errorf("%s alone says\n%s\nand on screen\n%s", preset, description, want)
		}
		if got := strings.Count(strings.Join(words, "\n"), "(95%"); got != 4 {
			t.Errorf("%s alone has %d verdicts, and 4 on screen", preset, got)
		}
	}
}

func TestThePapersFiguresAreExportedWhole(t *testing.T) {
	t.Parallel()
	shots := []scene.Shot{scene.DefaultShot}
	for _, size := range scene.Sizes {
		if size.Name == "slide" || size.Name == "page" {
			shots = append(shots, size.Shot)
		}
	}
	for _, preset := range []string{"trajectory-fig2", "trajectory-fig3", "trajectory-fig4"} {
		s := open(t, "preset="+preset)
		for _, shot := range shots {
			camera, err := s.Camera(t.Context(), shot, nil)
			must(t, err)
			if note := camera.Note(); note != "" {
				t.Errorf("%s at %+v: %s", preset, shot, note)
			}
		}
	}
}

func TestAnUnfinishedExperimentSaysHowManyRunsItHas(t *testing.T) {
	t.Parallel()
	const runsColumn = 2
	for _, progress := range []float64{0.05, 0.5} {
		// Runs come in a part at a time. With Gibbs, which is slow, a part has only a few.
		s := start(t, "versus=none&runs=100&agents=max,noisy,randml,gibbs")
		for job := s.View().(model.Job); job.Progress() < progress; {
			job.Work()
		}
		s.Cancel()
		done := rows(s.Table())[0][runsColumn].(int)
		want := fmt.Sprintf("%d of 100 runs", done)
		for _, shot := range []scene.Shot{
			{Width: 1280, Height: 720}, {Width: 1280, Height: 720, Panel: "claims"},
			{Width: 320, Height: 220},
		} {
			shot.Unfinished = true
			words, description := exported(t, s, shot)
			text := strings.Join(words, " ")
			if !strings.Contains(text, want) || !strings.Contains(description, want) {
				t.Errorf("%+v does not say %q:\n%s\n%s", shot, want, text, description)
			}
			if judged := strings.Contains(description, "margin"); judged != (done >= 10) {
				t.Errorf("with %d runs the description is %s", done, description)
			}
		}
	}
}

func TestOneRunHasNoSpread(t *testing.T) {
	t.Parallel()
	s := open(t, "runs=1&cycles=50")
	_, table := s.Describe()
	all := fmt.Sprint(rows(table), s.Caption())
	if strings.Contains(all, "±") || strings.Contains(all, "many times") {
		t.Errorf("one run is described as %s", all)
	}
}

func TestGivenNamesFollowTheWorld(t *testing.T) {
	t.Parallel()
	table := open(t, "names=Ann&cycles=10").Table()
	first := rows(table)[0]
	added := table.Head[10:12]
	if !slices.Equal(added, []string{"world", "name"}) || first[0] != "max" || first[11] != "Ann" {
		t.Errorf("under %v the first row is %v", table.Head, first)
	}
}

func TestKeysWithNoEffectAreNotOffered(t *testing.T) {
	t.Parallel()
	for link, unused := range map[string]string{
		"agents=max,uniform": "baseline", "panels=claims": "baseline", "panels=percent": "units",
	} {
		s := start(t, link)
		for _, key := range slices.Concat(view.Settings(s.View(), s.Spec()), s.View().Bar()) {
			if key.Name == unused {
				t.Errorf("%s offers %s", link, unused)
			}
		}
	}
}

func TestExercisesFourAndSixShowTheirAnswers(t *testing.T) {
	t.Parallel()
	for link, answers := range map[string][]string{
		"world=0.8,0.8,0,0.4x2,0.9x2&runs=500" +
			"&agents=egreedy:0,egreedy:0.03,egreedy:0.1,egreedy:0.3,egreedy:1": {
			"3,395", "1,326", "3,988", "4,543", "5,078", "3,003",
		},
		"preset=flip&runs=500": {"3,297", "4,704"},
	} {
		s := open(t, link)
		s.Focus("reward-0-30")
		for _, answer := range answers {
			says(t, s, answer)
		}
	}
}
