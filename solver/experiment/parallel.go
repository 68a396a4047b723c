package experiment

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/infotrail/infotrail/solver/run"
)

// roundsPerWorker sizes a batch. Workers wait for each other after each, which
// bounds the outcomes that are held to be summed in order.
const roundsPerWorker = 64

// Run finishes the job on the given number of goroutines. If progress is not
// nil, it gets the share done, every few milliseconds and never concurrently.
// If ctx ends first, Run returns its error, and the job can be resumed.
func (j *Job) Run(ctx context.Context, workers int, progress func(done float64)) error {
	const mostWorkers = 1024
	workers = min(max(workers, 1), mostWorkers)
	// A round that Work has begun is played again.
	j.playing = false
	j.round = j.round[:0]
	for world := range j.setups {
		j.prepare(world)
	}
	agents := len(j.config.Agents)
	var lock sync.Mutex
	done := j.Progress()
	report := func(trials float64) {
		if progress != nil {
			lock.Lock()
			defer lock.Unlock()
			done = min(done+trials/float64(j.allRounds()*agents), 1)
			progress(done)
		}
	}
	for !j.Done() {
		rounds := min(workers*roundsPerWorker, j.allRounds()-j.rounds)
		batch := make([]outcome, rounds*agents)
		var taken atomic.Int64
		var group sync.WaitGroup
		for range workers {
			group.Go(func() { j.playBatch(ctx, batch, &taken, report) })
		}
		group.Wait()
		if err := ctx.Err(); err != nil {
			return err
		}
		for round := range slices.Chunk(batch, agents) {
			j.sum(round)
		}
	}
	if progress != nil {
		progress(1)
	}
	return nil
}

// playBatch plays trials of the batch that starts at the next round, until none
// is left to take. It reports its progress in trials.
func (j *Job) playBatch(
	ctx context.Context, batch []outcome, taken *atomic.Int64, report func(trials float64),
) {
	var p player
	var unreported float64
	budget := run.Slice
	take := func() int { return int(taken.Add(1) - 1) }
	for i := take(); i < len(batch); i = take() {
		p.start(j, j.rounds*len(j.config.Agents)+i)
		for finished := false; !finished; {
			if ctx.Err() != nil {
				return
			}
			unreported -= p.progress()
			finished = p.play(&budget)
			unreported += p.progress()
			if budget <= 0 {
				report(unreported)
				unreported = 0
				budget = run.Slice
			}
		}
		batch[i] = p.outcome
	}
	report(unreported)
}
