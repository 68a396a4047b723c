package table

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func read(file string, expect Kind, columns Columns) (*Data, error) {
	return Read("", strings.NewReader(file), expect, columns)
}

func sample(t testing.TB, name string) string {
	t.Helper()
	file, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(file)
}

// accepted reads a file, taking the suggestion of any question, which it also returns.
func accepted(t *testing.T, file string, expect Kind, columns Columns) (*Data, *Question) {
	t.Helper()
	d, err := read(file, expect, columns)
	q, isQuestion := errors.AsType[*Question](err)
	if isQuestion {
		d, err = read(file, expect, q.Columns)
	}
	if err != nil {
		t.Fatalf("%.80q: %v", file, err)
	}
	return d, q
}

// content writes what was read on one line.
func content(d *Data) string {
	if d.Matrix != nil {
		return fmt.Sprint(*d.Matrix)
	}
	return strings.ReplaceAll(fmt.Sprint(d.Rewards), unnamed+" ", "")
}

func TestFilesAsUsersBringThem(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name   string
		expect Kind
		asks   bool
		want   string
	}{
		{"subjects.csv", Rewards, true, "[{[[0 1 1] [1 0 0]]}]"},
		{"algorithms.csv", Rewards, true, "[{Alpha [[0 1 1]]} {Beta [[0 0 1]]}]"},
		{"seeds.csv", Utilities, true, "[{A [[1 1] [0 1]]} {B [[0 0] [2 0]]}]"},
		{"monitor.csv", Rewards, true, "[{[[1 0 2]]}]"},
		{"board.csv", Rewards, true, "[{[[0 1 1]]}]"},
		{"one-column.csv", Rewards, false, "[{[[0.5 1.5 2]]}]"},
		{"spaced.txt", Rewards, true, "[{[[120 150 200]]}]"},
		{"options.csv", Utilities, true, "{[[0.9 0.1] [0.4 0.6] [0.5 0.5]] [] [1 2 3] [Boom Bust]}"},
		{"pandas-corner.csv", Utilities, false, "{[[5 -1] [-2 3]] [] [1 2] [1.5 2.5]}"},
		{"savetxt.txt", Utilities, false, "{[[5 -1] [-2 3]] [] [] [left right]}"},
		{"weather.csv", Rewards, false, "{[[100 0] [-80 0]] [0.4 0.6] [boom bust] [Build Wait]}"},
	} {
		d, q := accepted(t, sample(t, c.name), c.expect, Columns{})
		if got := content(d); got != c.want || (q != nil) != c.asks {
			t.Errorf("%s: got %s after the question %v; want %s", c.name, got, q, c.want)
		}
	}
	for name, want := range map[string]string{
		"footer.csv":       "row 5: it looks like a row of totals",
		"windows-1252.csv": "save it as CSV UTF-8",
	} {
		_, err := read(sample(t, name), Rewards, Columns{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
}

func TestReadingSaysWhatWasRead(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		file    string
		columns Columns
		want    Reading
	}{
		{"My log\nalgo,seed,x,reward\nA,1,,1\nA,1,,0\nA,2,,3\nB,1,y,5\n",
			Columns{Agent: "ALGO", Run: "2"}, Reading{
				Rewards,
				"Read column 4 “reward” as the reward, column 1 “algo” as the agent " +
					"and column 2 “seed” as the run. " +
					"Found 2 agents, each with 1 to 2 runs of 1 to 2 cycles, in the order of the rows. " +
					"Left out column 3 “x”, and row 1, above the table.",
				[]string{"algo", "seed", "x", "reward"},
				[][]string{{"A", "1", "", "1"}, {"A", "1", "", "0"}, {"A", "2", "", "3"}, {"B", "1", "y", "5"}},
				Columns{Reward: "4", Agent: "1", Run: "2", Cycle: None},
			}},
		{"state,prior,Go,Stay,note\nwet,1,5,0,brr\ndry,3,2,1,ah\n", Columns{}, Reading{
			Utilities,
			"Read column 1 “state” as the rows' names, column 2 “prior” as the prior and " +
				"columns 3 “Go” and 4 “Stay” as utilities. Found 2 states and 2 actions. " +
				"Left out column 5 “note”.",
			[]string{"state", "prior", "Go", "Stay", "note"},
			[][]string{{"wet", "1", "5", "0", "brr"}, {"dry", "3", "2", "1", "ah"}},
			Columns{Names: "1"},
		}},
		{"7\n8\n", Columns{}, Reading{
			Rewards,
			"Read column 1 as the reward. Found 1 agent, with 1 run of 2 cycles, in the order of the rows.",
			[]string{""}, [][]string{{"7"}, {"8"}},
			Columns{Reward: "1", Agent: None, Run: None, Cycle: None},
		}},
	} {
		d, err := read(c.file, Rewards, c.columns)
		if err != nil {
			t.Fatalf("%q: %v", c.file, err)
		}
		if !reflect.DeepEqual(d.Reading, c.want) {
			t.Errorf("%q: got %#v", c.file, d.Reading)
		}
	}
}

// rowsOf makes a file from rows that are separated by spaces.
func rowsOf(text string) string { return strings.ReplaceAll(text, " ", "\n") + "\n" }

var questions = []struct {
	rows    string
	chosen  Columns
	cause   string
	suggest string // the reward, agent, run and cycle
}{
	// Groups, known by their headings or in any language by their pattern.
	{"subject_id,reward 7,1 9,0 9,0 7,1 9,1", Columns{}, "grouped by column 1", "2 none 1 none"},
	{
		"Person,Versuch,reward 1,1,0 1,2,1 2,1,1 2,2,0 2,3,0", Columns{}, "grouped by column 1",
		"3 none 1 2",
	},
	{"Schritt,Art,reward 1,A,0 1,B,1 2,A,1 2,B,0", Columns{}, "grouped by column 2", "3 2 none 1"},
	{
		"Art,Saat,reward A,1,0 A,1,1 A,2,1 A,2,0 B,1,0 B,1,0 B,2,1 B,2,0", Columns{}, "grouped",
		"3 1 2 none",
	},
	{
		"Person,Zeit,reward 1,0.1,0 1,0.2,1 2,0.1,1 2,0.2,0", Columns{}, "grouped by column 1",
		"3 none 1 none",
	},
	{
		"episode,step,reward 0,0,1 0,1,0 1,0,0 1,1,1 1,2,0", Columns{}, "grouped by column 1",
		"3 none 1 2",
	},
	{"agent,seed,reward a,1,0 b,1,1 a,1,1 b,1,0 a,2,1 b,2,0", Columns{}, "“seed”", "3 1 2 none"},
	{"seed,cycle,reward 1,1,0 1,2,1 2,1,1 2,2,0", Columns{}, "cycle 1 is also in row 2", "3 none 1 2"},
	{"subject,score 1,5 1,3 2,4 2,0", Columns{}, "expected a column headed reward", "2 none 1 none"},
	{"algo,seed,reward A,1,0 A,1,1 A,2,1 B,1,0", Columns{Agent: "algo"}, "“seed”", "3 1 2 none"},

	// Counters.
	{"Nr,reward 1,0 2,1 3,1 1,0", Columns{}, "starts again", "2 none none none"},
	{"step,reward 3,0 2,1 1,1", Columns{}, "out of order", "2 none none 1"},
	{"cycle,reward 10,0 20,1", Columns{}, "cycle 1 is missing", "2 none none none"},

	// Bad choices.
	{"a,reward x,1 y,2", Columns{Reward: "b"}, "no column “b”", "2 none none none"},
	{"a,reward x,1 y,2", Columns{Run: "3"}, "no column “3”", "2 none none none"},
	{"a,reward x,1 y,2", Columns{Reward: "a"}, "has no numbers", "2 none none none"},
	{"a,reward x,1 y,2", Columns{Cycle: "a"}, "“x” is not a whole number", "2 none none none"},
	{"a,reward x,1 y,2", Columns{Agent: "a", Run: "1"}, "both the agent and the run", "2 1 none none"},
	{"a,reward x,1 y,2", Columns{Names: "a"}, "no states to name", "2 none none none"},
	{"a,a,reward x,y,1", Columns{Agent: "a"}, "choose one by its number", "3 none none none"},
	{
		"agent,reward a,1 b,1 c,1 d,1 e,1 f,1 g,1 h,1 i,1", Columns{}, "limit of 8 agents",
		"2 none 1 none",
	},

	// Commas that may be decimal marks.
	{"Punkte 1,5 2,5", Columns{}, "“1,5” in row 2 could be one number or several", "1 none none none"},
	{"1,5 2,5", Columns{}, "put just the heading reward above", "2 none none 1"},
}

func TestQuestionsSuggestColumnsThatRead(t *testing.T) {
	t.Parallel()
	for _, c := range questions {
		_, q := accepted(t, rowsOf(c.rows), Rewards, c.chosen)
		if q == nil {
			t.Errorf("%s: no question", c.rows)
			continue
		}
		got := strings.Join([]string{
			q.Columns.Reward, q.Columns.Agent, q.Columns.Run, q.Columns.Cycle,
		}, " ")
		if !strings.Contains(q.Cause, c.cause) || got != c.suggest {
			t.Errorf("%s: got %q and %s; want %q and %s", c.rows, q.Cause, got, c.cause, c.suggest)
		}
		for _, heading := range q.Headings {
			if heading != "" && !strings.Contains(q.Error(), "“"+heading+"”") {
				t.Errorf("%s: %q lacks the heading %s", c.rows, q, heading)
			}
		}
	}
}

func TestGroupsAreFoundFarIntoAFile(t *testing.T) {
	t.Parallel()
	const cycles = 30_000
	file := "Person,Versuch,reward\n" + rowsNumbered("1,%d,0", cycles) + rowsNumbered("2,%d,1", cycles)
	d, q := accepted(t, file, Rewards, Columns{})
	if runs := d.Rewards[0].Runs; q == nil || len(runs) != 2 || len(runs[1]) != cycles {
		t.Errorf("got %d runs after the question %v", len(runs), q)
	}
	// A gap beyond the first rows keeps the counter from being suggested.
	d, _ = accepted(t, strings.Replace(file, "\n2,20000,1", "", 1), Rewards, Columns{})
	if runs := d.Rewards[0].Runs; len(runs) != 2 || len(runs[1]) != cycles-1 {
		t.Errorf("with a gap, got %d runs", len(runs))
	}
}

func TestHeadingsAndCommentsAreNotRewards(t *testing.T) {
	t.Parallel()
	for _, file := range []string{
		",0\n0,1.5\n1,4\n", "# seed 7\n1.5\n4\n", "# step reward\n1 1.5\n2 4\n",
	} {
		d, _ := accepted(t, file, Rewards, Columns{})
		if got := content(d); got != "[{[[1.5 4]]}]" {
			t.Errorf("%q: got %s", file, got)
		}
	}
}

func TestNoneIsAnAnswer(t *testing.T) {
	t.Parallel()
	for name, columns := range map[string]Columns{
		"subjects.csv": {Run: None}, "algorithms.csv": {Agent: "None"},
	} {
		d, err := read(sample(t, name), Rewards, columns)
		if err != nil || len(d.Rewards) != 1 || d.Cycles() != 6 {
			t.Errorf("%s: got %v, %v", name, d, err)
		}
	}
	d, err := read(sample(t, "options.csv"), Rewards, Columns{Names: None})
	if err != nil || !slices.Equal(d.Matrix.Utility[1], []float64{2, 0.4, 0.6}) {
		t.Errorf("options.csv: got %v, %v", d, err)
	}
}

func TestPlainFilesRaiseNoQuestion(t *testing.T) {
	t.Parallel()
	for _, rows := range []string{
		"cycle,agent,cell,action,reward,total 1,max,3,stay,0,0 2,max,3,stay,0,0 " +
			"3,max,2,left,1,1 4,max,2,left,0,1",
		"cycle,phase,reward 1,early,0 2,early,1 3,late,1 4,late,0",
		"run,seed,reward 1,7,0 1,7,1 2,8,1 2,8,0",
		"agent,step,reward a,1,0 b,1,1 a,2,1 b,2,0",
		"id,algorithm,reward 1,A,0 2,A,1 3,A,1 4,A,0",
		"action,reward left,0 left,1 right,1 right,0",
		"episode,reward 1,1 2,2 3,3 4,6",
		"Kennung,reward 3fa1,1 9bc2,0 12aa,0 f00d,5",
		"reward 0 1 1 2",
		"reward 1 -1 1 1 -1 1",
	} {
		if _, err := read(rowsOf(rows), Rewards, Columns{}); err != nil {
			t.Errorf("%s: %v", rows, err)
		}
	}
}

func TestRandomLogsRaiseNoQuestion(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(3, 4))
	for range 300 {
		file := "Zug,Hebel,Zeit,reward\n"
		for i := range 30 {
			file += fmt.Sprintf("%d,%d,%.2f,%d\n", i, random.IntN(2), random.Float64(), random.IntN(3)-1)
		}
		if _, err := read(file, Rewards, Columns{}); err != nil {
			t.Fatalf("%s: %v", file, err)
		}
	}
}

