package export

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image"
	"image/png"
	"io"
	"math"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/infotrail/infotrail/render/internal/sample"
	"github.com/infotrail/infotrail/scene/draw"
)

const hostile = `</text></spec><script>alert("&amp;")</script>]]> ' (\) β`

func encode(t testing.TB, f Format, p *draw.Picture) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := Write(&file, f, p); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// texts parses an SVG, checks that it is inert, and returns the text in each kind of element.
func texts(t *testing.T, file []byte) map[string]string {
	t.Helper()
	allowed := strings.Fields("svg title desc metadata spec g defs path rect circle use text image")
	found, name := map[string]string{}, ""
	for d := xml.NewDecoder(bytes.NewReader(file)); ; {
		token, err := d.Token()
		if errors.Is(err, io.EOF) {
			return found
		} else if err != nil {
			t.Fatal(err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			name = token.Name.Local
			if !slices.Contains(allowed, name) {
				t.Fatalf("the SVG has a <%s>", name)
			}
			for _, a := range token.Attr {
				if a.Name.Local == "style" || a.Name.Local != "href" && strings.Contains(a.Value, "NaN") {
					t.Fatalf("the SVG has %s=%q", a.Name.Local, a.Value)
				}
			}
		case xml.EndElement:
			name = ""
		case xml.CharData:
			found[name] += string(token)
		}
	}
}

func TestTextStaysText(t *testing.T) {
	t.Parallel()
	p := sample.Blank(400, 40, 1)
	p.Title, p.Description, p.Spec = hostile, hostile+"\x00\x1b\uFFFE", hostile
	style := draw.TextStyle{Font: draw.Font{Size: 10}, Color: draw.Hex(0)}
	p.Front.Text(style, draw.Pt(5, 20), hostile)
	found := texts(t, encode(t, SVG, p))
	for _, element := range []string{"title", "desc", "spec", "text"} {
		if found[element] != hostile {
			t.Errorf("<%s> holds %q", element, found[element])
		}
	}
}

func TestHostileGeometry(t *testing.T) {
	t.Parallel()
	for seed := range uint64(200) {
		p := sample.Hostile(seed)
		texts(t, encode(t, SVG, p))
		m, err := png.Decode(bytes.NewReader(encode(t, PNG, p)))
		if w, h := p.Pixels(); err != nil || m.Bounds() != image.Rect(0, 0, w, h) {
			t.Fatalf("seed %d: bad PNG: %v", seed, err)
		}
		if seed < 30 && !bytes.HasSuffix(encode(t, PDF, p), []byte("%%EOF\n")) {
			t.Fatalf("seed %d: the PDF has no end", seed)
		}
	}
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	encode(t, PNG, sample.Blank(draw.MaxSide/2, 1, 2))
	for _, width := range []float64{draw.MaxSide + 1, 1e300, math.NaN(), -5} {
		p := sample.Blank(width, 10, 1)
		for _, err := range []error{Write(nil, PNG, p), Write(nil, SVG, p), NewGIF(nil).Add(p, 0)} {
			if err == nil || !strings.Contains(err.Error(), "8,192") {
				t.Errorf("width %v: got %v", width, err)
			}
		}
	}
	err := Write(nil, "jpg", sample.Blank(1, 1, 1))
	if err == nil || !strings.Contains(err.Error(), "jpg") {
		t.Errorf("got %v", err)
	}
}

func TestReadSpecErrors(t *testing.T) {
	t.Parallel()
	p := sample.Blank(2, 2, 1)
	plainPNG, plainSVG := encode(t, PNG, p), encode(t, SVG, p)
	p.Spec = "v=1&seed=7"
	good := encode(t, PNG, p)
	for file, want := range map[string]error{
		"":                ErrNotImage,
		"reward\n<svg>\n": ErrNotImage,
		string(plainPNG):  errNoSpec,
		string(plainSVG):  errNoSpec,
		string(good[:50]): errDamaged,
		strings.Replace(string(good), "seed=7", "seed=8", 1): errDamaged,
	} {
		if _, err := ReadSpec([]byte(file)); !errors.Is(err, want) {
			t.Errorf("%.20q: got %v, want %v", file, err, want)
		}
	}
}

func FuzzReadSpec(f *testing.F) {
	p := sample.Blank(2, 2, 1)
	p.Spec = "v=1&seed=7"
	f.Add(encode(f, PNG, p))
	f.Add(encode(f, SVG, p))
	f.Add([]byte(hostile + "\r\n&lt;"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if spec, err := ReadSpec(data); err != nil && spec != "" || len(spec) > len(data) {
			t.Errorf("got %q and %v", spec, err)
		}
		// Any text that XML can hold also comes back as a spec.
		p := sample.Blank(1, 1, 1)
		p.Spec = string(data)
		forbidden := func(r rune) bool {
			return r < ' ' && r != '\t' && r != '\r' && r != '\n' || r == 0xFFFE || r == 0xFFFF
		}
		if p.Spec == "" || !utf8.Valid(data) || strings.ContainsFunc(p.Spec, forbidden) {
			return
		}
		for _, format := range []Format{SVG, PNG} {
			if got, err := ReadSpec(encode(t, format, p)); got != p.Spec {
				t.Errorf("%s: got %q, %v", format, got, err)
			}
		}
	})
}

func BenchmarkWrite(b *testing.B) {
	p := sample.Blank(1280, 720, 1)
	sample.Busy(&p.Front)
	for _, f := range []Format{SVG, PNG, PDF} {
		b.Run(string(f), func(b *testing.B) {
			for b.Loop() {
				encode(b, f, p)
			}
		})
	}
}
