package scene_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/spec"
)

func cameraFor(t *testing.T, s *scene.Scene, sizing scene.Sizing, panel string) *scene.Camera {
	t.Helper()
	shot, err := sizing.Shot()
	if err != nil {
		t.Fatalf("%+v: %v", sizing, err)
	}
	shot.Panel = panel
	camera, err := s.Camera(t.Context(), shot, nil)
	if err != nil {
		t.Fatalf("%+v: %v", sizing, err)
	}
	return camera
}

func TestSizesAreReadAsPeopleTypeThem(t *testing.T) {
	t.Parallel()
	type sizing = scene.Sizing
	for want, ways := range map[string][]sizing{
		"1280×720 at 0 dpi, 0.0 pt": {
			{}, {Size: " ", Width: " "}, {Width: "1,280"}, {Height: "720 PX"}, {Size: "1280px x 720px"},
			{Size: "1280X720"}, {Width: "1 280 pixels"},
		},
		"2040×1860 at 600 dpi, 8.0 pt": {
			{Size: " Column "}, {Size: "column", Width: "3.4 in", Height: "3.1 in"},
			{Width: `3.4"`, Height: "3,1 Inches", DPI: "600 dpi"}, {Size: "3.4 × 3.1 in", DPI: "600"},
			{Width: "244.8pt", Height: "78.74 mm", DPI: "600ppi"}, {Size: "2040x1860", DPI: "600"},
		},
		"2040×1800 at 600 dpi, 8.0 pt": {
			{Size: "column", Height: "3in"}, {Size: "column", Width: "2040", Height: "1800"},
			{Size: "column", Width: "3.4in.", Height: "1800"},
		},
		"1020×930 at 300 dpi, 8.0 pt": {
			{Size: "column", DPI: "300"}, {Size: "column", Width: "1020"}, {Size: "column", Height: "930"},
		},
		"1004×709 at 300 dpi, 9.0 pt": {
			{Size: "85x60mm", TypeSize: "9"}, {Width: "8,5 cm", Height: "6cm", TypeSize: "9 PT"},
			{Size: "85mm x 6cm", TypeSize: "37.5px"}, {Size: "85x1mm", Height: "60mm", TypeSize: "1/8in"},
			{Size: "85mm x 60", TypeSize: "9"},
		},
		"1920×1080 at 144 dpi, 12.0 pt": {{Size: "slide"}, {Width: "13.3333in", DPI: "144"}},
		"2560×1440 at 192 dpi, 0.0 pt":  {{DPI: "192"}},
		"8160×4590 at 204 dpi, 36.0 pt": {{Width: "40in"}}, // 300 dpi would pass the limit
	} {
		for _, way := range ways {
			shot, err := way.Shot()
			got := fmt.Sprintf("%d×%d at %g dpi, %.1f pt", shot.Width, shot.Height, shot.DPI, shot.TypeSize)
			if err != nil || got != want {
				t.Errorf("%+v gives %s and %v, want %s", way, got, err, want)
			}
		}
	}
}

func TestABadSizeIsRefusedByName(t *testing.T) {
	t.Parallel()
	for sizing, want := range map[scene.Sizing]string{
		{Size: "huge"}:               "slide, column, tall, page",
		{Size: "85mm"}:               "85x60mm",
		{Size: "1x2x3"}:              "height",
		{Width: "3.4"}:               "add in, cm, mm or pt",
		{Width: "3 furlongs"}:        "the width must be a number",
		{Width: "inf"}:               "the width must be a number",
		{Height: "-2in"}:             "the height must be more than 0",
		{Height: "0"}:                "the height must be more than 0",
		{Width: "1,500in"}:           "could mean",
		{Width: "1e300in"}:           "8,192",
		{Width: "8193"}:              "8,192",
		{Size: "page", DPI: "1,200"}: "at 1200 dpi, a picture of 8400 × 4800",
		{DPI: "0"}:                   "the resolution",
		{DPI: "300cm"}:               "the resolution",
		{TypeSize: "large"}:          "the type size must be a number",
		{TypeSize: "0.1"}:            "from 1 to 1,000 pt",
	} {
		if _, err := sizing.Shot(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gives %v, want %q", sizing, err, want)
		}
	}
}

