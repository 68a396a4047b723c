package export

import "math"

// unchanged is the index that lets the frame before show through. Those below it are colours.
const unchanged = 255

// shade is one of the colours in a frame.
type shade struct {
	color uint32 // red in the low byte
	count int
	index uint8 // of the nearest colour in the palette
}

// palette counts the colours in a frame and picks those that stand for the rest.
type palette struct {
	shades []shade
	places map[uint32]int
	recent int
}

func (p *palette) shade(color uint32) *shade {
	if len(p.shades) == 0 || p.shades[p.recent].color != color {
		place, ok := p.places[color]
		if !ok {
			place = len(p.shades)
			p.shades, p.places[color] = append(p.shades, shade{color: color}), place
		}
		p.recent = place
	}
	return &p.shades[p.recent]
}

// choose sets the index of each shade, and returns the table of 256 colours.
//
// It keeps taking the shade that is worst served, by its count times its
// squared distance from the palette so far. Every entry is thus a colour of the
// frame, not a mean, so flat areas are exact and need no dithering.
func (p *palette) choose() []byte {
	table := make([]byte, 3*256)
	distances := make([]int, len(p.shades))
	for i := range distances {
		distances[i] = math.MaxInt32
	}
	for index, worst := 0, 0; index < unchanged && len(p.shades) > 0 && distances[worst] > 0; index++ {
		chosen, harm := p.shades[worst].color, 0
		table[3*index], table[3*index+1], table[3*index+2] = byte(chosen), byte(chosen>>8), byte(chosen>>16)
		for i := range p.shades {
			s := &p.shades[i]
			r, g, b := int(s.color&255)-int(chosen&255), int(s.color>>8&255)-int(chosen>>8&255), int(s.color>>16&255)-int(chosen>>16&255)
			if d := 3*r*r + 4*g*g + 2*b*b; d < distances[i] { // the eye is keenest in green
				distances[i], s.index = d, uint8(index)
			}
			if h := distances[i] * s.count; h > harm {
				worst, harm = i, h
			}
		}
	}
	return table
}
