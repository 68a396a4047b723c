package engine_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/cmd/internal/engine"
	"github.com/infotrail/infotrail/scene/spec"
)

func TestCallsChangeTheScene(t *testing.T) {
	t.Parallel()
	p := openPage(t, "agents=max,noisy&play=0")
	for _, c := range []struct {
		method string
		args   args
		want   string
	}{
		{"set", args{"spec": "seed=7"}, "seed=7"},
		{"edit", args{"name": "cycles", "value": "2e3"}, "cycles=2000"},
		{"removeAgent", args{"index": 0}, "agents=noisy&"},
		{"seek", args{"cycle": 39.6}, "at=40"},
		{"step", args{"by": -3}, "at=37"},
		{"seek", args{"cycle": 1e300}, "at=2000"},
		{"newRun", nil, "at=0&play=1"},
		{"pause", nil, "play=0"},
		{"play", nil, "play=1"},
		{"open", args{"spec": "preset=you"}, "preset=you"},
		{"move", args{"name": "right"}, "moves=R"},
		{"move", args{"name": "left"}, "moves=RL"},
		{"open", args{"spec": "preset=gamble"}, "preset=gamble"},
		{"move", args{"name": "3"}, "pulls=3"},
		{"move", args{"name": "1"}, "pulls=3,1"},
	} {
		if got := p.object(c.method, c.args)["spec"].(string); !strings.Contains(got, c.want) {
			t.Errorf("%s %v: %s lacks %s", c.method, c.args, got, c.want)
		}
	}
}

func TestACallThatFailsSaysWhyAndKeepsTheScene(t *testing.T) {
	t.Parallel()
	p := openPage(t, "preset=you&moves=LR")
	before := p.spec()
	for _, c := range []struct {
		method string
		args   args
		want   string
	}{
		{"dance", nil, `no method "dance"`},
		{"open", args{"spec": "colour=red"}, "colour"},
		{"set", args{"spec": "seed=2&ends=sideways"}, "ends"},
		{"seek", args{"cycle": "far"}, "cycle must be a number"},
		{"move", nil, "moves"},
		{"move", args{"name": "up"}, "the moves are left, stay and right"},
		{"reading", nil, "no imported file"},
		{"load", nil, "choose it again"},
		{"export", args{"format": "bmp"}, "bmp"},
		{"export", args{"format": "png", "width": "wide"}, "width must be a number"},
		{"export", args{"format": "png", "height": 8193}, "8,192"},
	} {
		if _, err := p.Call(c.method, c.args); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s %v: got %v, want %s", c.method, c.args, err, c.want)
		}
		if got := p.spec(); got != before {
			t.Errorf("%s %v changed the scene to %s", c.method, c.args, got)
		}
	}
}

func TestUntilASceneOpensOnlyCallsThatNeedNoneAreServed(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	if _, err := p.Call("open", args{"spec": "seed=lucky"}); err == nil {
		t.Error("a bad link opened")
	}
	if _, err := p.Call("play", args{}); err == nil || !strings.Contains(err.Error(), "no scene") {
		t.Errorf("play: got %v", err)
	}
	if changed, more := p.frame(); changed || more {
		t.Error("it draws with no scene")
	}
	if bytes := p.call("liveHeap", nil).(float64); bytes <= 0 {
		t.Errorf("the live heap is %v bytes", bytes)
	}
}

func TestASpecIsFoundAfterTheQuestionMark(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ query, fragment, want string }{
		{"preset=paper&utm_source=mail", "", "preset=paper"},
		{"preset=mice", "seed=3", "preset=mice&seed=3"},
		{"preset=mice", "v=1&view=theory", ""},
		{"v=7&id=2", "seed=3", ""},
	} {
		got := newPage(t).call("specInAddress", args{"query": c.query, "fragment": c.fragment})
		if got != c.want {
			t.Errorf("?%s#%s: got %q, want %q", c.query, c.fragment, got, c.want)
		}
	}
}

