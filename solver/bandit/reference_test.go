package bandit

import (
	"encoding/csv"
	"math"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/infotrail/infotrail/solver/agent"
)

// TestReference compares every row of testdata/bandits.csv, which comes from an independent
// simulation. Its standard errors allow for the sampling of both sides.
//
// There are 3 × 43 comparisons. A limit of 4.5 standard errors lets a correct
// implementation fail one of them about once in a thousand seeds.
func TestReference(t *testing.T) {
	t.Parallel()
	for _, row := range readReference(t) {
		t.Run(row.name, func(t *testing.T) {
			t.Parallel()
			runs := row.runs
			if runtime.GOARCH == "wasm" {
				runs /= 10 // it is slower, and the runs have the same bits there
			}
			ends := playRuns(t, setUp(t, row.config, agent.Options{}, row.agent), runs, row.cycles)
			row.judge(t, ends)
		})
	}
}

func (r reference) judge(t *testing.T, ends []*Machines) {
	t.Helper()
	const limit = 4.5
	for what, errors := range r.compare(t, ends) {
		t.Logf("%s is off by %.2f standard errors", what, errors)
		if !(errors <= limit) {
			t.Fail()
		}
	}
}

// reference is one row of the file.
type reference struct {
	name, agent                     string
	config                          Config
	cycles, runs                    int
	regretMean, regretSD, knowledge float64
}

// compare returns by how many standard errors some runs differ from the row, beyond the
// rounding of its numbers.
func (r reference) compare(t *testing.T, ends []*Machines) map[string]float64 {
	t.Helper()
	both := 1/float64(r.runs) + 1/float64(len(ends)) // times a variance, that of a difference
	regrets := make([]float64, len(ends))
	for run, m := range ends {
		regrets[run] = m.Regret()
	}
	mean, sd := stat.MeanStdDev(regrets, nil)
	meanError := math.Sqrt(r.regretSD*r.regretSD/float64(r.runs) + sd*sd/float64(len(ends)))

	// A sample's deviation has the variance SD²·(kurtosis − (runs − 3)/(runs − 1))/(4·runs). If ours
	// is the lower, it may lack a rare run that the reference has, and so understate the kurtosis.
	if sd < r.regretSD && slices.Contains(seldomMisled, r.agent) {
		regrets = append(regrets, r.misledRegret())
	}
	runs, variance := float64(len(regrets)), stat.Moment(2, regrets, nil)
	kurtosis := stat.Moment(4, regrets, nil) / (variance * variance)
	sdError := r.regretSD * math.Sqrt((kurtosis-(runs-3)/(runs-1))/4*both)

	// An error of z standard errors in q moves I by z·linear + z²·square. The second term
	// is the bias of few runs, and is all that there is where q is flat.
	q := meanShares(ends)
	slope, curvature := knowledgeVariances(q, ends)
	linear, square := math.Sqrt(slope*both), curvature*both
	miss := beyond(0.00005, knowledge(t, r.config, q)-r.knowledge)
	return map[string]float64{
		"the mean regret":  beyond(0.005, mean-r.regretMean) / meanError,
		"the SD of regret": beyond(0.005, sd-r.regretSD) / sdError,
		"the knowledge":    (math.Sqrt(linear*linear+4*square*miss) - linear) / (2 * square),
	}
}

// seldomMisled are the learners that explore so little that, about once in some thousands of
// runs, bad luck keeps them from the best arm to the end. Such runs give their regret a
// kurtosis in the hundreds, which a sample without one cannot show.
var seldomMisled = []string{"thompson", "klucb", "imed", "optimist"}

// misledRegret returns the regret of a run that keeps to the second best arm.
func (r reference) misledRegret() float64 {
	means := slices.Sorted(slices.Values(r.config.Means()))
	return float64(r.cycles) * (means[len(means)-1] - means[len(means)-2])
}

// beyond returns how much of a difference the rounding does not explain.
func beyond(rounding, difference float64) float64 { return max(math.Abs(difference)-rounding, 0) }

// knowledgeVariances expands KL(shares‖flat) about q, for the shares of one run. It returns the
// variance of the term of first order, and the mean of that of second order.
func knowledgeVariances(q []float64, ends []*Machines) (slope, curvature float64) {
	for _, m := range ends {
		deviations := sharesOf(m)
		floats.Sub(deviations, q)
		var first, second float64
		for arm, deviation := range deviations {
			if q[arm] > 0 {
				first += deviation * math.Log(q[arm])
				second += deviation * deviation / (2 * q[arm])
			}
		}
		slope += first * first / float64(len(ends))
		curvature += second / float64(len(ends))
	}
	return slope, curvature
}

func readReference(t *testing.T) (references []reference) {
	t.Helper()
	file, err := os.Open("testdata/bandits.csv")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	rows, err := csv.NewReader(file).ReadAll()
	if err != nil || len(rows) != 44 {
		t.Fatalf("%d rows, error %v", len(rows), err)
	}
	for _, row := range rows[1:] {
		number := func(column int) float64 { return numbers(t, row[column])[0] }
		references = append(references, reference{
			name: row[4] + " on " + row[0], agent: row[4], config: readBandit(t, row[0], row[1]),
			cycles: int(number(2)), runs: int(number(3)),
			regretMean: number(5), regretSD: number(6), knowledge: number(7),
		})
	}
	return references
}

func readBandit(t *testing.T, arms, levels string) Config {
	t.Helper()
	if !strings.Contains(arms, ";") {
		return Coins(numbers(t, arms)...)
	}
	c := Config{Levels: numbers(t, levels)}
	for weights := range strings.SplitSeq(arms, ";") {
		c.Arms = append(c.Arms, numbers(t, weights))
	}
	return c
}

func numbers(t *testing.T, list string) (values []float64) {
	t.Helper()
	for text := range strings.SplitSeq(list, ",") {
		x, err := strconv.ParseFloat(text, 64)
		if err != nil {
			t.Fatal(err)
		}
		values = append(values, x)
	}
	return values
}
