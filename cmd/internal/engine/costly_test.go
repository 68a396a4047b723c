package engine_test

import "testing"

func TestWorkIsCostlyFromItsStartUntilItIsGone(t *testing.T) {
	t.Parallel()
	const long = "view=experiment&runs=10000&cycles=10000"
	p := openPage(t, long)
	for _, step := range []struct {
		method, spec string
		costly       bool
	}{
		{"cancel", "", false},
		{"open", "view=theory", false}, // It was never started.
		{"open", long + "&seed=2", false},
		{"cancel", "", false},
		{"proceed", "", true},
		{"set", "theme=dark", true},
		{"open", "view=theory", true}, // Its tab would bring it back.
		{"open", "view=experiment&runs=2&cycles=10", false},
	} {
		if got := p.object(step.method, args{"spec": step.spec})["hasCostlyWork"]; got != step.costly {
			t.Errorf("after %s %s, it has costly work: %v", step.method, step.spec, got)
		}
	}
}
