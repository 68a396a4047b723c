package engine_test

import (
	"bytes"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/cmd/internal/engine"
)

// learnerWith returns a learner that counts its cycles in memory[0], with a body for act.
func learnerWith(act string) string {
	return "def start(world):\n    return [0]\n" +
		"def act(memory, state):\n    " + act + "\n" +
		"def learn(memory, state, action, reward, next_state):\n    memory[0] += 1\n"
}

var (
	inTurn     = learnerWith("return memory[0] % 3")
	failsLater = learnerWith("print('at', memory[0])\n    return 1 // (memory[0] - 2) * 0")
)

func (p *pool) write(name, code string) {
	p.t.Helper()
	p.call("setLearner", args{"name": name, "code": code, "replaces": name})
	p.finish()
}

func (p *page) learner(index int) engine.Object {
	return p.lastState["learners"].([]any)[index].(engine.Object)
}

func (p *page) failure() string {
	failure, _ := p.learner(0)["error"].(engine.Object)
	return fmt.Sprint(failure["message"])
}

// agentAt returns the numbers of one agent at a cycle, without its name.
func (p *page) agentAt(cycle, index int) engine.Object {
	p.t.Helper()
	p.call("seek", args{"cycle": cycle})
	agent := p.object("readout", nil)["agents"].([]any)[index].(engine.Object)
	delete(agent, "agent")
	return agent
}

func TestAScriptCollectsWhatAPlayerWithTheSameMovesDoesAtAnyCycle(t *testing.T) {
	t.Parallel()
	const cycles = 2400 // which takes two stages
	link := fmt.Sprintf("agents=you&cycles=%d&window=50&moves=%s",
		cycles, strings.Repeat("lsr", cycles/3))
	byHand := openPage(t, link)
	scripted := openPool(t, fmt.Sprintf("agents=max&cycles=%d&window=50&runs=3", cycles), 2)
	scripted.write("mine", inTurn)
	for _, cycle := range []int{cycles, 7, 1999, 300, 301, 0} {
		got, want := scripted.agentAt(cycle, 1), byHand.agentAt(cycle, 0)
		if got["reward"] != want["reward"] || !reflect.DeepEqual(got["measure"], want["measure"]) {
			t.Errorf("at cycle %d the script has %v, and the player %v", cycle, got, want)
		}
	}
}

func TestAScriptThatIgnoresItsRewardsHasNoKnowledgeInAnyView(t *testing.T) {
	t.Parallel()
	// It pulls each arm ten times, so its regret is 10 × (0.6 + 0.2).
	const link = "arms=0.2,0.6,0.8&agents=max&runs=12&cycles=30"
	p := openPool(t, "view=bandit&"+link, 2)
	p.write("mine", inTurn)
	got := p.agentAt(30, 1)
	if fmt.Sprintf("%.9f %.9f", got["regret"], got["knowledge"]) != "8.000000000 0.000000000" {
		t.Errorf("the bandit view has %v", got)
	}
	p.call("set", args{"spec": "view=experiment&" + link})
	p.finish()
	rows := strings.Split(string(p.export(args{"format": "csv"})), "\n")
	if cells := strings.Split(rows[2], ","); cells[0] != "mine" || cells[5][:1] != "8" {
		t.Errorf("the experiment has %q", rows)
	}
}

func TestCompareSetsAScriptAgainstTheFirstAgentOnTheSameBandit(t *testing.T) {
	t.Parallel()
	// Greedy stays on the arm that always pays, and the script spends two pulls in three elsewhere.
	p := openPool(t, "view=bandit&arms=1,0,0&agents=max&runs=12&cycles=30&seed=5&theme=dark", 2)
	p.write("mine", inTurn)
	if p.lastState["canCompare"] != true {
		t.Fatal("a bandit offers no comparison")
	}
	p.call("compare", nil)
	p.finish()
	for _, pair := range []string{"view=experiment", "seed=5", "runs=12", "theme=dark"} {
		if !strings.Contains(p.spec(), pair) {
			t.Errorf("%s has no %s", p.spec(), pair)
		}
	}
	if svg := p.export(args{"format": "svg"}); !bytes.Contains(svg, []byte("worse")) {
		t.Error("the picture does not say that the script is worse")
	}
	for _, link := range []string{p.spec(), "view=learn", "view=bandit&agents=you"} {
		if openPool(t, link, 0).lastState["canCompare"] != false {
			t.Errorf("%s offers a comparison", link)
		}
	}
}

func TestAScriptPlaysEveryPresetThatHasAgentsAndIsExported(t *testing.T) {
	t.Parallel()
	for _, link := range []string{
		"preset=paper", "lens=choice&panels=all&runs=4", "lens=joint", "avoid=0.5&flip=9&panels=all",
		"agents=you,max&moves=lrs", "view=bandit&agents=you,max&pulls=1,2",
		"view=bandit&agents=optimist&panels=all&runs=6", "preset=tuning&runs=3&values=0,1",
		"preset=trajectory-fig3&runs=2&baseline=1&panels=all", "view=experiment&vary=forget&runs=2",
	} {
		p := openPool(t, link+"&cycles=40", 2)
		p.write("optimist", inTurn) // It is not the built-in learner of that name.
		p.write("my <b>", inTurn)
		if svg := p.export(args{"format": "svg"}); !bytes.Contains(svg, []byte("my &lt;b&gt;")) {
			t.Errorf("%s does not name the learner", link)
		}
	}
}

