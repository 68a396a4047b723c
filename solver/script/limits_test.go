package script

import (
	"strings"
	"testing"
	"time"
)

// busy returns a script whose act takes about ten steps for each of some turns of a loop.
func busy(turns string) string {
	return idleStart + idleLearn + `
def act(memory, state):
    for turn in range(` + turns + `):
        memory["last"] = turn + 1
    return 0
`
}

func TestALongRunIsNeverCutShort(t *testing.T) {
	t.Parallel()
	// In all, this takes several times the steps that can be saved up.
	if _, err := play(t, busy("1000"), 1000); err != nil {
		t.Error(err)
	}
}

func TestWorkThatGrowsRunsOutOfSteps(t *testing.T) {
	t.Parallel()
	_, err := play(t, busy(`memory.get("last", 0) + 100`), 1000)
	if err == nil || err.Cause != errSteps.Error() || err.Cycle < 20 {
		t.Errorf("got %v", err)
	}
}

// ticking returns a clock that moves on at each reading.
func ticking(interval time.Duration) func() time.Duration {
	var now time.Duration
	return func() time.Duration {
		now += interval
		return now
	}
}

func TestASlowScriptRunsOutOfTime(t *testing.T) {
	t.Parallel()
	in := Interpreter{clock: ticking(100 * time.Millisecond)}
	_, err := finish(t, newRun(t, &in, idle, coins), 1000)
	// Each cycle takes 0.2 s of the 5 s, and earns at most 0.02 s.
	if err == nil || err.Cause != errTime.Error() || err.Cycle < 25 || err.Cycle > 28 {
		t.Errorf("got %v", err)
	}
}

func TestASuspendedProcessIsNotTheScriptsFault(t *testing.T) {
	t.Parallel()
	readings := 0
	in := Interpreter{clock: func() time.Duration {
		readings++
		if readings < 10 {
			return 0
		}
		return time.Hour
	}}
	if _, err := finish(t, newRun(t, &in, idle, coins), 100); err != nil {
		t.Error(err)
	}
}

func TestPrintingIsCutAtItsLimits(t *testing.T) {
	t.Parallel()
	for statements, want := range map[string]string{
		"for i in range(100): print(1)":  strings.Repeat("1\n", 100),
		"for i in range(101): print(1)":  strings.Repeat("1\n", 100) + cutNotice,
		`print("a" * 100000)`:            strings.Repeat("a", 8192) + "\n" + cutNotice,
		`print("a" + "é" * 5000, "end")`: "a" + strings.Repeat("é", 4095) + "\n" + cutNotice,
	} {
		if got := printedBy(t, statements); got != want {
			t.Errorf("%s prints %d bytes, want %d", statements, len(got), len(want))
		}
	}
}
