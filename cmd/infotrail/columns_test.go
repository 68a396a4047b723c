package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// copyUsersFiles fills the test's folder with files as users bring them.
func copyUsersFiles(t *testing.T) {
	files := os.DirFS(filepath.Join("..", "..", "scene", "table", "testdata"))
	if err := os.CopyFS(t.ArtifactDir(), files); err != nil {
		t.Fatal(err)
	}
}

// suggestedFlags returns the flags that a command line's refusal ends with, after
// checking that it lists the given heading.
func suggestedFlags(t *testing.T, line, input, heading string) string {
	t.Helper()
	got := try(t, line, input)
	_, flags, found := strings.Cut(got.err, "  --")
	if got.code != 1 || got.out != "" || !found || !strings.Contains(got.err, "“"+heading+"”") {
		t.Fatalf("%s: got %+v, want a question that lists %s", line, got, heading)
	}
	return " --" + strings.TrimSpace(flags)
}

// totals returns each agent's last total in a figure's CSV, in the order of their names.
func totals(t *testing.T, path string) []float64 {
	last := map[string]float64{}
	for _, row := range records(t, content(t, path)) {
		last[row["agent"]] = value(t, row["total"])
	}
	var sorted []float64
	for _, agent := range slices.Sorted(maps.Keys(last)) {
		sorted = append(sorted, last[agent])
	}
	return sorted
}

func TestUsersRewardsAreReadRightlyOrAskedAbout(t *testing.T) {
	t.Parallel()
	copyUsersFiles(t)
	type runs = [][]float64 // of each agent's total
	for _, c := range []struct {
		file, asksAbout, byHeading string
		want                       runs
	}{
		{"subjects.csv", "subject", "--run=subject --cycle=trial", runs{{2}, {1}}},
		{"algorithms.csv", "Algorithm", "--agent=algorithm", runs{{2, 1}}},
		{"seeds.csv", "seed", "--agent=algorithm --run=seed", runs{{2, 0}, {1, 2}}},
		{"monitor.csv", "r", "--reward=r", runs{{3}}},
		{"board.csv", "Value", "--reward=Value", runs{{2}}},
		{"spaced.txt", "episode", "--reward=reward --cycle=episode", runs{{470}}},
		{"one-column.csv", "", "", runs{{4}}},
	} {
		line, answers := "figure -o $DIR/out.csv --data $DIR/"+c.file+" ", []string{c.byHeading}
		if c.asksAbout != "" {
			answers = append(answers, suggestedFlags(t, line, "", c.asksAbout))
		}
		for _, flags := range answers {
			for run, want := range c.want {
				imported(t, fmt.Sprint(line, flags, " run=", run+1), "")
				if got := totals(t, "out.csv"); !slices.Equal(got, want) {
					t.Errorf("%s %s: run %d has the totals %v, want %v", c.file, flags, run+1, got, want)
				}
			}
		}
	}
}

func TestUsersFilesThatNeedAnEditSayWhich(t *testing.T) {
	t.Parallel()
	copyUsersFiles(t)
	for file, remedy := range map[string]string{
		"footer.csv": "remove it", "windows-1252.csv": "UTF-8",
	} {
		got := try(t, "figure -o $DIR/out.csv --data $DIR/"+file, "")
		if got.code != 1 || !strings.Contains(got.err, remedy) {
			t.Errorf("%s: got %+v", file, got)
		}
	}
}

func TestUsersTablesAreReadRightlyOrAskedAbout(t *testing.T) {
	t.Parallel()
	copyUsersFiles(t)
	const solve = "solve --json --info=0.1 --data=$DIR/"
	for line, want := range map[string]float64{
		solve + "options.csv" + suggestedFlags(t, solve+"options.csv", "", "option"): 0.6251,
		solve + "options.csv --names=option":                                         0.6251,
		solve + "pandas-corner.csv":                                                  2.48104,
		solve + "savetxt.txt":                                                        2.48104,
	} {
		var got struct{ Mean float64 }
		err := json.Unmarshal([]byte(imported(t, line, "").out), &got)
		if err != nil || math.Abs(got.Mean-want) > 5e-5 {
			t.Errorf("%s: U = %v (%v), want %v", line, got.Mean, err, want)
		}
	}
	for _, line := range []string{
		"--data=$DIR/weather.csv", "view=channel --data=$DIR/options.csv --names=1",
	} {
		imported(t, "figure -o $DIR/out.svg "+line, "")
		if !strings.Contains(content(t, "out.svg"), "view=channel") {
			t.Errorf("%s is not in the channel view", line)
		}
	}
}

func TestPathsTakeTheColumnFlags(t *testing.T) {
	t.Parallel()
	const line = "solve --family=binary --path=-"
	const file = "subject,trial,mean,info\n1,1,0.1,0.1\n1,2,0.2,0.2\n2,1,0.1,0.2\n2,2,0.3,0.3\n"
	for _, flags := range []string{suggestedFlags(t, line, file, "subject"), " --agent=subject"} {
		if got := imported(t, line+flags, file); len(records(t, got.out)) != 2 {
			t.Errorf("%s: got %+v, want two paths", flags, got)
		}
	}
}

func TestAPictureOfDataAsksForItsFile(t *testing.T) {
	t.Parallel()
	copyUsersFiles(t)
	imported(t, "figure title=Mine --data=$DIR/seeds.csv --agent=algorithm --run=seed"+
		" -o $DIR/a.svg", "")
	for _, line := range []string{
		"figure $DIR/a.svg -o $DIR/b.svg", "run $DIR/a.svg", "experiment $DIR/a.svg",
		"solve --beta=1 --spec=$DIR/a.svg",
	} {
		got := try(t, line, "")
		if got.code != 1 || got.out != "" || !strings.Contains(got.err, "“seeds.csv”") ||
			!strings.Contains(got.err, "--data") {
			t.Errorf("%s: got %+v", line, got)
		}
	}
	imported(t, "figure $DIR/a.svg --data=$DIR/seeds.csv -o $DIR/b.svg", "")
	if content(t, "b.svg") != content(t, "a.svg") {
		t.Error("with its file, the picture did not come back with its columns and title")
	}
	var said strings.Builder
	opening, err := specArgument{Spec: inFolder(t, "a.svg")}.opening(t.Context(), console{err: &said})
	if err != nil || opening.Poster != nil || !strings.Contains(opening.Spec, "data=seeds.csv") ||
		said.Len() == 0 {
		t.Errorf("a page opens on %+v (%v), saying %q", opening, err, &said)
	}
}

func TestKeysOfASimulationAreRefusedBesideRewards(t *testing.T) {
	t.Parallel()
	for link, key := range map[string]string{"agents=max": "agents:", "view=experiment": "view:"} {
		got := try(t, "figure --data=- -o $DIR/a.svg "+link, "reward\n1\n0\n")
		if got.code != 1 || !strings.Contains(got.err, key) || listing(t) != "" {
			t.Errorf("%s: got %+v", link, got)
		}
	}
}

func TestPrintedTablesHaveGivenNamesAndNoByteOrderMark(t *testing.T) {
	t.Parallel()
	for command, start := range map[string]string{"run": "cycle,", "experiment": "agent,"} {
		out := printed(t, command+" agents=max,ucb&names=Zoë,Müller&cycles=2")
		rows := records(t, out)
		if !strings.HasPrefix(out, start) || rows[0]["agent"] != "max" || rows[0]["name"] != "Zoë" ||
			rows[1]["name"] != "Müller" {
			t.Errorf("%s printed\n%s", command, out)
		}
	}
}
