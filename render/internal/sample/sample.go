// Package sample holds the pictures that the back ends are tested and timed
// on, and the measure by which their results are compared.
package sample

import (
	"math"
	"math/rand/v2"

	"github.com/infotrail/infotrail/scene/draw"
)

var (
	ink    = draw.Hex(0x1c2230)
	white  = draw.Hex(0xffffff)
	orange = draw.Hex(0xd55e00)
	green  = draw.Hex(0x009e73)
	blue   = draw.Hex(0x0072b2)
	colors = []draw.Color{orange, green, blue}
)

// Blank returns an empty white picture.
func Blank(width, height, scale float64) *draw.Picture {
	return &draw.Picture{Width: width, Height: height, Scale: scale, Background: white}
}

// normal returns a point whose coordinates have this standard deviation.
func normal(r *rand.Rand, deviation float64) draw.Point {
	return draw.Pt(r.NormFloat64(), r.NormFloat64()).Mul(deviation)
}

// randomWalk returns n points.
func randomWalk(r *rand.Rand, from, drift draw.Point, step float64, n int) []draw.Point {
	points := make([]draw.Point, n)
	for i := range points {
		points[i] = from
		from = from.Add(drift).Add(normal(r, step))
	}
	return points
}

// trefoil returns n points on a circle with three bulges, each this share of its radius.
func trefoil(centre draw.Point, radius, bulge float64, n int) []draw.Point {
	points := make([]draw.Point, n)
	for i := range points {
		angle := 2 * math.Pi * float64(i) / float64(n)
		top := draw.Pt(0, -radius*(1+bulge*math.Cos(3*angle)))
		points[i] = centre.Add(top.Rotate(angle))
	}
	return points
}

// Cloud returns n points scattered round a centre.
func Cloud(seed uint64, centre draw.Point, spread float64, n int) []draw.Point {
	r := rand.New(rand.NewPCG(seed, 1))
	points := make([]draw.Point, n)
	for i := range points {
		points[i] = centre.Add(normal(r, spread))
	}
	return points
}

// Ramp returns the colours of a square grid.
func Ramp(side int) []draw.Color {
	cells := make([]draw.Color, side*side)
	for i := range cells {
		across := float64(i%side) / float64(side)
		down := float64(i/side) / float64(side)
		cells[i] = white.Mix(blue, across).Mix(orange, down/2)
	}
	return cells
}

// Sheet returns a picture of 640 × 400 with every kind of operation.
func Sheet(scale float64) *draw.Picture {
	p := Blank(640, 400, scale)
	p.Title = "Sheet"
	p.Description = "Every operation"
	p.Spec = "v=1&view=learn&seed=7"
	addShapes(&p.Back)
	addTexts(&p.Back)
	addMarkers(&p.Front)
	addTrails(&p.Front)

	label := draw.TextStyle{
		Font: draw.Font{Size: 14, Bold: true}, Color: ink, Halo: white, Align: draw.Right,
	}
	p.Front.Text(label, draw.Pt(400, 240), "optimal trajectory")
	p.Front.Text(draw.TextStyle{Font: draw.Font{Size: 70}, Color: blue}, draw.Pt(260, 350), "Qβ&g")
	return p
}

func addShapes(l *draw.List) {
	thin := draw.Stroke{Color: ink, Width: 1}
	thick := draw.Stroke{Color: orange.Fade(0.6), Width: 5}
	dashed := draw.Stroke{Color: ink, Width: 1.5, Dash: 5, Gap: 4}
	centre := draw.Pt(110, 200)
	l.Polygon(draw.Style{Fill: draw.Hex(0xdfe6f2), Stroke: thin}, trefoil(centre, 70, 0.4, 120)...)
	l.Polygon(draw.Style{Fill: green.Fade(0.4)}, trefoil(centre, 40, -0.6, 30)...)
	l.Line(dashed, trefoil(centre, 100, 0.05, 200)...)

	button := draw.Rect{X: 230.5, Y: 110.5, W: 70, H: 44}
	l.Box(draw.Style{Fill: draw.Hex(0xeef1f7), Stroke: thin}, button, 9)
	l.Box(draw.Style{Fill: blue, Stroke: thick}, draw.Rect{X: 320, Y: 112, W: 40, H: 40}, 0)
	l.Box(draw.Style{Fill: ink}, draw.Rect{X: 375.2, Y: 110, W: 0.5, H: 44}, 0)

	l.Grid(draw.Rect{X: 400, Y: 104, W: 96, H: 64}, 8, Ramp(8))
	l.Grid(draw.Rect{X: 520, Y: 104, W: 96, H: 64}, 200, Ramp(200))
}

