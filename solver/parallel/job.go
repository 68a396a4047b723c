package parallel

import "slices"

// mostHeld is how many numbers may wait for an earlier part: 32 MB of them.
const mostHeld = 4 << 20

// Job is some trials under way. It is not safe for concurrent use.
//
// [Job.Work] and [Job.Run] do the work themselves. To have a part played elsewhere,
// [Job.Claim] it, call [Job.Start] on an equal job there, and give the result to [Job.Finish].
type Job struct {
	// IsRemote says that this program cannot play the trials. The job is then always lent.
	IsRemote bool

	trials Trials
	groups []Group
	parts  int
	cost   float64 // of all the parts

	next     int            // the first part that has never been claimed
	released []int          // parts that were claimed and given back, in order
	claims   []claim        // the parts that are being played
	waiting  map[int]Result // finished parts that wait for an earlier one
	held     int            // the numbers in those
	added    int            // how many parts are added up
	finished float64        // the cost of the finished parts

	own       *Part // the part that Work is in, or nil
	ownNumber int
	isLent    bool
}

type claim struct {
	part   int
	played float64 // as a share of the part
}

// New returns a job with nothing done. The groups list its trials, in order.
func New(trials Trials, groups ...Group) *Job {
	j := &Job{trials: trials, groups: groups, waiting: map[int]Result{}}
	for _, g := range groups {
		j.parts += g.parts()
		j.cost += float64(g.Trials) * g.Cost
	}
	return j
}

// locate returns the trials of a part, and their cost.
func (j *Job) locate(part int) (first, end int, cost float64) {
	for _, g := range j.groups {
		if part < g.parts() {
			skipped := part * g.partSize()
			count := min(g.partSize(), g.Trials-skipped)
			return first + skipped, first + skipped + count, float64(count) * g.Cost
		}
		part -= g.parts()
		first += g.Trials
	}
	panic("parallel: no such part")
}

// Done reports whether all the parts are added up.
func (j *Job) Done() bool { return j.added == j.parts }

// Progress returns the share of the work that is done. It is 1 only when all is.
func (j *Job) Progress() float64 {
	if j.Done() {
		return 1
	}
	const almostDone = 1 - 1e-9
	return min(1-j.CostLeft()/max(j.cost, 1), almostDone)
}

// CostLeft returns roughly how many nanoseconds of work are left for one core in a browser.
func (j *Job) CostLeft() float64 {
	left := j.cost - j.finished
	for _, c := range j.claims {
		left -= c.played * j.Cost(c.part)
	}
	return max(left, 0)
}

// TotalCost returns the same for the whole job.
func (j *Job) TotalCost() float64 { return j.cost }

// Cost returns the same for the whole of one part.
func (j *Job) Cost(part int) float64 {
	_, _, cost := j.locate(part)
	return cost
}

// Work does about a millisecond's worth more, and reports whether the job is done.
func (j *Job) Work() (done bool) {
	if j.IsLent() {
		return j.Done()
	}
	if j.own == nil {
		part, ok := j.Claim()
		if !ok {
			return j.Done()
		}
		j.own, j.ownNumber = j.Start(part), part
	}
	if j.own.Work() {
		j.Finish(j.ownNumber, j.own.Result())
		j.own = nil
	} else {
		j.Report(j.ownNumber, j.own.Progress())
	}
	return j.Done()
}

// Lend says whether others play the parts. While they do, [Job.Work] does nothing, and
// they get any part that it had begun.
func (j *Job) Lend(isLent bool) {
	j.isLent = isLent
	if isLent && j.own != nil {
		j.Release(j.ownNumber)
		j.own = nil
	}
}

// IsLent reports whether others play the parts.
func (j *Job) IsLent() bool { return j.isLent || j.IsRemote }

// Claim returns the first part that nobody has. It fails if there is none, or if too many
// results are waiting for an earlier part. A claim ends with [Job.Finish] or [Job.Release].
func (j *Job) Claim() (part int, ok bool) {
	switch {
	case len(j.released) > 0:
		part, j.released = j.released[0], j.released[1:]
	case j.next < j.parts && j.held < mostHeld:
		part = j.next
		j.next++
	default:
		return 0, false
	}
	j.claims = append(j.claims, claim{part: part})
	return part, true
}

// Start returns a part, ready to be played. Goroutines may call it at the same time.
func (j *Job) Start(part int) *Part {
	first, end, _ := j.locate(part)
	p := &Part{player: j.trials.NewPlayer(), first: first, trial: first, end: end}
	p.player.Start(first)
	return p
}

// Report notes the share of a claimed part that is played.
func (j *Job) Report(part int, played float64) { j.claims[j.claimOf(part)].played = played }

// Release gives a claimed part back, for somebody else to play.
func (j *Job) Release(part int) {
	j.endClaim(part)
	j.released = append(j.released, part)
	slices.Sort(j.released)
}

// Finish takes the result of a claimed part, and adds up all those whose turn has come.
func (j *Job) Finish(part int, result Result) {
	j.endClaim(part)
	j.finished += j.Cost(part)
	j.waiting[part] = result
	j.held += len(result.Numbers)
	for {
		due, isHere := j.waiting[j.added]
		if !isHere {
			return
		}
		first, end, _ := j.locate(j.added)
		j.trials.Add(first, end, due)
		delete(j.waiting, j.added)
		j.held -= len(due.Numbers)
		j.added++
	}
}

func (j *Job) claimOf(part int) int {
	return slices.IndexFunc(j.claims, func(c claim) bool { return c.part == part })
}

func (j *Job) endClaim(part int) {
	i := j.claimOf(part)
	j.claims = slices.Delete(j.claims, i, i+1)
}