func TestTotalsNeverCount(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		kind Kind
		rows string
		want string
	}{
		{Rewards, "Yritys,reward 1,0 2,1 Yhteensä,1", "row 4"},
		{Rewards, "Yritys,reward 1,0 2,1 ,1", "row 4"},
		{Rewards, "Päivä,reward ma,1 ti,2 ke,4 Yhteensä,7", "row 5"},
		{Rewards, "Päivä,reward Yhteensä,7 ma,1 ti,2 ke,4", "row 2"},
		{Rewards, "Päivä,reward 2024-01-01,1 2024-01-02,2 2024-01-03,6 Keskiarvo,3 Yhteensä,9", "row 5"},
		{Rewards, "Laji,reward A,1 A,0 A,1 Yhteensä,2", "row 5"},
		{Rewards, "reward 0.5 1.25 2.5 4.25", "row 5"},
		{Rewards, "reward 3.333 3.333 3.333 10.00", "row 5"},
		{Rewards, "agent,reward a,1 a,0 b,2 Yhteensä,3", "row 5"},
		{Rewards, "agent,reward a,1 a,2 Razem,3 b,2 b,2 Razem,4", "row 4"},
		{Rewards, "agent,x,reward a,p,1 a,q,2 a,Razem,3 b,p,2 b,q,2 b,Razem,4", "row 4"},
		{Rewards, "cycle,reward 1,1 2,2 Razem,3", "row 4"},
		{Utilities, "stan,x,y a,1,2 b,3,4 Razem,4,6", "row 4"},
		{Utilities, "stan,prior,x,y a,0.5,1,0 b,0.5,3,4 Razem,1,4,4", "row 4"},
		{Utilities, "stan,prior,x,y,Razem a,0.5,1,2,3 b,0.5,3,4,7", "remove “Razem”"},
		{Utilities, "1.5 2 4 7.5", "row 4"},
	} {
		_, err := read(rowsOf(c.rows), c.kind, Columns{})
		_, isQuestion := errors.AsType[*Question](err)
		if isQuestion || err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want a refusal of %s", c.rows, err, c.want)
		}
	}
}

