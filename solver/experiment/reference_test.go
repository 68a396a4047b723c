package experiment

import (
	"encoding/csv"
	"math"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/solver/sim"
	"github.com/infotrail/infotrail/solver/world"
)

// TestReference compares every row of testdata/agents.csv, which comes from an
// independent implementation of the rules, with half as many runs.
//
// There are 4 × 53 comparisons. A limit of 4.6 standard errors lets a correct
// implementation fail one of them about once in a thousand seeds.
func TestReference(t *testing.T) {
	t.Parallel()
	const limit = 4.6
	file, err := os.Open("testdata/agents.csv")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	rows, err := csv.NewReader(file).ReadAll()
	if err != nil || len(rows) != 54 {
		t.Fatalf("%d rows, error %v", len(rows), err)
	}
	number := func(text string) float64 {
		x, err := strconv.ParseFloat(text, 64)
		if err != nil {
			t.Fatal(err)
		}
		return x
	}
	for _, row := range rows[1:] {
		w := world.Config{Ring: row[1] == "ring", Under: row[2] == "1"}
		for cell := range strings.SplitSeq(row[0], ",") {
			rate, rest, _ := strings.Cut(cell+"x1", "x")
			prize, _, _ := strings.Cut(rest, "x")
			w.Cells = append(w.Cells, world.Cell{Rate: number(rate), Prize: number(prize)})
		}
		theirRuns := number(row[6])
		r := finish(t, Config{
			Worlds: []sim.World{w}, Agents: agents(row[5]), Memory: number(row[3]),
			Seed: 1, Runs: int(theirRuns / 2), Cycles: int(number(row[4])),
		}).Result(0, 0)
		both := math.Sqrt(1/theirRuns + 1/float64(r.Runs))
		check := func(name string, got Stat, values []float64, mean, sd, rounding float64) {
			if math.Abs(got.Mean-mean) > limit*sd*both+rounding {
				t.Errorf("%v: mean %s %v, want %v", row[:6], name, got.Mean, mean)
			}
			// The error of a variance comes from the spread of the squared deviations.
			var squares Stat
			for i, x := range values {
				squares.add((x-got.Mean)*(x-got.Mean), i+1)
			}
			if math.Abs(got.SD-sd) > limit*squares.SD*both/(2*got.SD)+rounding {
				t.Errorf("%v: sd of %s %v, want %v", row[:6], name, got.SD, sd)
			}
		}
		check("reward", r.Reward, r.rewards, number(row[7]), number(row[8]), 0.005)
		check("information", r.Info, r.infos, number(row[9]), number(row[10]), 0.000005)
	}
}
