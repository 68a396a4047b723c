package learn_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/scenetest"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/scene/table"
)

func says(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(strings.ReplaceAll(text, "\n", " "), phrase) {
			t.Errorf("%q is missing from:\n%s", phrase, text)
		}
	}
}

func omits(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if strings.Contains(strings.ReplaceAll(text, "\n", " "), phrase) {
			t.Errorf("%q is in:\n%s", phrase, text)
		}
	}
}

func description(s scenetest.Scene) string {
	text, _ := s.Describe()
	return text
}

// column returns the cells of a table under a heading, in the rows of one agent.
func column(table report.Table, agent, heading string) (cells []any) {
	for row := range table.Rows {
		if row[1] == agent {
			cells = append(cells, row[slices.Index(table.Head, heading)])
		}
	}
	return cells
}

// firstAgentsMarks counts the solid markers of the first agent among what moves.
func firstAgentsMarks(s scenetest.Scene, id string) (count int) {
	picture, _ := s.Frame()
	theme := plot.NewTheme("light", "nats", false)
	theme.AssignLooks([]string{id})
	colour := theme.Colors[0]
	for _, op := range picture.Front.Ops {
		if op.Kind == draw.MarkerOp && op.Style.Fill == colour {
			count += len(op.Points)
		}
	}
	return count
}

// cloudDots counts the translucent markers among what moves.
func cloudDots(s scenetest.Scene) (count int) {
	picture, _ := s.Frame()
	for _, op := range picture.Front.Ops {
		if op.Kind == draw.MarkerOp && op.Style.Fill.A < 255 {
			count += len(op.Points)
		}
	}
	return count
}

func TestTheWordsSayWhatARecordCounts(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ link, picture, prose string }{
		{"horizon=1", "an agent's record so far", "of rewards so far"},
		{"window=50", "record, last 50 cycles", "of rewards over the last 50 cycles"},
		{"window=1", "record, last cycle", "of rewards over the last cycle"},
		{"preset=paper", "2-cycle totals so far", "of 2-cycle totals so far"},
		{
			"horizon=3&window=50", "3-cycle totals, last 50 cycles",
			"of 3-cycle totals over the last 50 cycles",
		},
		{"lens=joint&horizon=3", "an agent's record so far", "of rewards, cells and actions so far"},
		{"lens=choice&window=50", "record, last 50 cycles", "of choices over the last 50 cycles"},
	} {
		s := finished(t, c.link)
		caption := s.Caption()
		says(t, s.Words(), c.picture, "own copy of the world, and cannot see the prizes")
		says(t, caption, c.prose, "own world and cannot see the prizes")
		says(t, description(s), c.prose)
		if strings.Contains(c.link, "window") {
			omits(t, s.Words()+caption+description(s), "so far")
		}
	}
}

func TestInformationIsADistance(t *testing.T) {
	t.Parallel()
	for link, distance := range map[string]string{
		"prior=auto": "distance from chance", "prior=flat": "distance from the prior",
	} {
		s := finished(t, link)
		says(t, s.Words(), "Reward against "+distance, "Information I is "+distance+", not knowledge")
		says(t, s.Caption(), distance)
		omits(t, s.Words(), "learns nothing", "information buys")
	}
}

func TestTheCaptionNamesOnlyWhatIsDrawn(t *testing.T) {
	t.Parallel()
	for link, absent := range map[string]string{
		"panels=plane": "triangle", "panels=world": "point", "lens=choice&panels=plane": "triangle",
		"runs=3&panels=world": "dot", "runs=3&lens=joint&panels=simplex": "dot",
		"runs=3&layers=-trails": "dot",
	} {
		s := finished(t, link)
		omits(t, s.Caption(), absent)
		omits(t, s.Words(), "Dots")
	}
}

func TestAShortfallJustOverOneKeepsItsDigits(t *testing.T) {
	t.Parallel()
	// One cycle of nothing, where a flat prior leaves all the information that the top prize takes.
	s := scenetest.Open(t, "world=0,0,0,0,0.5x1.02&agents=you&moves=L&prior=flat&strength=0")
	s.Must(s.Finish(t.Context(), nil))
	says(t, description(s), "You have collected 0, and are 1.02 below the bound")
}

