// Package render draws pictures on a page's canvas with Ebitengine. It is built
// only for js/wasm. Its subpackages, which build everywhere, make the triangles
// (mesh) and the files (export, from raster, svg and pdf).
package render
