//go:build js && wasm

package render

import (
	"image"
	"strconv"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/infotrail/infotrail/scene/draw"
)

// A resize makes Ebitengine clear the canvas and run frames of its own, after
// the one that was asleep with the old size. This many are painted regardless.
const framesAfterResize = 3

var wake = make(chan struct{}, 1)

// Wake makes Run call its frame function again. It may be called at any time,
// from any goroutine or callback.
func Wake() {
	select {
	case wake <- struct{}{}:
	default:
	}
}

// Run draws until the page closes. It calls frame once a display frame with the
// size of the canvas in CSS pixels and the pixel ratio. The picture's Scale must
// be such that p.Pixels() is the canvas in device pixels, as it is for a picture
// of that width and height with the ratio as its Scale.
//
// If changed is false, nothing is drawn and p is ignored. If more is false, no
// further frame is asked of the browser until [Wake] or a resize. The last
// changed picture is read again if the canvas has to be repainted.
func Run(frame func(width, height, ratio float64) (p *draw.Picture, changed, more bool)) error {
	screen, err := newGPU()
	if err != nil {
		return err
	}
	document := js.Global().Get("document")
	g := &game{frame: frame, gpu: screen, canvas: document.Call("querySelector", "body > canvas[tabindex]"), more: true}
	document.Get("documentElement").Get("style").Set("overflow", "hidden")
	// Ebitengine polls gamepads in every frame, which throws where a host page forbids them.
	js.Global().Get("navigator").Set("getGamepads", js.Global().Get("Array"))

	// Ebitengine also reads the body's size in every frame, which makes the
	// browser lay out the page around this one. It is given a copy instead.
	noteSize := func() {
		for _, name := range [...]string{"clientWidth", "clientHeight"} {
			size := map[string]any{"value": document.Get("documentElement").Get(name), "configurable": true}
			js.Global().Get("Object").Call("defineProperty", document.Get("body"), name, size)
		}
	}
	noteSize()
	resized := js.FuncOf(func(js.Value, []js.Value) any {
		noteSize()
		g.repaints = framesAfterResize
		Wake()
		return nil
	})
	js.Global().Call("addEventListener", "resize", resized, true) // ahead of Ebitengine's own listener
	js.Global().Get("ResizeObserver").New(resized).Call("observe", g.canvas)

	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	return ebiten.RunGameWithOptions(g, &ebiten.RunGameOptions{InitUnfocused: true, ScreenTransparent: true})
}

// game adapts a frame function to Ebitengine. It paints straight on the final
// screen, which saves two passes over every pixel. Ebitengine's offscreen image
// is one pixel, touched only to say that there is something to show.
type game struct {
	frame  func(width, height, ratio float64) (*draw.Picture, bool, bool)
	gpu    *gpu
	canvas js.Value

	size     image.Point // of the canvas, in device pixels
	ratio    float64
	picture  *draw.Picture
	more     bool
	repaints int
}

// Layout follows the size that Ebitengine gives the canvas, and makes its box
// exactly as many device pixels, so that the browser does not resample it.
func (g *game) Layout(width, height int) (int, int) {
	g.ratio = ebiten.Monitor().DeviceScaleFactor()
	size := image.Pt(max(1, int(float64(width)*g.ratio)), max(1, int(float64(height)*g.ratio)))
	if size != g.size {
		g.size = size
		css := func(pixels int) string { return strconv.FormatFloat(float64(pixels)/g.ratio, 'f', 4, 64) + "px" }
		g.canvas.Get("style").Set("width", css(size.X))
		g.canvas.Get("style").Set("height", css(size.Y))
	}
	return 1, 1
}

// Update is where the loop sleeps: Ebitengine asks for the next frame only when this one ends.
func (g *game) Update() error {
	if !g.more && g.repaints == 0 {
		<-wake
	}
	select {
	case <-wake: // this frame answers it
	default:
	}
	return nil
}

func (g *game) Draw(offscreen *ebiten.Image) {
	p, changed, more := g.frame(float64(g.size.X)/g.ratio, float64(g.size.Y)/g.ratio, g.ratio)
	if g.more = more; changed {
		g.picture = p
	}
	if g.picture != nil && (changed || g.repaints > 0) {
		offscreen.Clear()
	}
	g.repaints = max(0, g.repaints-1)
}

func (g *game) DrawFinalScreen(screen ebiten.FinalScreen, _ *ebiten.Image, _ ebiten.GeoM) {
	if g.picture != nil {
		g.gpu.paint(screen, g.picture)
	}
}
