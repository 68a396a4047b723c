package scene

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
)

const rewardsFile = "agent,reward\nAnn,1\nAnn,0\nAnn,1\nBob,0\n"

// imported returns the scene of a link after it has taken a file.
func imported(t *testing.T, link, file string) *Scene {
	t.Helper()
	s, err := Open(link, nil)
	if err == nil {
		_, err = s.Import("mine.csv", strings.NewReader(file), table.Columns{})
	}
	if err != nil {
		t.Fatalf("%s: %v", link, err)
	}
	return s
}

// restored returns what the page would reopen from a scene's link and file.
func restored(t *testing.T, s *Scene, file string) *Scene {
	t.Helper()
	data, err := ReadData(s.Spec(), strings.NewReader(file))
	if err == nil {
		s, err = Open(s.Spec().String(), data)
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestImportRewardsOverAnyScene(t *testing.T) {
	t.Parallel()
	links := []string{
		"lens=choice&names=X,Y&prior=flat&runs=5&run=4&at=9&play=0&window=2",
		"agents=you&moves=LR",
		"lesson=1",
	}
	for _, preset := range spec.Preset.Options {
		links = append(links, "preset="+preset.Value)
	}
	for _, link := range links {
		s := imported(t, link+"&theme=dark", rewardsFile)
		if p, _ := s.Playback(); p != (Playback{0, 3, true}) || spec.Theme.Of(s.Spec()) != "dark" {
			t.Errorf("%s: got %+v in %s", link, p, s.Spec())
		}
		if name := spec.Data.Of(s.Spec()); name != "mine.csv" || s.Data() == nil {
			t.Errorf("%s: the spec names the file %q", link, name)
		}
		again := restored(t, s, rewardsFile)
		if err := again.Finish(t.Context(), nil); err != nil {
			t.Fatal(err)
		}
		again.Seek(3)
		// Three rewards join a flat prior that counts for 30.
		if r := again.Readout(); r.Agents[0].Agent != "Ann" ||
			!slices.Equal(r.Agents[0].Measure, []float64{16.0 / 33, 17.0 / 33}) {
			t.Errorf("%s: got %+v", link, r)
		}
		if err := s.Set("prior=1,3"); err != nil {
			t.Fatal(err)
		}
		if err := s.Unload(); err != nil || s.data != nil || spec.Cycles.Of(s.Spec()) != 3000 {
			t.Errorf("%s: unloading left %s, %v", link, s.Spec(), err)
		}
	}
}

func TestImportUtilities(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ link, file, utility, prior string }{
		{"view=theory&mean=1.5&measure=1,2,3", "5\n6\n7\n8\n", "5,6,7,8", "flat"},
		{"view=theory&family=gaussian", "5\t6\n", "5,6", "flat"},
		{"view=duality&prior=1,1,2", "utility;prior\n1;0,2\n2;0,3\n4;0,5\n", "1,2,4", "0.2,0.3,0.5"},
		{"view=channel", "1,2\n3,4\n5,6\n", "1,2;3,4;5,6", "flat"},
		{"view=channel&mean=0.8", "prior,x,y\n1,5,6\n3,8,7\n", "5,6;8,7", "1,3"},
	} {
		s := imported(t, c.link, c.file)
		if got := s.Spec(); s.data != nil || spec.Utility.Text(got) != c.utility ||
			spec.Prior.Text(got) != c.prior {
			t.Errorf("%q in %s: got %s", c.file, c.link, got)
		}
	}
	s := imported(
		t,
		"view=channel",
		",x,y\n\"wet, cold\",1,0\n"+strings.Repeat("é", 41)+",0,1\n",
	).Spec()
	if states, actions := spec.States.Text(
		s,
	), spec.Actions.Text(
		s,
	); states != "wet; cold,"+strings.Repeat("é", 39)+"…" ||
		actions != "x,y" {
		t.Errorf("the names are %s and %s", states, actions)
	}
}

func TestImportTableTooLargeForALink(t *testing.T) {
	t.Parallel()
	file := strings.Repeat(strings.Repeat("0.123456789,", 80)+"\n", 80)
	s := imported(t, "view=channel&prior=1,2", file)
	if restored(t, s, file).Data() == nil || len(s.data.Matrix.Utility) != 80 ||
		len(s.Spec().String()) > 100 ||
		spec.States.In(s.Spec()) {
		t.Errorf("got %.100s", s.Spec())
	}
	if err := s.Unload(); err != nil || s.data != nil {
		t.Errorf("unloading: %v", err)
	}
}

func TestFailedImportChangesNothing(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ link, first, file, cause string }{
		{"seed=3", rewardsFile, "reward\n1\nx\n", "row 3"},
		{"seed=3", rewardsFile, "reward\n1e300\n", "reward"},
		{"view=channel", "1,2\n3,4\n", "1,2\n3,1e99\n", "1e15"},
	} {
		s := imported(t, c.link, c.first)
		link, data, view := s.Spec().String(), s.data, s.view
		_, err := s.Import("bad.csv", strings.NewReader(c.file), table.Columns{})
		if err == nil || !strings.Contains(err.Error(), c.cause) || s.Spec().String() != link ||
			s.data != data ||
			s.view != view {
			t.Errorf("%q: got %v, and the scene %s", c.file, err, s.Spec())
		}
	}
}

func openFile(t *testing.T, link, file string) (*Scene, error) {
	t.Helper()
	asked, err := spec.Parse(link)
	if err != nil {
		t.Fatal(err)
	}
	return OpenFile(asked, "mine.csv", strings.NewReader(file))
}

