// Package widget has the parts of a picture that take input: sliders, tabs,
// buttons, drag handles and forms. Each turns input into changes to the spec.
package widget
