package trail

import (
	"math"
	"slices"
	"strconv"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/trace"
)

// Cloud is many runs of each agent, as a [trace.Cloud] has them.
type Cloud interface {
	Runs() int
	Ready() int
	Keyframes() []int
	Points(agent, keyframe int) []trace.Dot
	Blank(*trace.Dot) bool
	Length(agent, run int) int
}

// Keyframe returns the last keyframe that a frame has reached, and how far it has
// gone towards the next. A cloud is exact at its keyframes: a settled picture shows
// the last one reached, and a moving one glides between two.
func Keyframe(cloud Cloud, f *panel.Frame) (keyframe int, fraction float64) {
	cycles := cloud.Keyframes()
	now := max(0, float64(f.Cycle)-1+Step.At(f.Phase))
	next, _ := slices.BinarySearch(cycles, int(now)+1)
	if f.Elapsed > 0 && next < len(cycles) {
		fraction = (now - float64(cycles[next-1])) / float64(cycles[next]-cycles[next-1])
	}
	return next - 1, fraction
}

// AddCloud adds a dot for each run, if the agents have a cloud. A click on a dot
// follows its run.
func (m *Marks) AddCloud(f *panel.Frame, place Place) {
	if m.agents.Cloud == nil {
		return
	}
	m.dots = &dots{
		Cloud: m.agents.Cloud, names: m.agents.Names, area: m.canvas.Area.Grow(0.5), place: place,
		swarms: make([]swarm, len(m.agents.Names)), keyframe: never,
	}
	m.dots.warn(m.canvas.Labels)
	f.OnClick(func(p draw.Point) []spec.Change {
		if _, run, found := m.dots.nearest(p); found {
			return []spec.Change{spec.Run.To(strconv.Itoa(run + 1))}
		}
		return nil
	})
}

// dots is a cloud on one canvas.
type dots struct {
	Cloud
	names  []string
	area   draw.Rect
	place  Place
	swarms []swarm // by agent

	keyframe, ready int     // of the cloud, when the dots were last placed
	pace            float64 // how many grains a dot typically moves to the next keyframe
	fraction        float64 // of that way, at which the dots stand
}

// swarm is the places of one agent's dots, by run.
type swarm struct {
	from, to []draw.Point // at a keyframe, and at the next once that is needed
	now      []draw.Point // part of the way between them
	visible  []draw.Point // those of now that are in the area
}

// never is the keyframe, or the fraction, of dots that are still to be placed.
const never = math.MinInt32

// grain is the step, in pixels, by which a playing cloud moves. In most frames
// a slow one therefore stands still, and need not be drawn anew.
const grain = 1.5

func (d *dots) draw(f *panel.Frame) {
	const mostSkipped = 8 // keyframes, while together they move a dot by less than a grain
	const manyRuns = 150
	if d == nil {
		return
	}
	keyframe, fraction := Keyframe(d.Cloud, f)
	behind := keyframe - d.keyframe
	skips := f.Elapsed > 0 && behind > 0 && behind <= mostSkipped && float64(behind)*d.pace < 1
	if behind != 0 && !skips || d.ready != d.Ready() {
		d.moveTo(keyframe)
	}
	steps := max(1, math.Round(d.pace))
	d.glide(math.Floor(fraction*steps) / steps)

	radius, opacity := f.Theme.Pick(2.6, 2), 0.55
	if d.Runs() > manyRuns {
		radius, opacity = f.Theme.Pick(1.8, 1.4), 0.35
	}
	for agent := range d.swarms {
		mark := f.Theme.Agent(agent)
		style := draw.Style{Fill: mark.Style.Fill.Fade(opacity)}
		f.Front.Marker(style, mark.Shape, radius, d.swarms[agent].visible...)
	}
}

// warn tells the labels to keep off the places where some of the dots end.
func (d *dots) warn(labels *plot.Labels) {
	const sampled = 150 // about so many runs of each agent
	for agent := range d.swarms {
		ends := d.places(nil, agent, len(d.Keyframes())-1, 1+d.Ready()/sampled)
		for _, end := range plot.Inside(d.area, ends) {
			labels.Avoid(plot.Firm/4, end, end)
		}
	}
}

