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

// Film gives add each frame of a clip, with the time for which it shows. The
// last one lingers. progress, which may be nil, is called with the fraction done.
func (c *Camera) Film(
	ctx context.Context, seconds float64,
	add func(*draw.Picture, time.Duration) error, progress func(float64),
) error {
	const step, linger = 50 * time.Millisecond, 1500 * time.Millisecond
	if !(seconds > 0 && seconds <= MaxSeconds) {
		return fmt.Errorf("a clip of %g seconds is not allowed; the limit is more than 0 and at most %d",
			seconds, MaxSeconds)
	}
	last := int(math.Ceil(seconds / step.Seconds()))
	for i := 0; i <= last; i++ {
		t, delay := float64(i)/float64(last), step
		if i == last {
			delay = linger
		}
		picture, err := c.Clip(ctx, t, step.Seconds())
		if err != nil {
			return err
		}
		if err := add(picture, delay); err != nil {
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
		c.layOut(0)
		return c.take(0, 1, 0), nil
	}
	return nil, spec.ViewName.Refuse("nothing moves in this view, so it makes no clip")
}
