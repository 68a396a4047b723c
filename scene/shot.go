package scene

// Shot is the size and the content of an exported picture.
type Shot struct {
	Width, Height int // in output pixels
	// LayoutWidth is the width in layout pixels, so less gives larger type. With 0
	// the picture is as on a screen of its size.
	LayoutWidth float64
	Panel       string // one panel alone, or empty for the whole view
	Transparent bool
	Unfinished  bool // show the work done so far, as the screen does, and do no more
}

// DefaultShot is the size of an export unless another is asked for.
var DefaultShot = Shot{Width: 1280, Height: 720}

// Size is a named size whose type suits its use.
type Size struct {
	Name, Label string
	Shot
}

// Sizes are the named sizes. Those for print have 600 pixels to the inch and
// type of about 8 points.
var Sizes = []Size{
	{"slide", "16:9 slide", Shot{Width: 1920, Height: 1080, LayoutWidth: 1060}},
	{"column", "Journal column, one panel", Shot{Width: 2040, Height: 1860, LayoutWidth: 340}},
	{"tall", "Journal column, whole view", Shot{Width: 2040, Height: 3720, LayoutWidth: 340}},
	{"page", "Journal page width", Shot{Width: 4200, Height: 2400, LayoutWidth: 800}},
}
