// Package sample holds the pictures that the back ends are tested and timed
// on, and the measure by which their results are compared.
package sample

import (
	"image"
	"math"
	"math/rand/v2"

	"github.com/infotrail/infotrail/scene/draw"
)

var (
	ink, white = draw.Hex(0x1c2230), draw.Hex(0xffffff)
	colors     = []draw.Color{draw.Hex(0xd55e00), draw.Hex(0x009e73), draw.Hex(0x0072b2)}
)

// Blank returns an empty white picture.
func Blank(width, height, scale float64) *draw.Picture {
	return &draw.Picture{Width: width, Height: height, Scale: scale, Background: white}
}

func walk(r *rand.Rand, from, drift draw.Point, step float64, n int) []draw.Point {
	points := make([]draw.Point, n)
	for i := range points {
		points[i] = from
		from = from.Add(drift).Add(draw.Pt(r.NormFloat64(), r.NormFloat64()).Mul(step))
	}
	return points
}

func blob(centre draw.Point, radius, dent float64, n int) []draw.Point {
	points := make([]draw.Point, n)
	for i := range points {
		angle := 2 * math.Pi * float64(i) / float64(n)
		points[i] = centre.Add(draw.Pt(math.Sin(angle), -math.Cos(angle)).Mul(radius * (1 + dent*math.Cos(3*angle))))
	}
	return points
}

// Cloud returns n points scattered round a centre.
func Cloud(seed uint64, centre draw.Point, spread float64, n int) []draw.Point {
	r, points := rand.New(rand.NewPCG(seed, 1)), make([]draw.Point, n)
	for i := range points {
		points[i] = centre.Add(draw.Pt(r.NormFloat64(), r.NormFloat64()).Mul(spread))
	}
	return points
}

// Ramp returns the colours of a square grid.
func Ramp(side int) []draw.Color {
	cells := make([]draw.Color, side*side)
	for i := range cells {
		cells[i] = white.Mix(colors[2], float64(i%side)/float64(side)).Mix(colors[0], float64(i/side)/float64(2*side))
	}
	return cells
}

// Sheet returns a picture of 640 × 400 with every kind of operation.
func Sheet(scale float64) *draw.Picture {
	p := Blank(640, 400, scale)
	p.Title, p.Description, p.Spec = "Sheet", "Every operation", "v=1&view=learn&seed=7"
	back, front, r := &p.Back, &p.Front, rand.New(rand.NewPCG(1, 2))
	thin := draw.Stroke{Color: ink, Width: 1}
	back.Polygon(draw.Style{Fill: draw.Hex(0xdfe6f2), Stroke: thin}, blob(draw.Pt(110, 200), 70, 0.4, 120)...)
	back.Polygon(draw.Style{Fill: colors[1].Fade(0.4)}, blob(draw.Pt(110, 200), 40, -0.6, 30)...)
	back.Line(draw.Stroke{Color: ink, Width: 1.5, Dash: 5, Gap: 4}, blob(draw.Pt(110, 200), 100, 0.05, 200)...)
	back.Box(draw.Style{Fill: draw.Hex(0xeef1f7), Stroke: thin}, draw.Rect{X: 230.5, Y: 110.5, W: 70, H: 44}, 9)
	back.Box(draw.Style{Fill: colors[2], Stroke: draw.Stroke{Color: colors[0].Fade(0.6), Width: 5}}, draw.Rect{X: 320, Y: 112, W: 40, H: 40}, 0)
	back.Box(draw.Style{Fill: ink}, draw.Rect{X: 375.2, Y: 110, W: 0.5, H: 44}, 0)
	back.Grid(draw.Rect{X: 400, Y: 104, W: 96, H: 64}, 8, Ramp(8))
	back.Grid(draw.Rect{X: 520, Y: 104, W: 96, H: 64}, 200, Ramp(200))
	for i, size := range []float64{11, 13, 20} {
		style := draw.TextStyle{Font: draw.Font{Size: size, Bold: i == 1}, Color: ink}
		back.Text(style, draw.Pt(12, 14+float64(i)*20), "AVATAR ν·exp(βx − Ψ) ⟨x, v⟩ ≤ 10⁻³ ∈ ‖½‖ ✓ Łódź Жук 漢")
	}
	back.Text(draw.TextStyle{Font: draw.Font{Size: 13}, Color: ink, Align: draw.Centre, Vertical: true}, draw.Pt(228, 250), "expected utility U")
	for shape := draw.Circle; shape <= draw.Cross; shape++ {
		x := 24 + 36*float64(shape)
		front.Marker(draw.Style{Fill: colors[shape%3]}, shape, 9, draw.Pt(x, 82))
		front.Marker(draw.Style{Fill: white, Stroke: draw.Stroke{Color: colors[shape%3], Width: 1.5}}, shape, 5.3, draw.Pt(x+300.3, 82.4))
	}
	for i, c := range colors {
		y := float64(i)
		front.Line(draw.Stroke{Color: c.Fade(0.9), Width: 1.8}, walk(r, draw.Pt(250, 200+40*y), draw.Pt(2, 0), 1+2*y, 100)...)
		front.Marker(draw.Style{Fill: c.Fade(0.3)}, draw.Shape(i), 1.6, Cloud(uint64(i), draw.Pt(540+20*y, 230+40*y), 22, 600)...)
		front.Line(draw.Stroke{Color: c, Width: 0.5 + 3*y}, draw.Pt(20+70*y, 380), draw.Pt(30+70*y, 325), draw.Pt(34+70*y, 380), draw.Pt(70+70*y, 350), draw.Pt(50+70*y, 340))
	}
	front.Text(draw.TextStyle{Font: draw.Font{Size: 14, Bold: true}, Color: ink, Halo: white, Align: draw.Right}, draw.Pt(400, 240), "optimal trajectory")
	front.Text(draw.TextStyle{Font: draw.Font{Size: 70}, Color: colors[2]}, draw.Pt(260, 350), "Qβ&g")
	return p
}

