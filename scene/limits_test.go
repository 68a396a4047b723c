package scene_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/model"
)

// repeated returns n items with commas between them. Any %d in one is its number.
func repeated(item string, n int) string {
	items := make([]string, n)
	for i := range items {
		items[i] = strings.ReplaceAll(item, "%d", fmt.Sprint(i+1))
	}
	return strings.Join(items, ",")
}

var largestWorld = "world=" + repeated("0.5x1.%d7", 64)

const costlyAgents = "agents=gibbs,entropy,thompson,softmax,anneal,ucb," +
	"gibbs:forget=0.01,thompson:forget=0.01"

// allocated returns the megabytes that a task asks for, whether or not it keeps them.
func allocated(task func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	task()
	runtime.ReadMemStats(&after)
	return (after.TotalAlloc - before.TotalAlloc) >> 20
}

//nolint:paralleltest // it counts the whole program's allocations
func TestEachLimitIsReachedAndOnePastItIsRefused(t *testing.T) {
	count := func(prefix string) func(int) string {
		return func(n int) string { return fmt.Sprint(prefix, n) }
	}
	list := func(prefix, item string) func(int) string {
		return func(n int) string { return prefix + repeated(item, n) }
	}
	const moves = "v=1&view=learn&preset=prizes&agents=you&cycles=100000&moves="
	for _, limit := range []struct {
		link  func(n int) string
		most  int
		names string
	}{
		{list("horizon=4&world=", "0.5x1.%d7"), 64, "64"},
		{list("agents=", "max"), 8, "8"},
		{list("view=experiment&runs=10000&cycles=1000&p=", "0.%d1"), 32, "32"},
		{count(largestWorld + "&" + costlyAgents + "&window=1e6&panels=all&cycles="), 1e7, "10000000"},
		{count(largestWorld + "&" + costlyAgents + "&runs=1000&lens=joint&cycles="), 1_250_000,
			"10000000000"},
		{count("view=experiment&agents=max&runs=10000&cycles="), 500_000, "10000000000"},
		{count("view=experiment&runs="), 1e4, "10000"},
		{count("runs="), 1000, "1,000"},
		{count(largestWorld + "&" + costlyAgents + "&horizon="), 4, "4"},
		{list("view=theory&alpha=10&utility=", "%d"), 256, "256"},
		{func(n int) string {
			return "view=channel&utility=" + strings.Repeat("1,0;", n-1) + "0,1"
		}, 512, "512"},
		{func(n int) string {
			return "view=channel&utility=" + repeated("0", n) + ";" + repeated("%d", n)
		}, 512, "512"},
		{func(n int) string { return moves + strings.Repeat("L", n-len(moves)) }, 64 << 10, "64 KB"},
		{func(n int) string { return "title=" + strings.Repeat("é", n) }, 120, "120"},
	} {
		at, past := limit.link(limit.most), limit.link(limit.most+1)
		if used := allocated(func() {
			s, err := scene.Open(at, nil)
			if err != nil {
				t.Fatalf("%.60s… is within the limits, but: %v", at, err)
			}
			if job, ok := s.View().(model.Job); ok && job.Progress() < 1 {
				job.Work()
			}
			s.Resize(1280, 560, 1)
			p, _ := s.Frame()
			checkFinite(t, at[:min(len(at), 60)], p)
		}); used > 150 {
			t.Errorf("%.60s… takes %d MB to open", at, used)
		}
		if used := allocated(func() {
			if _, err := scene.Open(past, nil); err == nil || !strings.Contains(err.Error(), limit.names) {
				t.Errorf("%.60s… gives %v, which does not name the limit %s", past, err, limit.names)
			}
		}); used > 5 {
			t.Errorf("%.60s… takes %d MB to refuse", past, used)
		}
	}
}

func TestPicturesAndClipsHaveLimits(t *testing.T) {
	t.Parallel()
	s := open(t, "cycles=5")
	if _, err := s.Camera(
		t.Context(),
		scene.Shot{Width: 1, Height: 8193},
		nil,
	); err == nil ||
		!strings.Contains(err.Error(), "8,192") {
		t.Errorf("8,193 pixels give %v", err)
	}
	for _, clip := range []struct {
		height  int
		seconds float64
		refusal string
	}{{2048, 120, "<nil>"}, {2048, 120.1, "at most 120"}, {2049, 1, "4,096 × 4,096"}} {
		camera, err := s.Camera(t.Context(), scene.Shot{Width: 8192, Height: clip.height}, nil)
		if err != nil {
			t.Fatal(err)
		}
		var length time.Duration
		err = camera.Film(
			t.Context(),
			clip.seconds,
			func(_ *draw.Picture, delay time.Duration) error { length += delay; return nil },
			nil,
		)
		if !strings.Contains(fmt.Sprint(err), clip.refusal) ||
			(err == nil) != (length.Seconds() >= clip.seconds) {
			t.Errorf("%+v gives %v of clip, and %v", clip, length, err)
		}
	}
}

// Where checkpoints lie far apart, no one frame replays all the way from one.
func TestAFarSeekIsSpreadOverFrames(t *testing.T) {
	t.Parallel()
	s, err := scene.Open(largestWorld+"&"+costlyAgents+"&cycles=1e7&window=1000&play=0", nil)
	if err != nil {
		t.Fatal(err)
	}
	line := s.View().(view.Timeline)
	for line.Done() < line.Stride() {
		s.View().(model.Job).Work()
	}
	s.Resize(1280, 560, 1)
	s.Seek(line.Stride() - 1)
	frames := 0
	for ; s.Animated() && frames < 100; frames++ {
		s.Frame()
	}
	arrived, _ := s.Frame()
	drawn := fmt.Sprint(arrived.Front.Ops)
	s.Readout() // which does replay all the way
	s.Pause()
	if exact, _ := s.Frame(); frames < 5 || frames == 100 || drawn != fmt.Sprint(exact.Front.Ops) {
		t.Errorf("after %d frames the picture is not that of the cycle sought", frames)
	}
}
