// Package render draws pictures on a page's canvas with Ebitengine. It is built
// only for js/wasm. Package export, which builds everywhere, writes them as files.
//
// The back ends are internal: mesh makes triangles for the canvas, raster makes
// pixels, and svg and pdf make vectors. They share the geometry in geom.
package render
