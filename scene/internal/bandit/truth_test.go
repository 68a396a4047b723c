package bandit_test

import (
	"testing"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/plot"
)

func TestTheCaptionSpeaksOnlyOfWhatIsShown(t *testing.T) {
	t.Parallel()
	s := finished(t, "theme=dark")
	s.Says(s.Caption(), "The thick path")
	s.Must(s.Set("layers=trails"))
	s.Omits(s.Caption(), "path")
	s.Must(s.Set("agents=max&panels=optimist,regret"))
	s.Omits(s.Caption(), "Optimist")
}

// After a pull of each, two sure machines that pay the same have the same record.
func TestNeitherOfTwoEqualHopesIsCalledNext(t *testing.T) {
	t.Parallel()
	s := finished(t, "arms=0,1,0;0,1,0&levels=0,1,2&agents=optimist&panels=optimist")
	s.Seek(2)
	s.Says(s.Words(), "· tied")
	s.Omits(s.Words(), "· next")
}

func TestNoMachineIsTintedBeforeTheFirstPull(t *testing.T) {
	t.Parallel()
	s := finished(t, "agents=max&panels=world&theme=light")
	tint := plot.NewTheme("light", "nats", false).Tint
	tinted := func() (count int) {
		picture, _ := s.Frame()
		for _, op := range picture.Front.Ops {
			if op.Kind == draw.BoxOp && op.Style.Fill == tint {
				count++
			}
		}
		return count
	}
	s.Seek(0)
	s.Step(1)
	if count := tinted(); count != 0 {
		t.Errorf("%d machines are tinted as the first hop starts", count)
	}
	s.Advance(1)
	if count := tinted(); count != 1 {
		t.Errorf("%d machines are tinted after the first pull", count)
	}
}