func TestCodeInALinkOrAFileWaitsUntilItIsAllowed(t *testing.T) {
	t.Parallel()
	author := openPool(t, "view=bandit&runs=6&cycles=50&play=0", 1)
	author.write("mine", inTurn)

	reader := openPool(t, author.spec(), 1)
	_, err := reader.Call("readout", nil)
	if reader.queued() > 0 || reader.learner(0)["isAllowed"] != false || err == nil {
		t.Fatalf("%d tasks, %v, and the error %v", reader.queued(), reader.learner(0), err)
	}
	reader.call("allowCode", args{"codes": []string{inTurn}})
	reader.finish()
	options := args{"format": "svg"}
	if !bytes.Equal(reader.export(options), author.export(options)) {
		t.Error("the reader sees another picture")
	}

	saved := "\uFEFF" + strings.ReplaceAll(failsLater, "\n", "\r\n")
	reader.call("load", args{"data": args{"name": "Lee, A.PY", "bytes": saved}})
	got := reader.learner(1)
	if reader.queued() > 0 || got["name"] != "Lee A" || got["code"] != failsLater {
		t.Errorf("%d tasks for %v", reader.queued(), got)
	}
}

func TestAFailureNamesItsPlaceAndGoesWhenTheCodeIsMended(t *testing.T) {
	t.Parallel()
	p := openPool(t, "agents=max&cycles=50&run=4&at=20&play=0", 2)
	p.write("mine", failsLater)
	p.call("set", args{"spec": "theme=dark"})
	_, err := p.Call("export", args{"format": "svg"})
	const place = "line 5, in cycle 3 of run 4: "
	if !strings.HasPrefix(p.failure(), place) || !strings.Contains(fmt.Sprint(err), place) {
		t.Errorf("the failure is %q, and the export's %v", p.failure(), err)
	}
	if got := p.learner(0); got["printed"] != "at 0\nat 1\nat 2\n" || got["code"] != failsLater {
		t.Errorf("the learner is %q", got)
	}
	p.write("mine", learnerWith("print('well')\n    return 0"))
	got := p.learner(0)
	if got["error"] != nil || cycleOf(p.lastState) != 20 ||
		got["printed"] != strings.Repeat("well\n", 50) {
		t.Errorf("once mended it is %q, at cycle %d", got, cycleOf(p.lastState))
	}
}

func TestAScriptIsToldWhyItHasNoWorkerAndCanBeTriedAgain(t *testing.T) {
	t.Parallel()
	p := openPool(t, "cycles=50", 0)
	p.call("setLearner", args{"code": inTurn})
	if p.Work() || p.queued() > 0 || p.starts != 1 {
		t.Fatalf("it asked for workers %d times", p.starts)
	}
	p.call("workers", args{"count": 0, "refusal": "blocked"})
	if !strings.Contains(p.failure(), "host allows none") {
		t.Errorf("the failure is %q", p.failure())
	}
	p.call("allowCode", nil)
	if p.deliver(); p.starts != 2 || p.learner(0)["error"] != nil {
		t.Errorf("it asked %d times in all, and has %v", p.starts, p.learner(0))
	}
}

func TestAKilledWorkerStopsTheScriptThatItWasRunning(t *testing.T) {
	t.Parallel()
	p := openPool(t, "cycles=50", 1)
	p.call("setLearner", args{"code": inTurn})
	p.deliver()
	killed := args{"name": "mine", "reason": "memory"}
	p.call("report", args{"task": p.queues[0][0].ID, "killed": killed})
	if !strings.Contains(p.failure(), "256 MB") || p.queued() > 0 || p.Work() {
		t.Errorf("the failure is %q, with %d tasks", p.failure(), p.queued())
	}
}

func TestAnotherLensOrAgentRunsNoScriptAgain(t *testing.T) {
	t.Parallel()
	p := openPool(t, "cycles=500", 1)
	p.write("mine", inTurn)
	for _, change := range []string{"lens=joint", "agents=ucb", "theme=dark"} {
		if p.call("set", args{"spec": change}); p.queued() > 0 {
			t.Errorf("%s gives the workers %d tasks", change, p.queued())
		}
	}
}

func TestOnlyScenesInWhichLearnersPlayHoldTheirCode(t *testing.T) {
	t.Parallel()
	p := openPool(t, "play=0", 1)
	p.write("", inTurn)
	for change, plays := range map[string]bool{
		"view=theory": false, "lesson=2": false, "data=rewards.csv": false,
		"preset=paper": true, "view=bandit": true, "view=experiment": true,
	} {
		q := openPage(t, p.spec())
		q.call("set", args{"spec": change})
		if q.lastState["takesLearners"] != plays || strings.Contains(q.spec(), "learners=") != plays {
			t.Errorf("after %s the spec is %s", change, q.spec())
		}
	}
}

func TestLearnersKeepToTheLimits(t *testing.T) {
	t.Parallel()
	p := openPool(t, "cycles=10", 1)
	p.write("", inTurn)
	p.write("", inTurn)
	before := p.spec()
	_, tooLong := p.Call("setLearner", args{"code": strings.Repeat("#", 32<<10)})
	_, tooMany := p.Call("set", args{"spec": "agents=max,max,max,max,max,max,max"})
	if !strings.Contains(fmt.Sprint(tooLong), "32 KB") ||
		!strings.Contains(fmt.Sprint(tooMany), "is 8") {
		t.Errorf("the errors are %v and %v", tooLong, tooMany)
	}
	if p.spec() != before {
		t.Errorf("the spec became %s", p.spec())
	}
	if p.call("removeLearner", args{"name": "mine"}); p.learner(0)["name"] != "mine 2" {
		t.Errorf("it has %v", p.lastState["learners"])
	}
}
