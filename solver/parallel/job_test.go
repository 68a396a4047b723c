package parallel_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/infotrail/infotrail/solver/parallel"
	"github.com/infotrail/infotrail/solver/run"
)

var errSeventh = errors.New("every seventh trial fails")

// squares is work whose trial n gives n², so many times over, after a few slices.
type squares struct {
	slices, copies int

	sums   []float64 // one for each trial that is added
	failed []int
}

func (s *squares) NewPlayer() parallel.Player { return &squarer{squares: s} }

func (s *squares) Add(first, end int, result parallel.Result) {
	for trial := first; trial < end; trial++ {
		s.sums = append(s.sums, result.Numbers[(trial-first)*s.copies])
		if errors.Is(result.Errs[trial], errSeventh) {
			s.failed = append(s.failed, trial)
		}
	}
}

type squarer struct {
	*squares
	trial, played int
}

func (p *squarer) Start(trial int)   { p.trial, p.played = trial, 0 }
func (p *squarer) Progress() float64 { return float64(p.played) / float64(p.slices) }

func (p *squarer) Play(budget *int, result *parallel.Result) bool {
	*budget -= run.Slice
	p.played++
	if p.played < p.slices {
		return false
	}
	square := []float64{float64(p.trial * p.trial)}
	result.Numbers = append(result.Numbers, slices.Repeat(square, p.copies)...)
	if p.trial%7 == 0 {
		result.Fail(p.trial, errSeventh)
	}
	return true
}

const trials = 100

func newJob() (*parallel.Job, *squares) {
	s := &squares{slices: 3, copies: 1}
	return parallel.New(s,
		parallel.Group{Trials: 41, Cost: 3 * run.Slice},
		parallel.Group{Trials: 0, Cost: run.Slice},
		parallel.Group{Trials: trials - 41, Cost: 3 * run.Slice, Overhead: 2 * run.Slice},
	), s
}

func checkSquares(t *testing.T, job *parallel.Job, s *squares) {
	t.Helper()
	if !job.Done() || job.Progress() != 1 || len(s.sums) != trials || len(s.failed) != 15 {
		t.Fatalf("at progress %v, %d trials are in and %v failed", job.Progress(), len(s.sums), s.failed)
	}
	for n, sum := range s.sums {
		if sum != float64(n*n) {
			t.Fatalf("trial %d gave %v", n, sum)
		}
	}
}

func play(job *parallel.Job, number int) parallel.Result {
	part := job.Start(number)
	for finished := false; !finished; {
		finished = part.Work()
	}
	return part.Result()
}

func TestEachSliceIsAnEqualShareOfTheWork(t *testing.T) {
	t.Parallel()
	job, s := newJob()
	for slice := 1; !job.Work(); slice++ {
		if want := float64(slice) / (3 * trials); max(job.Progress()-want, want-job.Progress()) > 1e-12 {
			t.Fatalf("after %d slices the progress is %v, not %v", slice, job.Progress(), want)
		}
	}
	checkSquares(t, job, s)
}

func TestGoroutinesGoOnFromSlices(t *testing.T) {
	t.Parallel()
	for _, workers := range []int{0, 1, 3, 200} {
		job, s := newJob()
		for range workers % 20 {
			job.Work()
		}
		if err := job.Run(t.Context(), workers, nil); err != nil {
			t.Fatal(err)
		}
		checkSquares(t, job, s)
	}
}

func TestACancelledRunCanBeResumed(t *testing.T) {
	t.Parallel()
	job, s := newJob()
	for !job.Done() {
		ctx, cancel := context.WithCancel(t.Context())
		err := job.Run(ctx, 4, func(float64) { cancel() })
		cancel()
		if !job.Done() && !errors.Is(err, context.Canceled) {
			t.Fatalf("it stopped with the error %v", err)
		}
		job.Work()
	}
	checkSquares(t, job, s)
}

func TestPartsMayBePlayedByAnybodyInAnyOrder(t *testing.T) {
	t.Parallel()
	for seed := range uint64(50) {
		random := rand.New(rand.NewPCG(seed, 0))
		job, s := newJob()
		elsewhere, _ := newJob()
		var claimed []int
		for !job.Done() {
			switch choice := random.IntN(6); {
			case choice < 2:
				if part, ok := job.Claim(); ok {
					claimed = append(claimed, part)
				}
			case choice == 2:
				job.Lend(random.IntN(2) == 0)
				job.Work()
			case len(claimed) > 0:
				i := random.IntN(len(claimed))
				if choice == 3 {
					job.Release(claimed[i])
				} else {
					job.Finish(claimed[i], play(elsewhere, claimed[i]))
				}
				claimed = slices.Delete(claimed, i, i+1)
			}
			if p := job.Progress(); p < 0 || p == 1 != job.Done() {
				t.Fatalf("seed %d: the progress is %v", seed, p)
			}
		}
		checkSquares(t, job, s)
	}
}

func TestALentJobLeavesItsPartsToOthers(t *testing.T) {
	t.Parallel()
	job, _ := newJob()
	job.Work()
	job.Lend(true)
	job.Work()
	if part, ok := job.Claim(); part != 0 || !ok || job.Progress() != 0 {
		t.Errorf("the first part on offer is %d, at progress %v", part, job.Progress())
	}
}

func TestResultsDoNotPileUpBehindASlowPart(t *testing.T) {
	t.Parallel()
	const copies = 1 << 20 // which take 8 MB
	job := parallel.New(&squares{slices: 1, copies: copies}, parallel.Group{Trials: 50, Cost: 1e9})
	slow, _ := job.Claim()
	ahead := 0
	for part, ok := job.Claim(); ok; part, ok = job.Claim() {
		job.Finish(part, play(job, part))
		ahead++
	}
	job.Finish(slow, play(job, slow))
	if next, ok := job.Claim(); ahead != 4 || next != 5 || !ok {
		t.Errorf("%d parts ran ahead, and the next is %d", ahead, next)
	}
}

func TestTheErrorIsThatOfTheFirstPartToFailHoweverLateItComes(t *testing.T) {
	t.Parallel()
	job, s := newJob()
	errSecond, errThird := errors.New("second"), errors.New("third")
	thirdHasFailed := make(chan struct{})
	play := func(_ context.Context, number int, _ func(float64)) (parallel.Result, error) {
		switch number {
		case 1:
			<-thirdHasFailed
			return parallel.Result{}, errSecond
		case 2:
			defer close(thirdHasFailed)
			return parallel.Result{}, errThird
		}
		return parallel.Result{Numbers: make([]float64, trials)}, nil
	}
	if err := job.RunWith(t.Context(), 3, play, nil); !errors.Is(err, errSecond) || len(s.sums) != 3 {
		t.Errorf("the error is %v, after %d trials", err, len(s.sums))
	}
}

func TestARemoteJobIsNeverPlayedHere(t *testing.T) {
	t.Parallel()
	job, _ := newJob()
	job.IsRemote = true
	job.Work()
	if err := job.Run(t.Context(), 2, nil); err == nil || job.Progress() > 0 {
		t.Errorf("the error is %v, and the progress %v", err, job.Progress())
	}
}