// moveTo places the dots at a keyframe, and finds their pace from a few of them.
func (d *dots) moveTo(keyframe int) {
	const sampled = 32 // about so many runs of each agent give the pace
	isNext := keyframe == d.keyframe+1 && d.ready == d.Ready()
	d.keyframe, d.ready = keyframe, d.Ready()
	var distance, count float64
	for agent := range d.swarms {
		s := &d.swarms[agent]
		if isNext && len(s.to) > 0 {
			s.from, s.to = s.to, s.from
		} else {
			s.from = d.places(s.from[:0], agent, keyframe, 1)
		}
		stride := 1 + len(s.from)/sampled
		s.to = d.places(s.to[:0], agent, d.nextKeyframe(), stride)
		for i, to := range s.to {
			if step := to.Sub(s.from[i*stride]).Len(); !math.IsNaN(step) {
				distance += step
				count++
			}
		}
		s.to = s.to[:0] // A slow cloud never glides, and so needs no more of them.
	}
	d.pace, d.fraction = distance/max(count, 1)/grain, never
}

func (d *dots) nextKeyframe() int { return min(d.keyframe+1, len(d.Keyframes())-1) }

// nowhere is the place of a blank dot. No area contains it, nor any point on the way to it.
var nowhere = draw.Pt(math.NaN(), math.NaN())

// places appends to dst the place at a keyframe of one in every so many of an agent's dots.
func (d *dots) places(dst []draw.Point, agent, keyframe, every int) []draw.Point {
	var record model.Record
	all, cycle := d.Points(agent, keyframe), d.Keyframes()[keyframe]
	for run := 0; run < len(all); run += every {
		if d.Blank(&all[run]) {
			dst = append(dst, nowhere)
			continue
		}
		record.SetDot(&all[run], min(cycle, d.Length(agent, run)))
		dst = append(dst, d.place(&record))
	}
	return dst
}

// glide puts the dots a fraction of the way to the next keyframe.
func (d *dots) glide(fraction float64) {
	if fraction == d.fraction {
		return
	}
	d.fraction = fraction
	for agent := range d.swarms {
		s := &d.swarms[agent]
		if fraction > 0 && len(s.to) == 0 {
			s.to = d.places(s.to, agent, d.nextKeyframe(), 1)
		}
		s.now = append(s.now[:0], s.from...)
		for run := 0; run < len(s.now) && fraction > 0; run++ {
			s.now[run] = s.from[run].Lerp(s.to[run], fraction)
		}
		s.visible = plot.AppendInside(s.visible[:0], d.area, s.now)
	}
}

// nearest returns the dot closest to p, if one is within a finger's reach.
func (d *dots) nearest(p draw.Point) (agent, run int, found bool) {
	reach := 8.0
	for a := range d.swarms {
		for r, dot := range d.swarms[a].now {
			if distance := dot.Sub(p).Len(); distance < reach && d.area.Contains(dot) {
				agent, run, found, reach = a, r, true, distance
			}
		}
	}
	return agent, run, found
}

// explain describes the dot under the pointer, and reports whether there is one.
func (d *dots) explain(f *panel.Frame) bool {
	if d == nil {
		return false
	}
	agent, run, found := d.nearest(f.Pointer)
	if found {
		dot := d.Points(agent, d.keyframe)[run]
		cycle := min(d.Keyframes()[d.keyframe], d.Length(agent, run)) // a run may end sooner
		f.Theme.Agent(agent).Sized(4.5).Draw(&f.Front, d.swarms[agent].now[run])
		f.Tooltip(d.names[agent]+", run "+plot.Count(run+1),
			[]string{"at cycle", plot.Count(cycle)},
			[]string{"collected", plot.Total(float64(dot.Reward))},
			[]string{f.Theme.MeanName + " U", plot.Number(float64(dot.Mean), 4)},
			[]string{"information I", f.Theme.Info(float64(dot.Info))},
			[]string{"click to follow this run"})
	}
	return found
}
