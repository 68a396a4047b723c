package engine_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/infotrail/infotrail/cmd/internal/engine"
)

func TestSortingAFileAgainYieldsAndCanBeCancelled(t *testing.T) {
	t.Parallel()
	p := openPage(t, "play=0")
	p.call("load", args{"data": file("1", "reward\n"+strings.Repeat("0\n1\n1\n", 50_000))})
	before := p.spec()

	time.Sleep(50 * time.Millisecond) // This uses up the slice of time, so the next call yields.
	p.cancelNextLongCall()
	_, err := p.Call("set", args{"spec": "horizon=2"})
	if !errors.Is(err, engine.ErrCancelled) || p.spec() != before {
		t.Errorf("got %v, and the scene %s", err, p.spec())
	}
	p.call("set", args{"spec": "horizon=2"})
	if !strings.Contains(p.spec(), "horizon=2") {
		t.Errorf("after a cancel, the next call gave %s", p.spec())
	}
}
