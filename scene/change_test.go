package scene_test

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/spec"
)

// value returns a key's value in a scene, from any source.
func value(t *testing.T, s *scene.Scene, name string) string {
	t.Helper()
	keys := s.Spec().View().Fields()
	i := slices.IndexFunc(keys, func(f *spec.Field) bool { return f.Name == name })
	if i < 0 {
		t.Fatalf("%s has no key %s", s.Spec(), name)
	}
	return keys[i].Text(s.Spec())
}

func setting(t *testing.T, s *scene.Scene, name string) scene.Setting {
	t.Helper()
	all := s.Settings()
	i := slices.IndexFunc(all, func(f scene.Setting) bool { return f.Name == name })
	if i < 0 {
		t.Fatalf("%s has no setting %s", s.Spec(), name)
	}
	return all[i]
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestNamesAndWeightsStayWithTheirItems(t *testing.T) {
	t.Parallel()
	const table = "view=channel&utility=1,0;5,6;0,1&prior=1,2,6&states=a,b,c&actions=x,y"
	for _, c := range []struct{ link, change, want, note string }{
		{"preset=flip", "agents=egreedy:forget=0.02", "names=Forgets", "Names"},
		{"preset=flip", "agents=egreedy:forget=0.02,egreedy", "names=Forgets,Remembers", "Names"},
		{"preset=flip", "agents=ucb,egreedy:forget=0.02", "names=,Forgets", "Names"},
		{"preset=flip", "agents=ucb", "names=,", "Names"},
		{"preset=flip", "agents=egreedy,egreedy:forget=0.02,ucb", "names=Remembers,Forgets", ""},
		{"names=A,B,C", "agents=max,ucb,randml", "names=A,B,C", ""},
		{"names=A,B,C", "agents=max,randml", "names=A,C", "Names"},
		{"view=channel", "utility=2,0;0,1", "prior=0.3,0.7&states=rain,dry&actions=umbrella,sun hat", ""},
		{table, "utility=1,0;0,1", "prior=1,6&states=a,c&actions=x,y", "Prior"},
		{"view=channel", "utility=0,1;1,0", "prior=0.3,0.7&states=rain,dry&actions=umbrella,sun hat", ""},
		{"view=theory&prior=0.7,0.2,0.1", "utility=1,2,3", "prior=0.7,0.2,0.1", ""},
		{"preset=flip&agents=egreedy:forget=0.02&names=Forgets", "agents=egreedy", "names=,", "Names"},
		{table, "utility=1,0;9,9;5,6;0,1", "prior=1,3,2,6&states=a,,b,c", "Prior"},
		{table, "utility=0;6;1", "prior=1,2,6&states=a,b,c&actions=y", "Actions"},
		{table, "utility=1,0;7,7;0,1", "prior=1,2,6&states=a,b,c&actions=x,y", ""},
		{table, "utility=1,0;0,1&states=p,q", "prior=1,6&states=p,q", "Prior"},
		{"view=theory&utility=0,1,2&prior=1,2,3&measure=4,5,6", "utility=0,2", "prior=1,3&measure=4,6",
			"Free measure"},
		{"view=theory&mean=1.5", "utility=0,0.5,1", "beta=1", "Expected utility"},
	} {
		s := open(t, c.link)
		must(t, s.Set(c.change))
		for pair := range strings.SplitSeq(c.want, "&") {
			name, want, _ := strings.Cut(pair, "=")
			if got := value(t, s, name); got != want {
				t.Errorf("%s with %s has %s=%s, want %s", c.link, c.change, name, got, want)
			}
		}
		if note := s.TakeNote(); !strings.Contains(note, c.note) || c.note == "" && note != "" {
			t.Errorf("%s with %s says %q, want a word of %q", c.link, c.change, note, c.note)
		}
	}
}

func TestRemovingOneOfTwinsTakesItsOwnName(t *testing.T) {
	t.Parallel()
	for index, want := range []string{"B", "A"} {
		s := open(t, "agents=max,max&names=A,B")
		must(t, s.RemoveAgent(index))
		if got := value(t, s, "names"); got != want || s.RemoveAgent(0) == nil {
			t.Errorf("removing agent %d leaves %s, want %s, which must stay", index, got, want)
		}
	}
}

func TestAPresetFromTheMenuIsTheWholeReadyMadeScene(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ link, preset, want, note string }{
		{"preset=cloud&runs=50&run=40&names=A,B&flip=9&lens=joint&seed=5&theme=dark&play=0", "mice",
			"preset=mice&seed=5&theme=dark&at=0&play=0", "Names"},
		{"at=3000", "paper", "preset=paper&at=0&play=1", ""},
		{"view=theory&info=0.1&branch=lower&alpha=2", "die", "preset=die", "Branch"},
		{"view=channel&utility=3,0;0,2&beta=4", "decision", "preset=decision", "Utilities"},
		{"preset=decision", "safe", "preset=safe", ""},
	} {
		s := open(t, c.link)
		must(t, s.Edit("preset", c.preset))
		if got, want := s.Spec().String(), open(t, c.want).Spec().String(); got != want {
			t.Errorf("%s becomes %s, want %s", c.link, got, want)
		}
		if note := s.TakeNote(); !strings.Contains(note, c.note) || c.note == "" && note != "" {
			t.Errorf("%s says %q, want a word of %q", c.link, note, c.note)
		}
	}
}

