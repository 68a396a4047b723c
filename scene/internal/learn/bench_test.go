package learn_test

import (
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene/internal/scenetest"
)

var benchmarked = []struct{ name, link string }{
	{"opening", "speed=3&at=100"},
	{"late", "speed=3&cycles=1000000&at=900000"},
	{"all", "speed=3&at=100&panels=all"},
	{"cloud", "speed=10&at=100&runs=1000&cycles=1000"},
	{"choices", "speed=3&at=100&preset=choices"},
	{"joint", "speed=3&at=100&lens=joint"},
	{"textbook", "speed=3&at=100&preset=textbook"},
	{"mice", "speed=3&at=100&preset=mice"},
	{"crowded", "speed=3&at=2000&agents=max,noisy,randml,gibbs,entropy,egreedy,ucb,thompson" +
		"&world=" + strings.Repeat("0.8,0,0.4x2,0.1x-1,", 16)},
	{"long", "speed=3&at=2000&agents=uniform,randml,gibbs,ucb" +
		"&world=" + strings.Repeat("0.8,0,0.4x2,0.1x-1,", 16)},
	{"dense", "speed=3&at=2000&agents=uniform,noisy,randml,gibbs,entropy,anneal,ucb,thompson" +
		"&panels=world&world=" + strings.Repeat("0.8,0,0.4x2,0.1x-1,", 7)},
}

// BenchmarkFrame times a frame of a playing scene.
func BenchmarkFrame(b *testing.B) {
	for _, c := range benchmarked {
		b.Run(c.name, func(b *testing.B) { scenetest.BenchPlay(b, c.link) })
	}
}

// BenchmarkResize times a layout and its first frame.
func BenchmarkResize(b *testing.B) {
	for _, c := range benchmarked {
		b.Run(c.name, func(b *testing.B) {
			s := scenetest.Open(b, c.link)
			s.Must(s.Finish(b.Context(), nil))
			b.ReportAllocs()
			for step := 0; b.Loop(); step++ {
				s.Resize(float64(1280+step%2), 560, 1)
				s.Frame()
			}
		})
	}
}