func addTexts(l *draw.List) {
	const text = "AVATAR ν·exp(βx − Ψ) ⟨x, v⟩ ≤ 10⁻³ ∈ ‖½‖ ✓ Łódź Жук 漢"
	for i, font := range []draw.Font{{Size: 11}, {Size: 13, Bold: true}, {Size: 20}} {
		l.Text(draw.TextStyle{Font: font, Color: ink}, draw.Pt(12, 14+20*float64(i)), text)
	}
	axis := draw.TextStyle{Font: draw.Font{Size: 13}, Color: ink, Align: draw.Centre, Vertical: true}
	l.Text(axis, draw.Pt(228, 250), "expected utility U")
}

func addMarkers(l *draw.List) {
	for shape := draw.Circle; shape <= draw.Cross; shape++ {
		x := 24 + 36*float64(shape)
		color := colors[int(shape)%len(colors)]
		hollow := draw.Style{Fill: white, Stroke: draw.Stroke{Color: color, Width: 1.5}}
		l.Marker(draw.Style{Fill: color}, shape, 9, draw.Pt(x, 82))
		l.Marker(hollow, shape, 5.3, draw.Pt(x+300.3, 82.4))
	}
}

// addTrails adds a walk, a cloud and a zigzag in each colour.
func addTrails(l *draw.List) {
	r := rand.New(rand.NewPCG(1, 2))
	for i, color := range colors {
		k := float64(i)
		walk := randomWalk(r, draw.Pt(250, 200+40*k), draw.Pt(2, 0), 1+2*k, 100)
		l.Line(draw.Stroke{Color: color.Fade(0.9), Width: 1.8}, walk...)

		cloud := Cloud(uint64(i), draw.Pt(540+20*k, 230+40*k), 22, 600)
		l.Marker(draw.Style{Fill: color.Fade(0.3)}, draw.Shape(i), 1.6, cloud...)

		x := 70 * k
		l.Line(draw.Stroke{Color: color, Width: 0.5 + 3*k}, draw.Pt(x+20, 380),
			draw.Pt(x+30, 325), draw.Pt(x+34, 380), draw.Pt(x+70, 350), draw.Pt(x+50, 340))
	}
}

// Busy fills a list as a view that plays does: 6 trails of 300 points, 60 markers and 400 glyphs.
func Busy(l *draw.List) {
	r := rand.New(rand.NewPCG(3, 4))
	for i := range 6 {
		start := draw.Pt(60+600*float64(i/3), 300+90*float64(i%3))
		trail := randomWalk(r, start, draw.Pt(1.6, -0.3), 1.2, 300)
		l.Line(draw.Stroke{Color: colors[i%3].Fade(0.9), Width: 1.8}, trail...)
	}
	shapes := []draw.Shape{
		draw.Circle, draw.Circle, draw.Circle, draw.Square, draw.Circle, draw.Triangle,
	}
	for i := range 60 {
		style := draw.Style{Fill: colors[i%3], Stroke: draw.Stroke{Color: white, Width: 1.5}}
		l.Marker(style, shapes[i%len(shapes)], 9, draw.Pt(40+20*float64(i), 60+30*float64(i%3)))
	}
	for i := range 20 {
		style := draw.TextStyle{Font: draw.Font{Size: 13, Bold: i%2 == 0}, Color: ink}
		if i%4 == 0 {
			style.Halo = white
		}
		l.Text(style, draw.Pt(40+240*float64(i%5), 600+24*float64(i/5)), "0.94 below the bound, β")
	}
}
