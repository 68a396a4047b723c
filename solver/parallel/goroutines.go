package parallel

import (
	"context"
	"sync"
)

// slicesPerReport is how often a goroutine tells of its progress in a long part.
const slicesPerReport = 16

// report is what a goroutine says of its part.
type report struct {
	part       int
	played     float64
	isFinished bool
	result     Result
}

// Run finishes the job on the given number of goroutines. If progress is not nil, it gets
// the share done, every few milliseconds and on the caller's goroutine. If ctx ends first,
// Run returns its error, and the job can be resumed.
func (j *Job) Run(ctx context.Context, workers int, progress func(done float64)) error {
	const mostWorkers = 1024
	workers = min(max(workers, 1), mostWorkers)
	j.Lend(true)
	defer j.Lend(false)
	j.releaseAll()
	defer j.releaseAll()

	var group sync.WaitGroup
	defer group.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()

	// Each goroutine has a part in hand and one waiting, so that none stands idle while
	// results are added up.
	parts := make(chan int, 2*workers)
	defer close(parts)
	reports := make(chan report, 2*workers)
	for range workers {
		group.Go(func() { j.playParts(ctx, parts, reports) })
	}

	var done float64
	for !j.Done() {
		j.fill(parts)
		select {
		case r := <-reports:
			j.take(r)
		case <-ctx.Done():
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		if progress != nil && !j.Done() {
			done = max(done, j.Progress()) // Rounding must not make it fall.
			progress(done)
		}
	}
	if progress != nil {
		progress(1)
	}
	return nil
}

// fill claims as many parts as the channel has room for.
func (j *Job) fill(parts chan<- int) {
	for len(j.claims) < cap(parts) {
		part, ok := j.Claim()
		if !ok {
			return
		}
		parts <- part
	}
}

func (j *Job) take(r report) {
	if r.isFinished {
		j.Finish(r.part, r.result)
	} else {
		j.Report(r.part, r.played)
	}
}

func (j *Job) releaseAll() {
	for len(j.claims) > 0 {
		j.Release(j.claims[0].part)
	}
}

// playParts plays parts until there are no more, or ctx ends.
func (j *Job) playParts(ctx context.Context, parts <-chan int, reports chan<- report) {
	for number := range parts {
		if ctx.Err() != nil {
			return
		}
		part := j.Start(number)
		for r := (report{part: number}); !r.isFinished; {
			for slice := 0; slice < slicesPerReport && !r.isFinished && ctx.Err() == nil; slice++ {
				r.isFinished = part.Work()
			}
			r.played, r.result = part.Progress(), part.Result()
			select {
			case reports <- r:
			case <-ctx.Done():
				return
			}
		}
	}
}