func TestOpenFileKeepsTheLinksKeys(t *testing.T) {
	t.Parallel()
	s, err := openFile(t, "prior=1,3&names=A&at=2&play=0", rewardsFile)
	if err != nil {
		t.Fatal(err)
	}
	if p, _ := s.Playback(); p != (Playback{2, 3, false}) ||
		!slices.Equal(s.Readout().Prior, []float64{0.25, 0.75}) ||
		spec.Names.Text(s.Spec()) != "A" {
		t.Errorf("got %+v in %s", p, s.Spec())
	}
}

func TestOpenFileIgnoresNoKeyInSilence(t *testing.T) {
	t.Parallel()
	for link, key := range map[string]string{
		"agents=ucb": "agents", "view=experiment": "view", "view=theory": "view", "seed=3": "seed",
		"cycles=2": "cycles",
	} {
		_, err := openFile(t, link, rewardsFile)
		if refused, ok := errors.AsType[*spec.Error](err); !ok || refused.Key != key {
			t.Errorf("%s gives %v", link, err)
		}
	}
	// The first release exported imported rewards with such a spec.
	s, err := openFile(
		t,
		"v=1&view=learn&preset=prizes&agents=ucb&names=DQN&cycles=3&at=3&play=0",
		rewardsFile,
	)
	if err != nil {
		t.Fatal(err)
	}
	if note := s.TakeNote(); !strings.Contains(note, "agents and cycles") ||
		spec.Names.Text(s.Spec()) != "DQN" {
		t.Errorf("it opens as %s and says %q", s.Spec(), note)
	}
}

func TestATableOpensInTheChannelViewFromAnyOther(t *testing.T) {
	t.Parallel()
	s := imported(t, "view=theory", "state,prior,Build,Wait\nboom,0.4,100,0\nbust,0.6,-80,0\n").Spec()
	if s.View().Name != "channel" || spec.Utility.Text(s) != "100,0;-80,0" ||
		spec.States.Text(s) != "boom,bust" {
		t.Errorf("it opens as %s", s)
	}
}

func TestALinkOfImportedDataWaitsForItsFile(t *testing.T) {
	t.Parallel()
	made := imported(t, "title=Mine", rewardsFile)
	if err := made.Set("names=DQN,PPO&prior=1,3&at=2&play=0"); err != nil {
		t.Fatal(err)
	}
	link := made.Spec().String()
	s, err := Open(link, nil)
	if err != nil {
		t.Fatal(err)
	}
	missing, waits := errors.AsType[*MissingDataError](s.Missing())
	_, unexported := s.Camera(t.Context(), DefaultShot, nil)
	if text, _ := s.Describe(); !waits || missing.Name != "mine.csv" || unexported == nil ||
		strings.Contains(text, "DQN") {
		t.Fatalf("%s waits for %v, exports with %v, and says %q", link, missing, unexported, text)
	}
	if _, err := s.Import(
		"mine.csv",
		strings.NewReader(rewardsFile),
		table.Columns{},
	); err != nil ||
		s.Spec().String() != link {
		t.Errorf("with its file it is %s (%v), want %s", s.Spec(), err, link)
	}

	if err := s.Reopen(link+"&strength=0", s.Data()); err != nil || s.Missing() != nil {
		t.Errorf("an edited link loses the file on show: %v, %v", err, s.Missing())
	}
	if err := s.Reopen(
		strings.Replace(link, "mine.csv", "other.csv", 1),
		s.Data(),
	); err != nil ||
		s.Missing() == nil {
		t.Errorf("a link to another file shows this one (%v)", err)
	}
	if _, err := s.Import("mine.csv", strings.NewReader(rewardsFile), table.Columns{}); err != nil {
		t.Fatal(err)
	}
	if note := s.TakeNote(); !strings.Contains(note, "another file, “other.csv”") {
		t.Errorf("a file of another name gets the note %q", note)
	}
}

func TestAnotherFileOfTheSameNameIsNotTakenForTheLinks(t *testing.T) {
	t.Parallel()
	const other = "agent,reward\nRandom,9\nRandom,7\n"
	s := imported(t, "", rewardsFile)
	take := func(file string) string {
		t.Helper()
		if _, err := s.Import("mine.csv", strings.NewReader(file), table.Columns{}); err != nil {
			t.Fatal(err)
		}
		return s.TakeNote()
	}
	if err := s.Set("title=DQN&names=Ours"); err != nil {
		t.Fatal(err)
	}
	link := s.Spec().String()

	take(strings.NewReplacer(",", ";", "\n", "\r\n").Replace(rewardsFile))
	if s.Spec().String() != link {
		t.Errorf("the same numbers, saved another way, make %s of %s", s.Spec(), link)
	}
	if note := take(
		other,
	); spec.Title.In(s.Spec()) || spec.Names.In(s.Spec()) ||
		!strings.Contains(note, "“Names” and “Title”") {
		t.Errorf("other numbers make %s, with the note %q", s.Spec(), note)
	}
	if err := s.Reopen(link, s.Data()); err != nil || s.Missing() == nil {
		t.Errorf("the link shows the other file's numbers (%v)", err)
	}
	if note := take(other); !strings.Contains(note, "with other numbers") {
		t.Errorf("given the other file, it says %q", note)
	}
}

// Links hold the checksum, so it must be the same in every release and on every machine.
func TestGoldenChecksum(t *testing.T) {
	t.Parallel()
	if got := spec.Checksum.Of(imported(t, "", rewardsFile).Spec()); got != "a752e907" {
		t.Errorf("the checksum is %s", got)
	}
}
