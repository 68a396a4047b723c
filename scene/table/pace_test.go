package table

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/solver/pace"
)

var errStopped = errors.New("stopped")

// stopping is a file whose pacer stops the work at one of its pauses, counted from 1.
type stopping struct {
	*strings.Reader
	pauses, stopAt int
}

func (s *stopping) Pacer() pace.Pacer { return s }

func (s *stopping) Pace() error {
	if s.pauses++; s.pauses == s.stopAt {
		return errStopped
	}
	return nil
}

func TestALongFileIsReadWholeOrStoppedAtAnyPause(t *testing.T) {
	t.Parallel()
	const rows = 3 * pace.PartSize / 2
	var plain, backwards strings.Builder
	for i := range rows {
		fmt.Fprintf(&plain, "%d\n", i%7)
		fmt.Fprintf(&backwards, "%d,%d\n", rows-i, (rows-i-1)%7)
	}
	for _, text := range []string{"reward\n" + plain.String(), "cycle,reward\n" + backwards.String()} {
		whole := &stopping{Reader: strings.NewReader(text)}
		data, err := Read("long.csv", whole, Rewards, Columns{})
		if err != nil || data.Cycles() != rows || data.Pacer == nil || whole.pauses == 0 {
			t.Fatalf("got %v after %d pauses", err, whole.pauses)
		}
		for i, reward := range data.Rewards[0].Runs[0] {
			if reward != float64(i%7) {
				t.Fatalf("reward %d is %v", i, reward)
			}
		}
		for pause := range whole.pauses {
			file := &stopping{Reader: strings.NewReader(text), stopAt: pause + 1}
			if _, err := Read("long.csv", file, Rewards, Columns{}); !errors.Is(err, errStopped) {
				t.Errorf("stopped at pause %d, it gave %v", pause+1, err)
			}
		}
	}
}