func TestTheChoiceLensShowsNothingWhereNoChoiceWasMade(t *testing.T) {
	t.Parallel()
	// From the middle of three cells, these moves choose in cells 2 and 1 only.
	s := scenetest.Open(
		t,
		"world=1,1,1&agents=you&moves=LSSS&cycles=4&lens=choice&cell=3&panels=simplex,plane",
	)
	s.Must(s.Finish(t.Context(), nil))
	if got := firstAgentsMarks(s, "you"); got != 2 {
		t.Errorf("the agent has %d marks, for the 2 cells in which it chose", got)
	}
	says(t, description(s), "no choices on record in cell 3")
	for id, counts := range map[string]string{
		"choice-1": "0 3 0", "choice-2": "0 0 1", "choice-3": "0 0 0",
	} {
		s.Focus(id)
		says(t, s.Words(), "You "+counts) // a row's cells are painted from the right
	}
}

func TestACloudHasNoDotsWhereNoChoiceWasMade(t *testing.T) {
	t.Parallel()
	for cell, want := range map[int]int{1: 5, 3: 0} {
		s := scenetest.Open(
			t,
			fmt.Sprint(
				"world=1,1,1&agents=you&moves=LSSS&cycles=4&lens=choice&runs=5&panels=plane&cell=",
				cell,
			),
		)
		s.Must(s.Finish(t.Context(), nil))
		if dots := cloudDots(s); dots != want {
			t.Errorf("cell %d has %d dots, want %d", cell, dots, want)
		}
	}
}

// uneven opens a file in which A has one run of 4 cycles, B two of 4 and 2, and C two of 4.
func uneven(t *testing.T, keys string) scenetest.Scene {
	t.Helper()
	file := "agent,run,reward\n" + strings.Repeat(
		"A,1,1\nB,1,0\nC,1,2\nC,2,2\n",
		4,
	) + strings.Repeat(
		"B,2,1\n",
		2,
	)
	s := scenetest.Open(t, "")
	_, err := s.Import("rewards.csv", strings.NewReader(file), table.Columns{})
	s.Must(err)
	s.Must(s.Set(keys + "&at=4&play=0"))
	s.Must(s.Finish(t.Context(), nil))
	return s
}

func TestImportedRunsShowOnlyWhatTheFileHas(t *testing.T) {
	t.Parallel()
	s := uneven(t, "run=2&panels=all")
	for _, text := range []string{s.Words(), description(s)} {
		says(t, text, "A has no run 2.", "B ends at cycle 2.", "1 to 2 runs of each agent")
	}
	omits(t, description(s), "A has collected")
	if got := firstAgentsMarks(s, "A"); got != 0 {
		t.Errorf("A has %d marks in a run that it lacks", got)
	}
	if agents := s.Readout().Agents; len(agents) != 2 || agents[0].Agent != "B" ||
		agents[0].Reward != 2 {
		t.Errorf("the readout has %+v", agents)
	}
	for agent, want := range map[string][]any{"A": nil, "B": {1, 2}, "C": {1, 2, 3, 4}} {
		if got := column(s.Table(), agent, "cycle"); !slices.Equal(got, want) {
			t.Errorf("%s has rows for the cycles %v, want %v", agent, got, want)
		}
	}
	whole := uneven(t, "run=1")
	omits(t, whole.Words(), "has no run", "ends at")
	if firstAgentsMarks(whole, "A") == 0 {
		t.Error("A has no marks in the run that it has")
	}
}

func TestAnUnfinishedCloudSaysSo(t *testing.T) {
	t.Parallel()
	s := scenetest.Open(t, "runs=1000&panels=plane")
	says(t, s.Words(), "only 0 of 1,000 runs")
	for job := s.View().(model.Job); job.Progress() < 0.05; {
		job.Work()
	}
	s.Cancel()
	s.Pause()
	const agents = 3
	for _, text := range []string{s.Words(), description(s)} {
		says(t, text, fmt.Sprintf("only %d of 1,000 runs", cloudDots(s)/agents))
	}
}

