package learn

import (
	"math"
	"slices"
	"strconv"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/trace"
)

// swarm shows a cloud of runs. The cloud is exact at its keyframes: a settled
// picture shows the last one reached, and a moving one glides between two.
type swarm struct {
	cloud    *trace.Cloud
	keyframe int
	way      float64 // towards the next keyframe
	fields   []*field
}

// field is the cloud's dots in one panel. Each slice has a row for each agent.
type field struct {
	area  draw.Rect
	place func(d *trace.Dot, cycle int) draw.Point

	keyframe, ready int            // one more than those of the cloud when from and to were placed
	from, to        [][]draw.Point // at that keyframe and the next, by run
	pace            float64        // how far a dot typically moves between them, in grains
	way             float64
	points, inView  [][]draw.Point // part of the way, by run; and those in the area
}

func (s *swarm) field(area draw.Rect, place func(d *trace.Dot, cycle int) draw.Point) *field {
	s.fields = append(s.fields, &field{area: area.Grow(0.5), place: place})
	return s.fields[len(s.fields)-1]
}

// place finds the keyframe of a frame.
func (s *swarm) place(cloud *trace.Cloud, f *panel.Frame) {
	if s.cloud = cloud; cloud == nil {
		return
	}
	keyframes, now := cloud.Keyframes(), float64(f.Cycle)-1+ease(f.Phase, landed, stepped)
	after, _ := slices.BinarySearch(keyframes, int(max(now, 0))+1)
	s.keyframe, s.way = after-1, 0
	if f.Elapsed > 0 && after < len(keyframes) {
		s.way = (max(now, 0) - float64(keyframes[after-1])) / float64(keyframes[after]-keyframes[after-1])
	}
}

// nowhere is the place of a blank dot. No area contains it, nor any point on the way to it.
var nowhere = draw.Pt(math.NaN(), math.NaN())

// placeAll fills rows with the places of the dots at a keyframe, or at the last.
func (d *field) placeAll(rows [][]draw.Point, cloud *trace.Cloud, keyframe int) {
	keyframe = min(keyframe, len(cloud.Keyframes())-1)
	for agent := range rows {
		dots := cloud.Points(agent, keyframe)
		rows[agent] = rows[agent][:0]
		for run := range dots {
			at := nowhere
			if !cloud.Blank(&dots[run]) {
				at = d.place(&dots[run], min(cloud.Keyframes()[keyframe], cloud.Length(agent, run)))
			}
			rows[agent] = append(rows[agent], at)
		}
	}
}

// grain is the step, in pixels, by which a playing cloud moves. In most frames
// a slow one therefore stands still, and need not be drawn anew.
const grain = 1.5

// turnTo places the dots at the swarm's keyframe and the next.
func (d *field) turnTo(s *swarm) {
	if d.keyframe == s.keyframe && d.ready == s.cloud.Ready()+1 {
		d.from, d.to = d.to, d.from
	} else {
		d.placeAll(d.from, s.cloud, s.keyframe)
	}
	d.placeAll(d.to, s.cloud, s.keyframe+1)
	var distance, count float64
	for agent, row := range d.from {
		for run := 0; run < len(row); run += 1 + len(row)/32 {
			if step := d.to[agent][run].Sub(row[run]).Len(); !math.IsNaN(step) {
				distance, count = distance+step, count+1
			}
		}
	}
	d.keyframe, d.ready, d.pace, d.way = s.keyframe+1, s.cloud.Ready()+1, distance/max(count, 1)/grain, -1
}

