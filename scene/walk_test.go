package scene_test

import (
	"bytes"
	"context"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/infotrail/infotrail/render/export"
	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
)

// FuzzWalk uses a scene at random, with extreme values, as the seed says. After
// every step the picture is finite and its link reopens it, and in the end it
// exports in every format.
func FuzzWalk(f *testing.F) {
	for seed := range uint64(40) {
		f.Add(seed)
	}
	f.Fuzz(walk)
}

func walk(t *testing.T, seed uint64) {
	in := newInventor(seed)
	v := spec.Views[seed%uint64(len(spec.Views))]
	short := "&cycles=60&runs=5"
	if v.Name == "experiment" && in.IntN(4) == 0 {
		short = "" // verdicts need the paper's cycles and runs
	}
	s := open(t, "preset="+oneOf(in, v.Presets()...).Value+short)
	defer func() {
		if fault := recover(); fault != nil {
			t.Log(s.Spec())
			panic(fault)
		}
	}()
	outcomes := oneOf(in, 1, 2, 3, 3, 3, 4, 7)
	for range 16 {
		width, height := in.size()
		s.Resize(float64(width), float64(height), 1)
		before := s.Spec().String()
		if err := in.use(s, outcomes); err != nil && s.Spec().String() != before {
			t.Fatalf("%s became %s despite the error: %v", before, s.Spec(), err)
		}
		if err := s.Finish(context.Background(), nil); err != nil {
			t.Fatal(err)
		}
		s.Advance(in.Float64())
		s.PointerMove(draw.Pt(in.Float64()*float64(width), in.Float64()*float64(height)))
		screen, _ := s.Frame()
		checkFinite(t, s.Spec().String(), screen)
		if s.Missing() != nil {
			must(t, s.Unload()) // it has nothing to export
			must(t, s.Finish(t.Context(), nil))
		}
		if s.Data() == nil {
			checkReopens(t, s, width, height)
		}
	}
	width, height := in.size()
	checkExports(t, s, width, height)
}

// use does one thing that a user can.
func (in inventor) use(s *scene.Scene, outcomes int) error {
	if handles := s.Handles(); len(handles) > 0 && in.IntN(4) == 0 {
		return in.handle(s, oneOf(in, handles...))
	}
	if p, plays := s.Playback(); plays && in.IntN(4) == 0 {
		s.Seek(in.IntN(p.Cycles + 1))
		oneOf(in, s.Play, s.Pause, func() { s.Step(1) }, func() { _ = s.Move(in.IntN(3)) })()
		return nil
	}
	if in.IntN(12) == 0 {
		return oneOf(in, s.Unload, func() error {
			_, err := s.Import(in.text(), strings.NewReader(in.file(outcomes)), table.Columns{})
			return err
		})()
	}
	// A preset's runs are too many for a test.
	change := in.change(s.Spec().View(), outcomes)
	if change.Field == spec.Preset.Field || change.Field == spec.Lesson.Field ||
		change.Field == spec.ViewName.Field {
		return s.Change(change, spec.Cycles.To("60"), spec.Runs.To("5"), spec.At.To(""))
	}
	if v := s.Spec().View(); in.IntN(4) == 0 {
		return s.Change(change, spec.Utility.To(in.value(v, spec.Utility.Field, outcomes)))
	}
	return s.Change(change)
}

func (in inventor) handle(s *scene.Scene, h panel.Handle) error {
	switch {
	case h.Edit != nil:
		var values []string
		for _, field := range h.Edit.Fields {
			values = append(values, oneOf(in, field.Value, field.Value, in.number(-1e15, 1e15), in.text()))
		}
		return s.Commit(h.ID, values)
	case h.Drag != nil && in.IntN(2) == 0:
		s.PointerDown(h.Rect.Centre())
		s.PointerMove(
			h.Rect.Centre().Add(draw.Pt(in.NormFloat64(), in.NormFloat64()).Mul(oneOf(in, 10.0, 100, 2000))),
		)
		s.PointerLeave()
		return nil
	}
	if at := h.Rect.Centre().
		Add(draw.Pt(in.NormFloat64(), in.NormFloat64()).Mul(30)); in.IntN(
		2,
	) == 0 {
		s.PointerDown(at)
		return s.PointerUp(at)
	}
	s.Focus(h.ID)
	return s.Nudge(h.ID, oneOf(in, draw.Pt(1, 0), draw.Pt(-10, 0), draw.Pt(0, 10), draw.Pt(0, -1)))
}

func checkReopens(t *testing.T, s *scene.Scene, width, height int) {
	t.Helper()
	link := s.Spec().String()
	here, there := still(t, s, width, height), still(t, open(t, link), width, height)
	checkFinite(t, link, here)
	if here.Description != there.Description || here.Spec != there.Spec {
		t.Fatalf(
			"%s says %q, but reopens as %s and says %q",
			here.Spec,
			here.Description,
			there.Spec,
			there.Description,
		)
	}
	drawn, redrawn := ops(here), ops(there)
	for i := range max(len(drawn), len(redrawn)) {
		if i == min(len(drawn), len(redrawn)) || !reflect.DeepEqual(drawn[i], redrawn[i]) {
			t.Fatalf(
				"%s at %d × %d reopens differently from %.300s",
				link,
				width,
				height,
				fmt.Sprintf("%+v", drawn[i:]),
			)
		}
	}
}

// checkExports fails unless a finished scene writes every format with no NaN.
func checkExports(t *testing.T, s *scene.Scene, width, height int) {
	t.Helper()
	p := still(t, s, width, height)
	checkFinite(t, p.Spec, p)
	for _, format := range []export.Format{export.SVG, export.PNG, export.PDF} {
		var file bytes.Buffer
		if err := export.Write(&file, format, p); err != nil {
			t.Fatalf("%s as %s at %d × %d: %v", p.Spec, format, width, height, err)
		}
		if link, err := export.ReadSpec(file.Bytes()); format != export.PDF && link != p.Spec {
			t.Errorf("the %s of %s holds %s (%v)", format, p.Spec, link, err)
		}
	}
	camera, _ := s.Camera(
		t.Context(),
		scene.Shot{Width: width, Height: height},
		nil,
	) // as for the still
	if err := camera.Film(t.Context(), 0.2, func(frame *draw.Picture, _ time.Duration) error {
		checkFinite(t, p.Spec, frame)
		return nil
	}, nil); err != nil {
		t.Errorf("%s makes no clip: %v", p.Spec, err)
	}
	text, summary := s.Describe()
	for row := range summary.Rows {
		text += fmt.Sprintln(row...)
	}
	if text += s.Caption() + fmt.Sprint(
		s.Readout(),
	); strings.Contains(text, "NaN") &&
		!strings.Contains(p.Spec, "NaN") {
		t.Errorf("%s is described as %s", p.Spec, text)
	}
	data := s.Table()
	for row := range data.Rows {
		if len(row) != len(data.Head) {
			t.Fatalf("%s has the row %v under %v", p.Spec, row, data.Head)
		}
	}
}