func TestTheMenuNamesNoPresetOverAnEditedTable(t *testing.T) {
	t.Parallel()
	s := open(t, "preset=safe")
	must(t, s.Edit("beta", "2"))
	moved := setting(t, s, "preset").Value
	must(t, s.Edit("utility", "1,2;3,4"))
	if edited := setting(t, s, "preset").Value; moved != "safe" || edited != "Custom" {
		t.Errorf("the menu shows %q after a new β and %q after a new table", moved, edited)
	}
}

func TestTheMenuNamesAPresetOfAnotherViewInWords(t *testing.T) {
	t.Parallel()
	menu := setting(t, open(t, "view=experiment&preset=machines"), "preset")
	last := menu.Options[len(menu.Options)-1]
	if menu.Value != last.Value || last.Label != "Three machines" {
		t.Errorf("the menu shows %q among %v", menu.Value, menu.Options)
	}
}

func TestSettingsTakeInformationInTheUnitShown(t *testing.T) {
	t.Parallel()
	s := open(t, "view=channel&units=bits")
	must(t, s.Edit("info", "0,5"))
	must(t, s.Edit("axes", "2,0,1"))
	info, axes := setting(t, s, "info"), setting(t, s, "axes")
	if math.Abs(spec.Info.Of(s.Spec())-math.Ln2/2) > 1e-15 ||
		math.Abs(spec.Axes.Of(s.Spec()).MaxInfo-2*math.Ln2) > 1e-15 {
		t.Errorf("half a bit and two bits became %s", s.Spec())
	}
	if info.Value != "0.5" || axes.Value != "2,0,1" || !strings.Contains(info.Label, "bits") {
		t.Errorf("the settings show %s = %s and %s", info.Label, info.Value, axes.Value)
	}
}

func TestAGameHidesItsWorldUntilItIsOverAndThenReplays(t *testing.T) {
	t.Parallel()
	s := open(t, "agents=you,max&world=0.37x7,0,p&cycles=2")
	for range 2 {
		if world := setting(t, s, "world"); world.Value != "" || !world.Hidden || !s.InGame() {
			t.Fatalf("during the game the settings show the world %q", world.Value)
		}
		must(t, s.Move(1))
	}
	if note := s.TakeNote(); note != s.Caption() || s.InGame() ||
		setting(t, s, "world").Value != "0.37x7,0,p" {
		t.Errorf("at the end it says %q, and shows the world %q", note, setting(t, s, "world").Value)
	}
	s.Play()
	if p, _ := s.Playback(); p != (scene.Playback{Cycle: 0, Cycles: 2, Playing: true}) {
		t.Errorf("Play gives %+v", p)
	}
}

func TestLongWorkIsKeptForAReturn(t *testing.T) {
	t.Parallel()
	const link = "view=experiment&runs=50"
	s := open(t, link)
	for _, away := range []string{"view=theory", link + "&seed=2"} {
		must(t, s.Reopen(away, nil))
		must(t, s.Reopen(link+"&theme=dark", nil))
		if s.Progress() != 1 {
			t.Errorf("after %s the experiment starts again", away)
		}
	}
}

func TestUnfinishedWorkDoesNotPushOutFinishedWork(t *testing.T) {
	t.Parallel()
	const link = "view=experiment&runs=50"
	s := open(t, link)
	for _, next := range []string{link + "&seed=2", link + "&seed=3", link + "&seed=2", link} {
		must(t, s.Reopen(next, nil))
	}
	if s.Progress() != 1 {
		t.Error("two edits and two returns start the experiment again")
	}
}

func TestCancelledWorkStaysHeld(t *testing.T) {
	t.Parallel()
	const link = "view=experiment&runs=5000"
	s, err := scene.Open(link, nil)
	must(t, err)
	s.Work(10 * time.Millisecond)
	s.Cancel()
	done := s.Progress()
	for name, act := range map[string]func() error{
		"another theme": func() error { return s.Set("theme=dark") },
		"another tab": func() error {
			must(t, s.Reopen("view=theory", nil))
			return s.Reopen(link, nil)
		},
		"an export": func() error {
			camera, err := s.Camera(t.Context(), scene.Shot{Width: 600, Height: 400, Unfinished: true}, nil)
			if err == nil {
				camera.Still()
				_, err = camera.Clip(t.Context(), 0.5, 0)
			}
			return err
		},
	} {
		must(t, act())
		if s.Busy() || s.Waiting() == "" || s.Progress() != done {
			t.Errorf("after %s the work is at %g, not held at %g", name, s.Progress(), done)
		}
	}
}

func TestAnOpenFormKeepsItsCellWhileTheWorldFlips(t *testing.T) {
	t.Parallel()
	s := open(t, "world=0.1,0.2,0.3&flip=10&at=5&play=0")
	s.Resize(1280, 560, 1)
	form, err := s.Form("cell-1")
	must(t, err)
	s.Seek(20)
	must(t, s.Commit("cell-1", []string{"0.9", "1", "1"}))
	if world := value(t, s, "world"); form.Fields[0].Value != "0.1" || world != "0.9,0.2,0.3" {
		t.Errorf("the form of the cell with %s made the world %s", form.Fields[0].Value, world)
	}
}