func TestTablesThatOnlyLookOdd(t *testing.T) {
	t.Parallel()
	for rows, want := range map[string]string{
		"0 1 2 3":                    "{[[0] [1] [2] [3]] [] [] []}",
		"x,y 0,1 1,0":                "{[[0 1] [1 0]] [] [] [x y]}",
		"a,1,0 b,0,1 both,1,1":       "{[[1 0] [0 1] [1 1]] [] [a b both] []}",
		"a,1,5 b,2,7 c,3,0":          "{[[1 5] [2 7] [3 0]] [] [a b c] []}",
		"utility,prior 0,1 1,1 2,2":  "{[[0] [1] [2]] [1 1 2] [] [utility]}",
		"nr,who,x,y 1,a,5,6 2,b,7,0": "{[[5 6] [7 0]] [] [a b] [x y]}",
	} {
		d, err := read(rowsOf(rows), Utilities, Columns{})
		if err != nil || content(d) != want {
			t.Errorf("%s: got %v, %v; want %s", rows, d, err, want)
		}
	}
}

func TestKindOfAFile(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		rows         string
		chosen       Columns
		expect, want Kind
	}{
		{"state,reward a,1 b,2", Columns{}, Utilities, Rewards},
		{"state,reward a,1 b,2", Columns{Reward: None}, Rewards, Utilities},
		{"x,y 5,1 7,2", Columns{Reward: "y"}, Utilities, Rewards},
		{"x,y 5,1 7,2", Columns{}, Utilities, Utilities},
		{"x,y 5,1 7,2", Columns{}, Rewards, Rewards},
		{"Wetter,Hut,Schirm Regen,0,1 Sonne,1,0", Columns{}, Rewards, Utilities},
		{"state,0,1 1,5,1 2,7,2", Columns{}, Rewards, Utilities},
		{"day,score,time Mon,0,1 Tue,1,0", Columns{}, Rewards, Rewards},
		{"state,action,r s1,0,1 s1,1,0", Columns{}, Rewards, Rewards},
	} {
		d, _ := accepted(t, rowsOf(c.rows), c.expect, c.chosen)
		again, err := read(rowsOf(c.rows), 1-c.expect, d.Reading.Columns)
		if d.Reading.Kind != c.want || err != nil || !reflect.DeepEqual(again, d) {
			t.Errorf("%s: got %+v, and with its columns %+v, %v", c.rows, d, again, err)
		}
	}
}

