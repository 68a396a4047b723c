package scene

import (
	"context"
	"fmt"
	"math"
	"time"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/spec"
)

// The length of a clip in seconds: unless another is asked for, and at most.
const (
	DefaultSeconds = 8
	MaxSeconds     = 120
)

// FrameRate is the number of frames in a second of a clip.
const FrameRate = 20

// Film gives add each frame of a clip that loops, with the time for which it shows. The
// last one lingers. progress, which may be nil, is called with the fraction done.
func (c *Camera) Film(
	ctx context.Context, seconds float64,
	add func(*draw.Picture, time.Duration) error, progress func(float64),
) error {
	const step, linger = time.Second / FrameRate, 1500 * time.Millisecond
	if err := checkSeconds(seconds); err != nil {
		return err
	}
	frames := int(math.Ceil(seconds/step.Seconds())) + 1
	return c.eachFrame(ctx, frames, progress, func(p *draw.Picture, isLast bool) error {
		if isLast {
			return add(p, linger)
		}
		return add(p, step)
	})
}

// Record is like [Camera.Film], but for a video: at [FrameRate], its frames last the given
// seconds, to the nearest frame. It always has the first moment and the last.
func (c *Camera) Record(
	ctx context.Context, seconds float64, add func(*draw.Picture) error, progress func(float64),
) error {
	if err := checkSeconds(seconds); err != nil {
		return err
	}
	frames := max(2, int(math.Round(seconds*FrameRate)))
	return c.eachFrame(ctx, frames, progress, func(p *draw.Picture, _ bool) error { return add(p) })
}

func checkSeconds(seconds float64) error {
	if !(seconds > 0 && seconds <= MaxSeconds) {
		return fmt.Errorf("a clip of %g seconds is not allowed; the limit is more than 0 and at most %d",
			seconds, MaxSeconds)
	}
	return nil
}

// eachFrame spreads two frames or more over the whole clip.
func (c *Camera) eachFrame(
	ctx context.Context, frames int, progress func(float64),
	add func(p *draw.Picture, isLast bool) error,
) error {
	for i := range frames {
		t := float64(i) / float64(frames-1)
		picture, err := c.Clip(ctx, t, 1.0/FrameRate)
		if err != nil {
			return err
		}
		if err := add(picture, i == frames-1); err != nil {
			return err
		}
		if progress != nil {
			progress(t)
		}
	}
	return nil
}

// Clip returns the frame at t, from 0 to 1, of a clip of the whole run or of a
// sweep along the optimal trajectory. step is the seconds between frames.
func (c *Camera) Clip(ctx context.Context, t, step float64) (*draw.Picture, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	// A clip holds whole frames in memory, where a still is drawn in bands.
	const mostPixels = 4096 * 4096
	if c.shot.Width*c.shot.Height > mostPixels {
		return nil, fmt.Errorf("a clip of %d × %d is not allowed; "+
			"the limit is as many pixels as 4,096 × 4,096", c.shot.Width, c.shot.Height)
	}
	t = min(max(t, 0), 1)
	switch v := c.scene.view.(type) {
	case view.Timeline:
		last := v.Done() // the whole run, unless the shot is unfinished
		if t == 0 || t == 1 {
			return c.take(int(t)*last, 1, 0), nil
		}
		const animatedCycles = 40 // later moves are too quick for a clip to show
		at := paced(last, t)
		cycle, phase := math.Ceil(at), 1.0
		if cycle <= animatedCycles {
			phase -= cycle - at
		}
		return c.take(min(int(cycle), last), phase, step), nil
	case view.Sweep:
		if err := c.scene.Change(v.Sweep(t)...); err != nil {
			return nil, err
		}
		if err := c.finish(ctx, nil); err != nil {
			return nil, err
		}
		c.layOut(0, nil)
		return c.take(0, 1, 0), nil
	}
	return nil, spec.ViewName.Refuse("nothing moves in this view, so it makes no clip")
}