func TestANoteComesOnceWithTheChangeThatItIsAbout(t *testing.T) {
	t.Parallel()
	p := openPage(t, "view=channel&utility=5,0;1,1;0,4&prior=1,2,3&states=a,b,c")
	if p.object("edit", args{"name": "utility", "value": "5,0;0,4"})["note"] == "" {
		t.Error("no note says that the prior and the names changed too")
	}
	if note := p.object("pause", nil)["note"]; note != "" {
		t.Errorf("the next call has the note %q", note)
	}
}

func TestThePointerAnswersWithTheStateOnlyIfItChangesTheScene(t *testing.T) {
	t.Parallel()
	p := openPage(t, "view=theory")
	before := p.spec()
	grip := handle(t, p.object("pause", nil), "drag")
	x := grip["x"].(float64) + grip["w"].(float64)/2
	y := grip["y"].(float64) + grip["h"].(float64)/2

	if answer := p.call("pointer", args{"type": "move", "x": x, "y": y}); answer != nil {
		t.Errorf("hovering answers %v", answer)
	}
	if len(p.states) != 1 || p.states[0]["cursor"] == "" {
		t.Errorf("the shell heard %d states, and no new cursor", len(p.states))
	}
	p.call("pointer", args{"type": "down", "x": x, "y": y})
	dragged := p.object("pointer", args{"type": "move", "x": x + 15, "y": y + 15})
	if dragged["spec"] == before {
		t.Error("the drag changed nothing")
	}
}

func TestAHandleIsEditedThroughItsForm(t *testing.T) {
	t.Parallel()
	p := openPage(t, "world=0.1,0.2&play=0")
	id := handle(t, p.object("pause", nil), "edit")["id"]
	var values []string
	for _, field := range p.object("fields", args{"id": id})["fields"].([]any) {
		values = append(values, field.(engine.Object)["value"].(string))
	}
	values[0] = "0.9"
	got := p.object("commit", args{"id": id, "values": values})["spec"].(string)
	if !strings.Contains(got, "world=0.9,0.2") {
		t.Errorf("got %s", got)
	}
}

func TestThePictureGrowsOnlyInAWindowThatScrollsAndIsTooLow(t *testing.T) {
	t.Parallel()
	const low, ample = 200, 2000
	p := newPage(t)
	p.call("scrollIn", args{"height": low})
	if got := p.object("open", args{"spec": "view=theory"})["minHeight"].(float64); got <= low {
		t.Errorf("in a low window it asks for %v pixels", got)
	}
	for _, height := range []int{ample, 0} {
		p.call("scrollIn", args{"height": low})
		p.call("scrollIn", args{"height": height})
		if got := p.lastState["minHeight"]; got != 0.0 {
			t.Errorf("after scrollIn(%d) it asks for %v pixels", height, got)
		}
	}
}

func TestThePageKeysAreThoseThatOutlastAChangeOfView(t *testing.T) {
	t.Parallel()
	want := []any{"units", "theme", "controls", "learners"}
	if got := engine.Rules()["pageKeys"]; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}

// A value of any other type would stop the engine when it is passed to JavaScript.
func TestAnswersHoldOnlyWhatJavaScriptTakes(t *testing.T) {
	t.Parallel()
	var check func(path string, value any)
	check = func(path string, value any) {
		switch v := value.(type) {
		case nil, bool, int, float64, string, []byte:
		case []any:
			for _, item := range v {
				check(path, item)
			}
		case engine.Object:
			for name, item := range v {
				check(path+"."+name, item)
			}
		default:
			t.Errorf("%s is a %T", path, value)
		}
	}

	check("rules", engine.Rules())
	links := []string{"lesson=1", "preset=gamble", "preset=gaussian"}
	for _, view := range spec.Views {
		links = append(links, "view="+view.Name)
	}
	for _, link := range links {
		p := openPage(t, link)
		for _, method := range []string{"pause", "form", "describe", "readout", "glossary"} {
			check(link+": "+method, p.call(method, nil))
		}
	}
	check("export", openPage(t, "").call("export", args{"format": "svg"}))
	check("load", openPage(t, "").call("load", args{"data": file("1", rewards)}))
}
