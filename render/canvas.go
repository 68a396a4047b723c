//go:build js && wasm

package render

import (
	"image"
	"math"
	"strconv"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	// mostPixels is the largest canvas that Chrome gives, whatever the GPU could hold.
	mostPixels = 5760 * 5760
	// ratioSteps is how many steps a lowered ratio has to a unit. With steps, text need not be
	// rasterised again for each small change of the window.
	ratioSteps = 16
)

// canvas is Ebitengine's canvas, which fills the window. It has the screen's pixel ratio, or a
// lower one if it would be too large for the GPU: a browser would crop it, and stretch the rest.
type canvas struct {
	element     js.Value
	longestSide float64 // that the GPU allows, or 0 until it has been asked

	width, height float64 // in CSS pixels
	ratio         float64
}

func findCanvas() *canvas {
	document := js.Global().Get("document")
	document.Get("documentElement").Get("style").Set("overflow", "hidden")
	return &canvas{element: document.Call("querySelector", "body > canvas[tabindex]")}
}

// fit chooses the canvas's size and ratio for the window. Ebitengine follows when it next hears
// of a resize.
func (c *canvas) fit() {
	document := js.Global().Get("document")
	c.width = max(document.Get("documentElement").Get("clientWidth").Float(), 1)
	c.height = max(document.Get("documentElement").Get("clientHeight").Float(), 1)
	screenRatio := ebiten.Monitor().DeviceScaleFactor()
	c.ratio = min(screenRatio, c.highestRatio())

	// Ebitengine multiplies the body's size by the screen's ratio, which it reads only once. So
	// the body is given a size of its own. That also saves a layout of the page in every frame.
	shrink := c.ratio / screenRatio
	pin(document.Get("body"), "clientWidth", c.width*shrink)
	pin(document.Get("body"), "clientHeight", c.height*shrink)

	// At the screen's ratio the box is whole device pixels, so that the browser does not resample.
	if c.ratio == screenRatio {
		pixels := image.Pt(int(c.width*c.ratio), int(c.height*c.ratio))
		c.width, c.height = float64(max(pixels.X, 1))/c.ratio, float64(max(pixels.Y, 1))/c.ratio
	}
	c.element.Get("style").Set("width", cssLength(c.width))
	c.element.Get("style").Set("height", cssLength(c.height))
}

// highestRatio returns the highest pixel ratio at which the GPU has room for the canvas.
func (c *canvas) highestRatio() float64 {
	ratio := math.Sqrt(mostPixels / (c.width * c.height))
	if c.longestSide > 0 {
		ratio = min(ratio, c.longestSide/max(c.width, c.height))
	}
	return max(math.Floor(ratio*ratioSteps), 1) / ratioSteps
}

// askGPU learns the GPU's limit, and resizes the canvas if it is past that. It must wait until
// Ebitengine has made the context, since the first to ask for one chooses its settings.
func (c *canvas) askGPU() {
	gl := c.element.Call("getContext", "webgl2")
	limit := func(name string) js.Value { return gl.Call("getParameter", gl.Get(name)) }
	viewport := limit("MAX_VIEWPORT_DIMS")
	if viewport.IsNull() { // The context is lost, and the shell will replace this stage.
		return
	}
	c.longestSide = min(viewport.Index(0).Float(), viewport.Index(1).Float(),
		limit("MAX_TEXTURE_SIZE").Float(), limit("MAX_RENDERBUFFER_SIZE").Float())
	if c.highestRatio() < c.ratio {
		js.Global().Call("dispatchEvent", js.Global().Get("Event").New("resize"))
	}
}

// pin replaces an object's property with a fixed value.
func pin(object js.Value, name string, value float64) {
	property := map[string]any{"value": value, "configurable": true}
	js.Global().Get("Object").Call("defineProperty", object, name, property)
}

func cssLength(pixels float64) string { return strconv.FormatFloat(pixels, 'f', 4, 64) + "px" }
