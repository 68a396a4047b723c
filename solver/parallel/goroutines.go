package parallel

import (
	"context"
	"errors"
	"slices"
	"sync"
)

// slicesPerReport is how often a goroutine tells of its progress in a long part.
const slicesPerReport = 16

// PlayFunc plays one part of a job, and now and then tells report the share that is played.
// It must return soon after ctx ends. Goroutines call it at the same time.
type PlayFunc func(ctx context.Context, part int, report func(played float64)) (Result, error)

// report is what a goroutine says of its part.
type report struct {
	part       int
	played     float64
	isFinished bool
	result     Result
	err        error
}

// Run finishes the job on the given number of goroutines. If progress is not nil, it gets
// the share done, every few milliseconds and on the caller's goroutine. If ctx ends first,
// Run returns its error, and the job can be resumed.
func (j *Job) Run(ctx context.Context, workers int, progress func(done float64)) error {
	if j.IsRemote {
		return errors.New("a script in this job has no interpreter")
	}
	return j.RunWith(ctx, workers, j.playHere, progress)
}

// RunWith is [Job.Run] with another way to play the parts. If that fails, the job stops with
// the error of the first part to have one, whichever goroutine met an error first.
func (j *Job) RunWith(
	ctx context.Context, workers int, play PlayFunc, progress func(done float64),
) error {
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
		group.Go(func() { playParts(ctx, play, parts, reports) })
	}

	var done float64
	var failed report // the earliest part with an error
	for !j.Done() {
		if failed.err == nil {
			j.fill(parts)
		} else if !j.hasClaimBefore(failed.part) {
			return failed.err
		}
		select {
		case r := <-reports:
			j.take(r, &failed)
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

func (j *Job) take(r report, failed *report) {
	switch {
	case r.err != nil:
		j.Release(r.part)
		if failed.err == nil || r.part < failed.part {
			*failed = r
		}
	case r.isFinished:
		j.Finish(r.part, r.result)
	default:
		j.Report(r.part, r.played)
	}
}

func (j *Job) hasClaimBefore(part int) bool {
	return slices.ContainsFunc(j.claims, func(c claim) bool { return c.part < part })
}

func (j *Job) releaseAll() {
	for len(j.claims) > 0 {
		j.Release(j.claims[0].part)
	}
}

// playParts plays parts until there are no more, or ctx ends.
func playParts(ctx context.Context, play PlayFunc, parts <-chan int, reports chan<- report) {
	send := func(r report) {
		select {
		case reports <- r:
		case <-ctx.Done():
		}
	}
	for part := range parts {
		if ctx.Err() != nil {
			return
		}
		result, err := play(ctx, part, func(played float64) { send(report{part: part, played: played}) })
		send(report{part: part, isFinished: true, result: result, err: err})
	}
}

// playHere is the [PlayFunc] that plays on the goroutine that calls it.
func (j *Job) playHere(ctx context.Context, number int, report func(float64)) (Result, error) {
	part := j.Start(number)
	for slice := 1; !part.Work(); slice++ {
		if err := ctx.Err(); err != nil {
			return Result{}, err
		}
		if slice%slicesPerReport == 0 {
			report(part.Progress())
		}
	}
	return part.Result(), nil
}