func (d *field) draw(v *View, f *panel.Frame) {
	s := &v.swarm
	if s.cloud == nil {
		return
	}
	if rows := len(v.agents); d.from == nil {
		d.from, d.to, d.points, d.inView = make([][]draw.Point, rows), make([][]draw.Point, rows), make([][]draw.Point, rows), make([][]draw.Point, rows)
	}
	behind := s.keyframe + 1 - d.keyframe
	waits := f.Elapsed > 0 && behind > 0 && behind <= 3 && float64(behind)*d.pace < 1
	if behind != 0 && !waits || d.ready != s.cloud.Ready()+1 {
		d.turnTo(s)
	}
	if steps := max(1, math.Round(d.pace)); math.Floor(s.way*steps)/steps != d.way {
		d.glide(math.Floor(s.way*steps) / steps)
	}
	radius, alpha := f.Theme.Pick(2.6, 2), 0.55
	if s.cloud.Runs() > 150 {
		radius, alpha = f.Theme.Pick(1.8, 1.4), 0.35
	}
	for agent, points := range d.inView {
		mark := f.Theme.Agent(agent)
		f.Front.Marker(draw.Style{Fill: mark.Style.Fill.Fade(alpha)}, mark.Shape, radius, points...)
	}
}

func (d *field) glide(way float64) {
	d.way = way
	for agent, from := range d.from {
		d.points[agent] = append(d.points[agent][:0], from...)
		for run := 0; run < len(from) && way > 0; run++ {
			d.points[agent][run] = from[run].Lerp(d.to[agent][run], way)
		}
		d.inView[agent] = plot.AppendInside(d.inView[agent][:0], d.area, d.points[agent])
	}
}

// nearest returns the dot closest to p, if one is within a finger's reach.
func (d *field) nearest(p draw.Point) (agent, run int, ok bool) {
	reach := 8.0
	for a, points := range d.points {
		for r, q := range points {
			if distance := q.Sub(p).Len(); distance < reach && d.area.Contains(q) {
				agent, run, ok, reach = a, r, true, distance
			}
		}
	}
	return agent, run, ok
}

// explain describes the dot under the pointer, and reports whether there is one.
func (d *field) explain(v *View, f *panel.Frame) bool {
	agent, run, ok := d.nearest(f.Pointer)
	if ok {
		dot := v.cloud.Points(agent, v.swarm.keyframe)[run]
		f.Theme.Agent(agent).Sized(4.5).Draw(&f.Front, d.points[agent][run])
		f.Tooltip(v.names[agent]+", run "+plot.Count(run+1),
			[]string{"at cycle", plot.Count(min(v.cloud.Keyframes()[v.swarm.keyframe], v.cloud.Length(agent, run)))},
			[]string{"collected", total(float64(dot.Reward))},
			[]string{"expected utility U", plot.Number(float64(dot.Mean), 4)},
			[]string{"information I", f.Theme.Info(float64(dot.Info))},
			[]string{"click to follow this run"})
	}
	return ok
}

// Click follows the run whose dot is at p.
func (v *View) Click(p draw.Point) []spec.Change {
	for _, d := range v.swarm.fields {
		if _, run, ok := d.nearest(p); ok {
			return []spec.Change{spec.Run.To(strconv.Itoa(run + 1))}
		}
	}
	return nil
}

func (v *View) cloudKey(t *plot.Theme) []plot.Key {
	if v.cloud == nil {
		return nil
	}
	dot := plot.Mark{Style: draw.Style{Fill: anyAgent(t).Fade(0.7)}, Radius: 2.4}
	return []plot.Key{{Text: "one of its runs", Mark: dot, Hidden: !v.trails}}
}

func measureOf(d *trace.Dot) [4]float64 {
	return [4]float64{float64(d.Measure[0]), float64(d.Measure[1]), float64(d.Measure[2]), float64(d.Measure[3])}
}

// survey visits the samples of every trail, and enough of a cloud's dots to
// know how far they range.
func (v *View) survey(visit func(*trace.Sample)) {
	for agent := range v.agents {
		samples := v.trace.Trail(agent)
		for i := range samples {
			visit(&samples[i])
		}
		if v.cloud == nil {
			continue
		}
		var sample trace.Sample
		for keyframe := len(v.cloud.Keyframes()) - 1; keyframe > 0; keyframe -= 16 {
			for _, d := range v.cloud.Points(agent, keyframe) {
				sample.Mean, sample.Info, sample.Measure = float64(d.Mean), float64(d.Info), measureOf(&d)
				visit(&sample)
			}
		}
	}
}
