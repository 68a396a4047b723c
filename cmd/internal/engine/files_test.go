package engine_test

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/cmd/internal/engine"
	"github.com/infotrail/infotrail/render/export"
	"github.com/infotrail/infotrail/scene/table"
)

const rewards = "agent,reward\nDQN,2\nDQN,0\nDQN,1\n"

// longRewards is large enough for its reading to show progress.
var longRewards = "agent,reward\n" + strings.Repeat("DQN,1\nDQN,0\n", 100_000)

func file(id, contents string) args { return args{"id": id, "name": "mine.csv", "bytes": contents} }

func TestEachOfferedFormatIsWritten(t *testing.T) {
	t.Parallel()
	marks := map[any]string{
		"svg": "<svg", "png": "PNG", "pdf": "%PDF", "csv": "reward", "gif": "GIF89a",
	}
	offered := engine.Rules()["export"].(engine.Object)["formats"].([]any)
	if len(offered) != len(marks) {
		t.Errorf("the formats are %v", offered)
	}
	p := openPage(t, "cycles=20&at=20")
	for _, format := range offered {
		name := format.(engine.Object)["name"]
		options := args{"format": name, "width": 320, "height": 240, "seconds": 0.1}
		if !strings.Contains(string(p.export(options)), marks[name]) {
			t.Errorf("the %s file lacks %s", name, marks[name])
		}
	}
}

func TestAnExportWarnsOfPanelsThatHaveNoRoom(t *testing.T) {
	t.Parallel()
	p := openPage(t, "view=theory&panels=all")
	for _, c := range []struct {
		options args
		warns   bool
	}{
		{args{"format": "svg", "width": 320, "height": 240}, true},
		{args{"format": "svg", "width": 1920, "height": 1080}, false},
		{args{"format": "png", "size": "slide", "width": 480}, true},
		{args{"format": "csv", "width": 320, "height": 240}, false},
	} {
		if warning := p.object("export", c.options)["warning"]; (warning != "") != c.warns {
			t.Errorf("%v: the warning is %q", c.options, warning)
		}
	}
}

func TestAScreenshotIsOfTheScreenAndCostsItNoFrame(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	small := engine.Canvas{Width: 320, Height: 300, Ratio: 1}
	p.Engine = engine.New(p, small)
	p.call("open", args{"spec": "view=theory"})
	shot := p.call("screenshot", nil).([]byte)

	picture, changed, _ := p.Frame(small.Width, small.Height, small.Ratio)
	if !changed {
		t.Fatal("the canvas did not get the frame")
	}
	if !bytes.Equal(shot, export.AppendSVG(nil, picture)) {
		t.Error("the screenshot is not of the screen")
	}
}

func TestAnExportedPictureReopensItsScene(t *testing.T) {
	t.Parallel()
	from := openPage(t, "seed=17&at=55&play=0")
	for _, format := range []string{"svg", "png"} {
		picture := from.export(args{"format": format})
		got := openPage(t, "").object("load", args{"data": file("1", string(picture))})["spec"]
		if got != from.spec() {
			t.Errorf("%s: got %s", format, got)
		}
	}
}

func TestOpenTakesTheFileThatItIsGivenOrElseTheOneOnShow(t *testing.T) {
	t.Parallel()
	p := openPage(t, "play=0")
	link := p.object("load", args{"data": file("1", rewards)})["spec"]
	for _, c := range []struct {
		name    string
		args    args
		missing string
	}{
		{"the one on show", args{"spec": link}, ""},
		{"dropped", args{"spec": link, "dropData": true}, "mine.csv"},
		{"given", args{"spec": link, "dropData": true, "data": file("2", rewards)}, ""},
		{"not read again", args{"spec": link, "data": file("2", "")}, ""},
	} {
		if got := p.object("open", c.args)["missing"]; got != c.missing {
			t.Errorf("%s: it waits for %q", c.name, got)
		}
	}
}

func TestAQuestionLeavesTheSceneUntilColumnsAreChosen(t *testing.T) {
	t.Parallel()
	const seeds = "algorithm,seed,step,reward\nA,1,1,1\nA,1,2,1\nA,2,1,0\nA,2,2,1\n" +
		"B,1,1,0\nB,1,2,0\nB,2,1,1\nB,2,2,1\n"
	p := openPage(t, "play=0")
	before := p.spec()
	asked := p.object("load", args{"data": file("1", seeds)})
	if asked["question"] == nil || p.spec() != before {
		t.Fatalf("it asked %v, and shows %s", asked["question"], p.spec())
	}
	columns := args(asked["reading"].(engine.Object)["columns"].(engine.Object))
	if p.object("load", args{"data": file("1", seeds), "columns": columns})["data"] == nil {
		t.Error("the suggested columns did not import the file")
	}
}

func TestALongImportShowsProgressAndCanBeCancelled(t *testing.T) {
	t.Parallel()
	p := openPage(t, "play=0")
	before := p.spec()
	long := args{"data": file("1", longRewards)}
	p.cancelNextLongCall()
	if _, err := p.Call("load", long); !errors.Is(err, engine.ErrCancelled) || p.spec() != before {
		t.Errorf("got %v, and the scene %s", err, p.spec())
	}

	p.progress = nil
	p.call("load", long)
	if !slices.IsSorted(p.progress) || !slices.Contains(p.progress, 1) {
		t.Errorf("the progress was %v", p.progress)
	}
}

func TestAFileThatIsTooLargeIsRefusedUnread(t *testing.T) {
	t.Parallel()
	p := openPage(t, "play=0")
	for _, start := range []string{"reward\n", `<svg xmlns="http://www.w3.org/2000/svg">`} {
		large := args{"data": file("1", start+strings.Repeat("1\n", table.MaxBytes/2))}
		if _, err := p.Call("load", large); !errors.Is(err, table.ErrTooLarge) || p.progress != nil {
			t.Errorf("%s: got %v after %d chunks", start, err, len(p.progress))
		}
	}
}