func TestUnfinishedPathBoundsShowNoNumbers(t *testing.T) {
	t.Parallel()
	s := scenetest.Open(t, "panels=bounds")
	says(t, s.Words(), "not computed yet")
	omits(t, s.Words(), "≤")
}

func TestGivenNamesAreTheLastColumn(t *testing.T) {
	t.Parallel()
	plain, named := finished(
		t,
		"agents=max,noisy",
	).Table(),
		finished(
			t,
			"agents=max,noisy&names=Ann",
		).Table()
	if !slices.Equal(named.Head, append(slices.Clone(plain.Head), "name")) {
		t.Fatalf("the headings are %v, and without names %v", named.Head, plain.Head)
	}
	if ann, noisy := column(
		named,
		"max",
		"name",
	), column(
		named,
		"noisy",
		"name",
	); ann[0] != "Ann" ||
		noisy[0] != "Noisy" {
		t.Errorf("the names are %v and %v", ann[0], noisy[0])
	}
	if !slices.Equal(column(named, "max", "p3"), column(plain, "max", "p3")) {
		t.Error("names change the numbers")
	}
}

func TestAFinishedGameSaysHowThePlayerDid(t *testing.T) {
	t.Parallel()
	// No work is done here: the page reads the caption straight after the last move.
	says(t, scenetest.Open(t, "world=1x2&agents=you,max&moves=SSS&cycles=3").Caption(),
		"The game is over. You collected 6: as much as Greedy.")
	for moves, relation := range map[string]string{"L": ": less than", "R": ": more than"} {
		s := scenetest.Open(
			t,
			"world=0,0,1&agents=you,uniform&cycles=50&moves="+strings.Repeat(moves, 50),
		)
		caption, agents := s.Caption(), s.Readout().Agents
		want := fmt.Sprintf(
			"The game is over. You collected %v%s Random walk (%v).",
			agents[0].Reward,
			relation,
			agents[1].Reward,
		)
		says(t, caption, want)
		says(t, description(s), want)
	}
	s := scenetest.Open(t, "preset=you&moves=LL")
	omits(t, s.Caption()+description(s), "over.")
}

func TestAGameKeepsItsWorldHidden(t *testing.T) {
	t.Parallel()
	game := func(keys string) scenetest.Scene {
		s := scenetest.Open(t, "world=0.9x2,0,0,0,0&agents=max,you&moves=SSSSSS&"+keys)
		s.Must(s.Finish(t.Context(), nil))
		return s
	}
	s := game("lens=reward")
	if cells := slices.Compact(column(s.Table(), "max", "cell")); !slices.Equal(cells, []any{""}) {
		t.Errorf("the table says that Greedy went to %v", cells)
	}
	s.Focus("cell-1")
	omits(t, s.Words()+firstCell(t, s).Value, "90%")

	s = game("lens=choice&panels=simplex,plane")
	says(t, s.Words(), "Cell 3: utility") // the start, and not the richest
	if got := firstAgentsMarks(s, "max"); got != 0 {
		t.Errorf("%d marks say where Greedy chose", got)
	}

	s = game("lens=joint&panels=simplex")
	for x := 40.0; x < 1280; x += 20 {
		s.PointerMove(draw.Pt(x, 150))
		omits(t, s.Words(), "cell ")
	}
}

func TestKeysWithNoEffectAreNotOffered(t *testing.T) {
	t.Parallel()
	for link, unused := range map[string]string{
		"preset=paper": "triangle", "panels=world": "zoom", "panels=plane&axes=1,0,2": "zoom",
		"panels=world,beta": "runs", "lens=choice&panels=world": "cell",
	} {
		s := finished(t, link)
		for _, key := range view.Settings(s.View(), s.Spec()) {
			if key.Name == unused {
				t.Errorf("%s offers %s", link, unused)
			}
		}
	}
}
