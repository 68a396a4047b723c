//go:build js && wasm

// Command worker runs in the page's Web Workers. It has no Ebiten, which needs a document.
package main

func main() {}
