package scene_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/assets"
	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/spec"
)

// showcase returns every preset and lesson step, and scenes that fill the learn view's panels.
func showcase() []string {
	var links []string
	for _, v := range spec.Views {
		for _, preset := range v.Presets() {
			links = append(links, "preset="+preset.Value)
		}
	}
	for step := range assets.Lesson() {
		links = append(links, fmt.Sprint("lesson=", step+1))
	}
	return append(
		links,
		"agents=max,noisy,randml,gibbs,entropy,egreedy,ucb,thompson",
		"world="+strings.Repeat("0.8,0,0.4x2,0.1x-1,", 16),
		"lens=joint",
		"lens=choice",
		"preset=paper&horizon=1",
		"preset=paper&horizon=3",
		"horizon=3",
		"triangle=right",
		"panels=all&agents=randml,gibbs,softmax",
		"panels=simplex",
		"panels=plane",
		"panels=world",
		"panels=beta,bounds",
		"theme=projector&units=bits&title=Why+greed+falls+short",
		"names=A+very+long+name+for+a+greedy+agent,B,C",
	)
}

// oddities are scenes at the edges of what a spec can say.
var oddities = []string{
	"world=0",
	"world=1",
	"world=1x0",
	"world=0,0,0&lens=joint",
	"world=1,1&under=0",
	"world=1x-1,1x-2&lens=choice",
	"world=1e-300,0.5x2",
	"world=0.5x1e8,0.5x1e-8",
	"cycles=1",
	"cycles=1&panels=all&strength=0",
	"strength=1e9&panels=all",
	"agents=you",
	"agents=you&moves=LLSRR&cycles=5&panels=all",
	"window=1&strength=0&horizon=4",
	"runs=2&lens=choice&panels=all",
	"axes=1e-15,0,1e-15",
	"axes=1e15,-1e15,1e15",
	"layers=none",
	"avoid=1&flip=10&ends=ring",
	"preset=paper&horizon=3&turn=360,-360",
	"title=" + strings.Repeat("W", 120),
}

func open(t testing.TB, link string) *scene.Scene {
	t.Helper()
	s, err := scene.Open(link, nil)
	if err != nil {
		t.Fatalf("%s: %v", link, err)
	}
	if err := s.Finish(context.Background(), nil); err != nil {
		t.Fatal(err)
	}
	return s
}

func still(t testing.TB, s *scene.Scene, width, height int) *draw.Picture {
	t.Helper()
	camera, err := s.Camera(context.Background(), scene.Shot{Width: width, Height: height}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return camera.Still()
}

// moments returns the start, the middle and the end of a scene that plays.
func moments(s *scene.Scene) []int {
	if p, plays := s.Playback(); plays {
		return []int{0, p.Cycles / 50, p.Cycles * 3 / 10, p.Cycles}
	}
	return []int{0}
}