// Busy fills a list as a view that plays does: 6 trails of 300 points, 60 markers and 400 glyphs.
func Busy(l *draw.List) {
	r := rand.New(rand.NewPCG(3, 4))
	for i := range 6 {
		trail := walk(r, draw.Pt(60+600*float64(i/3), 300+90*float64(i%3)), draw.Pt(1.6, -0.3), 1.2, 300)
		l.Line(draw.Stroke{Color: colors[i%3].Fade(0.9), Width: 1.8}, trail...)
	}
	for i := range 60 {
		style := draw.Style{Fill: colors[i%3], Stroke: draw.Stroke{Color: white, Width: 1.5}}
		l.Marker(style, draw.Shape(i%6/2*(i%2)), 9, draw.Pt(40+20*float64(i), 60+30*float64(i%3)))
	}
	for i := range 20 {
		style := draw.TextStyle{Font: draw.Font{Size: 13, Bold: i%2 == 0}, Color: ink}
		if i%4 == 0 {
			style.Halo = white
		}
		l.Text(style, draw.Pt(40+240*float64(i%5), 600+24*float64(i/5)), "0.94 below the bound, β")
	}
}

// Hostile returns a small picture of degenerate, huge and distant geometry.
func Hostile(seed uint64) *draw.Picture {
	r := rand.New(rand.NewPCG(seed, 5))
	extremes := []float64{0, 0, 5e-324, 1e-9, 0.01, 0.5, 1, 7, 7, 31, 1e4, 1e9, 1e18, math.MaxFloat64}
	size := func() float64 { return extremes[r.IntN(len(extremes))] }
	number := func() float64 {
		if r.IntN(2) == 0 {
			return 40 * r.Float64()
		}
		return size() * float64(1-2*r.IntN(2))
	}
	points := func(n int) []draw.Point {
		points := make([]draw.Point, n)
		for i := range points {
			if points[i] = draw.Pt(number(), number()); i > 0 && r.IntN(5) == 0 {
				points[i] = points[r.IntN(i)]
			}
		}
		return points
	}
	p := Blank(float64(1+31*r.IntN(2)), float64(1+23*r.IntN(2)), []float64{0.1, 1, 3}[r.IntN(3)])
	for range 4 {
		style := draw.Style{Fill: ink.Fade(0.5), Stroke: draw.Stroke{Color: colors[0], Width: number(), Dash: number(), Gap: number()}}
		box := draw.Rect{X: number(), Y: number(), W: size(), H: size()}
		p.Back.Line(style.Stroke, points(2+r.IntN(5))...)
		p.Back.Polygon(style, points(3+r.IntN(9))...)
		p.Back.Box(style, box, number())
		p.Back.Grid(box, r.IntN(12)-1, Ramp(1+r.IntN(4)))
		p.Front.Marker(style, draw.Shape(r.IntN(9)), size(), points(1+r.IntN(3))...)
		p.Front.Marker(draw.Style{Fill: style.Fill}, draw.Shape(r.IntN(9)), size(), points(300*r.IntN(2))...)
		text := draw.TextStyle{Font: draw.Font{Size: number()}, Color: ink, Halo: white, Vertical: r.IntN(2) == 0, Align: draw.Align(r.IntN(3))}
		p.Front.Text(text, points(1)[0], "a\x00<&\xff漢 ]]>")
	}
	return p
}

// Difference compares two images of one size. It returns the mean, out of 255, of
// each pixel's largest difference, and the share of pixels where that is over 64.
func Difference(a, b image.Image) (mean, gross float64) {
	size := a.Bounds().Size()
	if b.Bounds().Size() != size {
		return 255, 1
	}
	channels := func(m image.Image, x, y int) [4]float64 {
		r, g, b, a := m.At(x, y).RGBA()
		return [4]float64{float64(r >> 8), float64(g >> 8), float64(b >> 8), float64(a >> 8)}
	}
	for y := range size.Y {
		for x := range size.X {
			p, q, worst := channels(a, x, y), channels(b, x, y), 0.0
			for i := range p {
				worst = max(worst, math.Abs(p[i]-q[i]))
			}
			if mean += worst; worst > 64 {
				gross++
			}
		}
	}
	return mean / float64(size.X*size.Y), gross / float64(size.X*size.Y)
}