func TestRefusalsAboutColumnsListTheHeadings(t *testing.T) {
	t.Parallel()
	_, _, missing := ReadColumn(strings.NewReader("x,y\n1,2\n"), "mean", Columns{})
	_, _, unknown := ReadMatrix(strings.NewReader("x,y\n1,2\n"), Columns{Names: "z"})
	_, wordsOnly := read("x,y\nup,down\n", Rewards, Columns{})
	_, tooWide := read("x,y\n1,2,3\n", Rewards, Columns{Reward: "y"})
	for _, err := range []error{missing, unknown, wordsOnly, tooWide} {
		if err == nil || !strings.HasSuffix(err.Error(), "The headings are 1 “x” and 2 “y”") {
			t.Errorf("got %v", err)
		}
	}
}

// A reading's columns read the file alike, and a question's never ask again.
func FuzzColumns(f *testing.F) {
	for _, c := range questions {
		f.Add(rowsOf(c.rows), c.chosen.Reward, c.chosen.Agent, c.chosen.Cycle, c.chosen.Names, true)
	}
	for _, c := range badMatrices {
		f.Add(c[0], "", "", "", "", false)
	}
	f.Fuzz(func(t *testing.T, file, reward, agent, cycle, names string, expectsRewards bool) {
		expect := Utilities
		if expectsRewards {
			expect = Rewards
		}
		d, err := read(file, expect, Columns{Reward: reward, Agent: agent, Cycle: cycle, Names: names})
		if q, isQuestion := errors.AsType[*Question](err); isQuestion {
			_, err = read(file, expect, q.Columns)
			if _, asksAgain := errors.AsType[*Question](err); asksAgain && len(file) < sampleBytes {
				t.Fatalf("%v, and with %+v, %v", q, q.Columns, err)
			}
		} else if err == nil {
			again, err := read(file, expect, d.Reading.Columns)
			if err != nil || !reflect.DeepEqual(again, d) {
				t.Fatalf("%+v, and with its columns %+v, %v", d, again, err)
			}
		}
	})
}
