package agent

import (
	"math"
	"testing"

	"github.com/infotrail/infotrail/solver/bandit"
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
)

// plainBoltzmann returns the action that a uniform draw gives, with every weight worked out.
func plainBoltzmann(row []record, beta, draw float64) (action int) {
	top := -infinity
	for _, r := range row {
		top = max(top, r.mean)
	}
	var total float64
	var cumulative []float64
	for _, r := range row {
		total += random.Exp(float64(beta * (r.mean - top)))
		cumulative = append(cumulative, total)
	}
	for action < len(row)-1 && float64(draw*total) >= cumulative[action] {
		action++
	}
	return action
}

func TestBoltzmannAgainstThePlainForm(t *testing.T) {
	t.Parallel()
	check := func(t *testing.T, r *sim.Run) {
		b := baseOf(r)
		for range 500 {
			state, stream := r.Environment().State(), b.stream
			row := append([]record(nil), b.row(state)...)
			play(t, r, 1)
			if b.beta == infinity {
				continue
			}
			want := plainBoltzmann(row, b.beta, stream.Float64())
			if got := r.Last().Action; got != want || b.stream != stream {
				t.Fatalf("cycle %d takes action %d, want %d", r.Cycle(), got, want)
			}
		}
	}
	for _, agent := range []string{"softmax", "softmax:1e-307", "anneal", "entropy", "gibbs"} {
		eachAwkwardRun(t, agent, check)
	}
}

// A large offset leaves the exponents too few digits to show that the means have moved.
func TestRecallIsSureOnlyWhenRight(t *testing.T) {
	t.Parallel()
	const beta, tries = 3, 20000
	stream := random.Stream(1)
	for _, offset := range []float64{0, -1e9, 4e15} {
		l := start(t, "softmax", bandit.Coins(0.5, 0.5, 0.5), Options{}).Learner().(*softmax)
		l.beta = beta
		row := l.row(0)
		sureTries := 0
		for range tries {
			for z := range row {
				row[z].mean = offset + stream.Float64()
			}
			l.weigh(0, 0.5)
			l.keepChances(0)
			row[stream.IntN(len(row))].mean += math.Pow(2*stream.Float64()-1, 3)
			draw := stream.Float64()
			if action, sure := l.recall(0, draw); sure {
				sureTries++
				if want := plainBoltzmann(row, beta, draw); action != want {
					t.Fatalf("%v and the draw %v give action %d, want %d", row, draw, action, want)
				}
			}
		}
		if offset == 0 && sureTries < tries/4 {
			t.Errorf("the known chances decide only %d draws of %d", sureTries, tries)
		}
	}
}
