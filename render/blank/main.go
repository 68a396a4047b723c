//go:build js && wasm

// Blank is an Ebitengine program that only clears the screen. The budgets for
// download size and frame time are measured against it.
package main

import "github.com/hajimehoshi/ebiten/v2"

type game struct{}

func (game) Update() error                       { return nil }
func (game) Draw(*ebiten.Image)                  {} // Ebitengine has cleared it
func (game) Layout(width, height int) (int, int) { return width, height }

func main() {
	if err := ebiten.RunGame(game{}); err != nil {
		panic(err)
	}
}
