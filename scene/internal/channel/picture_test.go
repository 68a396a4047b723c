package channel_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/scenetest"
	"github.com/infotrail/infotrail/scene/spec"
)

const plants = "view=channel&utility=1500000,-250000,0;400000,600000,0" +
	"&states=strong demand,weak demand&actions=build large plant,build small plant,wait"

// The room for the picture in windows of 375 × 553, 600 × 400 and 1280 × 720.
var (
	phone   = draw.Pt(375, 293)
	embed   = draw.Pt(600, 332)
	desktop = draw.Pt(1280, 568)
)

// openPage opens a link in a page that scrolls, so that all its panels are shown.
func openPage(t *testing.T, link string, window draw.Point) scenetest.Scene {
	t.Helper()
	s := scenetest.Open(t, link)
	s.Resize(window.X, window.Y, 1)
	s.ScrollIn(window.Y)
	s.Resize(window.X, max(window.Y, s.MinHeight()), 1)
	return s
}

// opsOf returns the operations of one kind that paint what stands still.
func opsOf(s scenetest.Scene, kind draw.Kind) []draw.Op {
	picture, _ := s.Frame()
	isOther := func(op draw.Op) bool { return op.Kind != kind }
	return slices.DeleteFunc(slices.Clone(picture.Back.Ops), isOther)
}

// textOn returns all the text that touches a handle.
func textOn(t *testing.T, s scenetest.Scene, id string) string {
	t.Helper()
	var texts []string
	for _, op := range opsOf(s, draw.TextOp) {
		if op.TextStyle.Bounds(op.At, op.Text).Overlap(handle(t, s.Scene, id)) > 0 {
			texts = append(texts, op.Text)
		}
	}
	return strings.Join(texts, " ")
}

func TestTheTableShowsItsNumbersNamesAndButtonsInEveryWindow(t *testing.T) {
	t.Parallel()
	buttons := map[string]string{
		"table": "Edit", "add-state": "+", "remove-state": "−", "add-action": "+", "remove-action": "−",
	}
	for link, own := range map[string]map[string]string{
		"preset=decision":   {"cell-1-1": "1", "cell-2-1": "0", "action-1": "umbrella"},
		"preset=estimation": {"cell-1-7": "−36", "cell-7-7": "0", "state-1": "−3"},
		plants: {
			"cell-1-1": "1,500,000", "cell-1-2": "−250,000", "state-1": "strong demand",
			"action-1": "build large plant", "action-2": "build small plant",
		},
	} {
		for _, window := range []draw.Point{phone, embed, desktop} {
			s := openPage(t, link, window)
			for _, wanted := range []map[string]string{buttons, own} {
				for id, want := range wanted {
					if got := textOn(t, s, id); got != want {
						t.Errorf("%s in %v: %s reads %q, not %q", link, window, id, got, want)
					}
				}
			}
		}
	}
}

func TestBothRulesKeepLongNamesWholeOnADesktop(t *testing.T) {
	t.Parallel()
	words := strings.ReplaceAll(openPage(t, plants, desktop).Words(), "\n", " ")
	for _, name := range []string{"build large plant build small plant wait", "weak demand"} {
		if count := strings.Count(words, name); count != 3 || strings.Contains(words, "…") {
			t.Errorf("%q is over %d of the three maps:\n%s", name, count, words)
		}
	}
}

func TestNumbersThatCannotFitGiveWayToAScale(t *testing.T) {
	t.Parallel()
	row := strings.Repeat("0,", 8) + "1500000"
	s := openPage(t, "view=channel&panels=table&utility="+row+";"+row, phone)
	isCell := func(h panel.Handle) bool { return strings.HasPrefix(h.ID, "cell-") }
	if slices.ContainsFunc(s.Handles(), isCell) || textOn(t, s, "cells") != "" {
		t.Errorf("some cells have numbers, and others cannot:\n%s", s.Words())
	}
	if !strings.Contains(s.Words(), "1,500,000") {
		t.Errorf("no scale tells the shades:\n%s", s.Words())
	}
}

func TestTheLargestTableShowsAllItsPanelsInDetail(t *testing.T) {
	t.Parallel()
	s := scenetest.Open(t, "view=channel")
	s.Must(s.Reopen("view=channel&data=guessing.csv", guessing(spec.MaxTableSide)))
	s.Must(s.Finish(t.Context(), nil))
	maps := 0
	for _, op := range opsOf(s, draw.GridOp) {
		if op.Rect.H < 100 {
			continue // a scale
		}
		maps++
		if pixels := op.Rect.W * op.Rect.H; float64(len(op.Colors)) < pixels {
			t.Errorf("a map of %.0f pixels has only %d shades", pixels, len(op.Colors))
		}
	}
	if maps != 3 || !strings.Contains(s.Words(), "value of information U(I)") {
		t.Errorf("the picture has %d maps, and says:\n%s", maps, s.Words())
	}
}

func TestTheCurveTakesMostOfTheChartsHeight(t *testing.T) {
	t.Parallel()
	theme := plot.NewTheme("light", "nats", false)
	for _, preset := range []string{"decision", "safe", "estimation"} {
		s := scenetest.Open(t, "panels=plane&preset="+preset)
		axes := s.Curves(theme.Line(theme.Muted, 1))[0] // from the top of Y, by way of the corner
		curve := s.Curves(theme.Curve())[0]
		beneath := (axes[1].Y - curve[0].Y) / (axes[1].Y - axes[0].Y)
		if beneath < 0.05 || beneath > 0.2 {
			t.Errorf("%s gives %.2f of the chart to rules worse than acting blindly", preset, beneath)
		}
		if !strings.Contains(s.Words(), "some below the chart") {
			t.Errorf("%s does not say that it leaves rules out:\n%s", preset, s.Words())
		}
	}
}

// The point of this preset lies on the straight piece, which starts at the blind action.
func TestTheBandLiesAlongTheStraightPiece(t *testing.T) {
	t.Parallel()
	theme := plot.NewTheme("light", "nats", false)
	s := scenetest.Open(t, "preset=safe")
	band := s.Lines(theme.Paper.Mix(theme.Colors[4], 0.6))
	for _, id := range []string{"optimum", "deterministic-0"} {
		s.Near(id+"'s distance from the band", scenetest.Off(s.At(id), band...), 0, 0.5)
	}
}
