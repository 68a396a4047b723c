package agent

import (
	"errors"
	"iter"
	"math"

	"github.com/infotrail/infotrail/solver/sim"
	"github.com/infotrail/infotrail/solver/world"
)

var patrolKind = Kind{
	Name: "patrol", Label: "Patrol", cost: 3,
	Help: "A yardstick that is told the starting rates, and follows the best simple route: " +
		"it stays, sweeps to and fro, or goes round the ring.",
	check: func(environment sim.Environment) error {
		if _, ok := environment.(*world.Row); !ok {
			return errors.New("the agent patrol needs a row of cells to walk along, " +
				"and this world has none; choose another agent")
		}
		return nil
	},
	prepare: func(p *Policy) starter {
		row := p.environment.(*world.Row).Config()
		best := bestRoute(row)
		entry := best.nearestStop(row, row.FirstCell())
		return func(b base) sim.Learner {
			return &patrol{base: b, world: row, route: best, stop: entry}
		}
	},
}

// patrol walks to the nearest cell of the best route, and then follows it for
// ever. It learns nothing that it acts on, so it keeps its route if the world
// changes. It is a yardstick, and not a proven optimum.
type patrol struct {
	base
	world world.Config
	route route
	stop  int // the place in the route that it is heading for
}

func (l *patrol) Act(cell int) int {
	if cell == l.route[l.stop] {
		l.stop = (l.stop + 1) % len(l.route)
	}
	switch way := offset(&l.world, cell, l.route[l.stop]); {
	case way < 0:
		return world.Left
	case way > 0:
		return world.Right
	}
	return world.Stay
}

func (l *patrol) Copy(old sim.Learner) sim.Learner {
	to := l.base.Copy(old).(*patrol)
	to.stop = l.stop
	return to
}

// offset returns the shortest way from one cell to another, in steps to the right.
func offset(row *world.Config, from, to int) int {
	way, cells := to-from, len(row.Cells)
	switch {
	case row.Ring && 2*way > cells:
		return way - cells
	case row.Ring && 2*way < -cells:
		return way + cells
	}
	return way
}

// route lists the cell where each cycle ends. After the last comes the first.
type route []int

// routes yields each stay in one cell, then each sweep to and fro from the
// shortest up, and last the way round a ring. On a ring a sweep may cross the ends.
func routes(row world.Config) iter.Seq[route] {
	return func(yield func(route) bool) {
		cells := len(row.Cells)
		for length := 1; length <= cells; length++ {
			for first := range cells {
				fits := row.Ring || first+length <= cells
				if fits && !yield(sweep(first, length, cells)) {
					return
				}
			}
		}
		if row.Ring {
			yield(sweep(0, cells, cells)[:cells]) // without the way back
		}
	}
}

// sweep returns the route to and fro over a length of a row of so many cells.
func sweep(first, length, cells int) route {
	r := make(route, 0, 2*length)
	for i := range length {
		r = append(r, (first+i)%cells)
	}
	for i := length - 2; i > 0; i-- {
		r = append(r, r[i])
	}
	return r
}

// bestRoute returns the route with the highest long-run mean, and the first of
// those that tie.
func bestRoute(row world.Config) route {
	const roundoff = 1e-12 // a mean must be better by this share
	chances := fillChances(row)
	var best route
	var top float64
	for r := range routes(row) {
		mean := r.mean(row, chances)
		if best == nil || mean-top > roundoff*math.Abs(top) {
			best, top = r, mean
		}
	}
	return best
}

// PatrolMean returns the exact mean reward a cycle of the best patrol in the long
// run, if the row keeps its starting rates.
func PatrolMean(row world.Config) float64 { return bestRoute(row).mean(row, fillChances(row)) }

// fillChances returns, for each cell, the chance that it has filled 0, 1, 2, …
// cycles after it was emptied: 1 − (1 − rate)ⁿ. It adds up the chance of filling in
// each cycle, which keeps the digits of a tiny rate, and is the same on every
// platform.
func fillChances(row world.Config) [][]float64 {
	longestRoute := 2 * len(row.Cells)
	chances := make([][]float64, len(row.Cells))
	for i, cell := range row.Cells {
		chances[i] = make([]float64, longestRoute+1)
		for n := range longestRoute {
			full := chances[i][n]
			chances[i][n+1] = full + float64((1-full)*cell.Rate)
		}
	}
	return chances
}

// mean returns the route's exact mean reward a cycle, in the long run. Each visit
// brings the prize if the cell has filled since the visit before.
func (r route) mean(row world.Config, chances [][]float64) float64 {
	var lastVisit [world.MaxCells]int
	for cycle, cell := range r {
		lastVisit[cell] = cycle - len(r) // in the lap before
	}
	var total float64
	for cycle, cell := range r {
		waited := cycle - lastVisit[cell]
		if !row.Under {
			waited-- // the agent began the first of those cycles in the cell
		}
		total += float64(row.Cells[cell].Prize * chances[cell][waited])
		lastVisit[cell] = cycle
	}
	return total / float64(len(r))
}

// nearestStop returns the first place in the route that is nearest to a cell.
func (r route) nearestStop(row world.Config, cell int) int {
	distance := func(stop int) int {
		way := offset(&row, cell, r[stop])
		return max(way, -way)
	}
	nearest := 0
	for stop := range r {
		if distance(stop) < distance(nearest) {
			nearest = stop
		}
	}
	return nearest
}
