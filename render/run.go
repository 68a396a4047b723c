//go:build js && wasm

package render

import (
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/infotrail/infotrail/scene/draw"
)

// framesAfterResize is how many frames are painted after a resize, changed or
// not. The first is the frame that was waiting in Update, which still has the old
// size. Ebitengine then clears the canvas, and runs further frames.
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

// FrameFunc supplies one frame, given the size of the canvas in CSS pixels and
// its pixel ratio, which is lower than the screen's where the GPU has no room for
// that. The picture's Scale must be such that it covers the canvas, as it does for
// a picture of that width and height with the ratio as its Scale.
//
// If changed is false, nothing is drawn and p is ignored. If more is false, no
// further frame is asked of the browser until [Wake] or a resize. The last
// changed picture is read again if the canvas has to be repainted.
type FrameFunc = func(width, height, ratio float64) (p *draw.Picture, changed, more bool)

// Run draws until the page closes. It calls frame once a display frame.
func Run(frame FrameFunc) error {
	screen, err := newGPU()
	if err != nil {
		return err
	}
	g := &game{frame: frame, gpu: screen, canvas: findCanvas(), more: true}

	// Ebitengine polls gamepads in every frame, which throws where a host page
	// forbids them. Array, called in its place, returns an empty list.
	js.Global().Get("navigator").Set("getGamepads", js.Global().Get("Array"))

	g.canvas.fit()
	resized := js.FuncOf(func(js.Value, []js.Value) any {
		g.canvas.fit()
		g.repaints = framesAfterResize
		Wake()
		return nil
	})
	const capture = true // so that this listener runs before Ebitengine's own
	js.Global().Call("addEventListener", "resize", resized, capture)
	js.Global().Get("ResizeObserver").New(resized).Call("observe", g.canvas.element)

	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	options := &ebiten.RunGameOptions{InitUnfocused: true, ScreenTransparent: true}
	return ebiten.RunGameWithOptions(g, options)
}

// game adapts a frame function to Ebitengine. It paints straight on the final
// screen, which saves two passes over every pixel. Ebitengine's offscreen image
// is one pixel, touched only to say that there is something to show.
type game struct {
	frame  FrameFunc
	gpu    *gpu
	canvas *canvas

	picture  *draw.Picture // the last that changed
	more     bool          // whether the frame function wants another frame
	repaints int           // how many frames are still to be painted, changed or not
}

// Layout gives the offscreen image its one pixel.
func (g *game) Layout(int, int) (int, int) { return 1, 1 }

// Update is where the loop sleeps: Ebitengine asks for the next frame only when this one ends.
func (g *game) Update() error {
	if g.canvas.longestSide == 0 {
		g.canvas.askGPU()
	}
	if !g.more && g.repaints == 0 {
		<-wake
	}
	select {
	case <-wake: // This frame answers any call of Wake so far.
	default:
	}
	return nil
}

// Draw asks for the next picture. Ebitengine calls DrawFinalScreen only if the offscreen
// image has been touched, so clearing that is how a repaint is asked for.
func (g *game) Draw(offscreen *ebiten.Image) {
	p, changed, more := g.frame(g.canvas.width, g.canvas.height, g.canvas.ratio)
	g.more = more
	if changed {
		g.picture = p
	}
	if g.picture != nil && (changed || g.repaints > 0) {
		offscreen.Clear()
	}
	g.repaints = max(0, g.repaints-1)
}

func (g *game) DrawFinalScreen(screen ebiten.FinalScreen, _ *ebiten.Image, _ ebiten.GeoM) {
	if g.picture == nil {
		return
	}
	if isWhole := g.gpu.paint(screen, g.picture); !isWhole {
		g.repaints = max(g.repaints, 1)
	}
}