func TestAFewPixelsWithoutAUnitGetAHint(t *testing.T) {
	t.Parallel()
	s := open(t, "view=theory")
	for sizing, want := range map[scene.Sizing]bool{
		{Width: "12"}: true, {Height: " 12 "}: true, {Size: "12x9"}: true,
		{Width: "12px"}: false, {Width: "12cm"}: false, {Size: "12x9cm"}: false, {Width: "640"}: false,
	} {
		note := cameraFor(t, s, sizing, "").Note()
		if got := strings.Contains(note, "12 is taken as 12 pixels"); got != want {
			t.Errorf("%+v has the note %q", sizing, note)
		}
	}
}

func TestANamedSizeIsTheSameByItsOwnSides(t *testing.T) {
	t.Parallel()
	for _, size := range scene.Sizes {
		width, height := size.Sides()
		shot, err := scene.Sizing{Size: size.Name, Width: width, Height: height}.Shot()
		if err != nil || shot.Width != size.Width || shot.Height != size.Height || shot.DPI != size.DPI {
			t.Errorf("%s as %s × %s gives %+v and %v", size.Name, width, height, shot, err)
		}
	}
}

func TestALengthOnPaperIsExactAtAnyResolution(t *testing.T) {
	t.Parallel()
	s := open(t, "cycles=5")
	for _, dpi := range []string{"72", "300", "601"} {
		width, height := cameraFor(t, s, scene.Sizing{Size: "85x61mm", DPI: dpi}, "").Still().Inches()
		if math.Abs(25.4*width-85) > 1e-9 || math.Abs(25.4*height-61) > 1e-9 {
			t.Errorf("at %s dpi the picture is %g × %g mm", dpi, 25.4*width, 25.4*height)
		}
	}
}

func TestTypeNeverJumpsAsASizeChanges(t *testing.T) {
	t.Parallel()
	// Type may change up to twice as fast as the size, since margins do not shrink with it.
	const step, mostChange = 1.03, 1.06
	inches := func(x float64) string { return fmt.Sprint(x, "in") }
	sweeps := map[string]func(float64) scene.Sizing{
		"a column's height": func(x float64) scene.Sizing {
			return scene.Sizing{Size: "column", Height: inches(x)}
		},
		"a width on paper": func(x float64) scene.Sizing {
			return scene.Sizing{Width: inches(2 * x), Height: "4in"}
		},
		"a width in pixels": func(x float64) scene.Sizing {
			return scene.Sizing{Width: fmt.Sprint(int(200 * x))}
		},
	}
	for _, link := range []string{"cycles=20", "view=bandit&cycles=20&runs=2"} {
		s := open(t, link)
		for name, sizing := range sweeps {
			last := cameraFor(t, s, sizing(1.5), "").TypeSize()
			for x := 1.5; x < 6; x *= step {
				size := cameraFor(t, s, sizing(x), "").TypeSize()
				if max(size/last, last/size) > mostChange {
					t.Errorf("%s, %s: at %+v type goes from %.2f to %.2f pt", link, name, sizing(x), last, size)
				}
				last = size
			}
		}
	}
}

func TestTypeHasTheSizeThatIsAskedFor(t *testing.T) {
	t.Parallel()
	s := open(t, "cycles=20")
	for sizing, want := range map[scene.Sizing]float64{
		{Size: "column"}:                8,
		{Size: "column", TypeSize: "9"}: 9,
		{Size: "page", TypeSize: "6.5"}: 6.5,
		{Size: "slide", TypeSize: "18"}: 18,
		{TypeSize: "20px"}:              15,
	} {
		camera := cameraFor(t, s, sizing, "simplex")
		if got := camera.TypeSize(); math.Abs(got-want) > 1e-9 || camera.Note() != "" {
			t.Errorf("%+v has type of %g pt, and the note %q", sizing, got, camera.Note())
		}
	}
	for _, sizing := range []scene.Sizing{
		{Size: "column", TypeSize: "30"}, {Size: "column", Height: "1cm"},
		{Size: "1x1", TypeSize: "1000"},
	} {
		if note := cameraFor(t, s, sizing, "simplex").Note(); !strings.HasPrefix(note, "The type is ") {
			t.Errorf("%+v has no room for its type, but the note is %q", sizing, note)
		}
	}
}

func TestTheSizesForAWholeViewHoldIt(t *testing.T) {
	t.Parallel()
	for _, view := range spec.Views {
		s := open(t, "view="+view.Name)
		for _, size := range []string{"slide", "tall", "page"} {
			camera := cameraFor(t, s, scene.Sizing{Size: size}, "")
			if camera.Note() != "" || camera.TypeSize() < 7 {
				t.Errorf("%s as %s is %s. %s", view.Name, size, camera.Dimensions(), camera.Note())
			}
		}
	}
}
