package table

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
)

const (
	bareMatrix  = "0.5,-2,0\n1,1234.5,3\n"
	namedMatrix = "state,prior,Hat,Coat,Stay\nrain,0.3,0.5,-2,0\nsun,0.7,1,1234.5,3\n"
)

func TestMatrixAsPeopleSaveIt(t *testing.T) {
	t.Parallel()
	utility := [][]float64{{0.5, -2, 0}, {1, 1234.5, 3}}
	for clean, want := range map[string]*Matrix{
		bareMatrix: {Utility: utility},
		namedMatrix: {
			utility, []float64{0.3, 0.7}, []string{"rain", "sun"}, []string{"Hat", "Coat", "Stay"},
		},
	} {
		for name, file := range savedAs(clean) {
			got, _, err := ReadMatrix(strings.NewReader(file), Columns{})
			if err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%s of %q: got %v, %v", name, clean, got, err)
			}
		}
	}
}

func TestMatrixLayouts(t *testing.T) {
	t.Parallel()
	square, column := [][]float64{{1, 2}, {3, 4}}, [][]float64{{1}, {2}}
	ab, xy, counted := []string{"a", "b"}, []string{"x", "y"}, []string{"0", "1"}
	for file, want := range map[string]Matrix{
		"1  2\n 3 4\n":                             {Utility: square},
		",,1,2\n,,3,4\n":                           {Utility: square},
		"x,y\n1,2\n3,4\n":                          {Utility: square, Actions: xy},
		"a,1,2\nb,3,4\n":                           {Utility: square, States: ab},
		",x,y\na,1,2\nb,3,4\n":                     {square, nil, ab, xy},
		"x,y\na,1,2\nb,3,4\n":                      {square, nil, ab, xy},
		"Weather,x,y,note\na,1,2,wet\nb,3,4,dry\n": {square, nil, ab, xy},
		",0,1\n0,1,2\n1,3,4\n":                     {square, nil, counted, counted},
		"State,0,1\na,1,2\nb,3,4\n":                {square, nil, ab, counted},
		"rows,2\n\nx,y,Prior\n1,2,25%\n3,4,3/4\n":  {square, []float64{0.25, 0.75}, nil, xy},
		"Week\nutility\n1\n2\n":                    {Utility: column, Actions: []string{"utility"}},
		",a,b\nutility,1,2\nprior,3,1\n":           {column, []float64{3, 1}, ab, []string{"utility"}},
	} {
		got, _, err := ReadMatrix(strings.NewReader(file), Columns{})
		if err != nil || !reflect.DeepEqual(*got, want) {
			t.Errorf("%q: got %v, %v; want %v", file, got, err, want)
		}
	}
}

var badMatrices = [][2]string{
	{"a,b\n", "no numbers"},
	{"1,2,3\n4,5\n", "row 2: it has 2 cells, but row 1 has 3"},
	{"1,2\n3,4,5\n", "row 1: it has 2 cells, but row 2 has 3"},
	{"x,y,z\n1,2\n3,4\n", "row 1: it has 3 cells, but row 2 has 2"},
	{",2,3\n4,5,6\n7,8,9\n", "row 1: column 1: the cell is empty"},
	{"1,2\nsome,4\n", "row 2: column 1: “some” is not a finite number"},
	{"a,1,$2\nb,3,$4\n", "row 1: column 3: “$2”"},
	{"a,1,EUR 2\nb,3,EUR 4\n", "row 1: column 3: “EUR 2”"},
	{"about 1\n2\n3\n", "row 1: “about 1” could be a title or a utility"},
	{"utility\n0,5\n1,5\n", "row 2: under one heading, “0,5” could be one number or two"},
	{"1;2\n3;1,234\n", "row 2: “1,234” could mean"},
	{"x,y\nkg,m\n1,2\n", "row 2: it has no numbers"},
	{"a,1,2\nTotal,1,2\n", "row 2: it looks like a row of totals"},
	{"x,y,Sum\n1,2,3\n", "row 1: a column looks like totals"},
	{"x,prior\n1,1\n2,-1\n", "row 3: column 2: a prior cannot be negative"},
	{"x,prior\n1,0\n", "0 everywhere"},
	{"prior\n1\n", "no utilities"},
}

func ones(rows, columns int) string {
	return strings.Repeat(strings.Repeat("1,", columns)+"\n", rows)
}

func TestBadMatricesNameRowAndCause(t *testing.T) {
	t.Parallel()
	const limit = "limit of 512 × 512"
	for _, c := range append(slices.Clone(badMatrices), [][2]string{
		{ones(513, 2), limit}, {ones(2, 513), limit}, {ones(1000, 9), limit}, {ones(9, 1000), limit},
	}...) {
		_, _, err := ReadMatrix(strings.NewReader(c[0]), Columns{})
		if err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%.50q: got %v, want %q", c[0], err, c[1])
		}
	}
}

func TestLargeMatrices(t *testing.T) {
	t.Parallel()
	for _, size := range [][2]int{{512, 512}, {5000, 1}, {1, 5000}} {
		m, _, err := ReadMatrix(strings.NewReader(ones(size[0], size[1])), Columns{})
		if err != nil {
			t.Fatalf("%v: %v", size, err)
		}
		list, ok := m.List()
		if [2]int{len(m.Utility), len(m.Utility[0])} != size || ok != (len(list) == 5000) {
			t.Errorf("%v: got %d × %d, and a list of %d", size, len(m.Utility), len(m.Utility[0]), len(list))
		}
	}
}

// Whatever is read is a finite rectangle, with a prior and names that fit it.
func FuzzMatrix(f *testing.F) {
	for _, file := range savedAs(namedMatrix) {
		f.Add(file)
	}
	for _, c := range badMatrices {
		f.Add(c[0])
	}
	f.Fuzz(func(t *testing.T, file string) {
		m, _, err := ReadMatrix(strings.NewReader(file), Columns{})
		if err != nil {
			return
		}
		rows, columns := len(m.Utility), len(m.Utility[0])
		if columns == 0 || len(m.Prior)%rows != 0 || len(m.States)%rows != 0 ||
			len(m.Actions)%columns != 0 {
			t.Fatalf("%+v", m)
		}
		for _, numbers := range m.Utility {
			if len(numbers) != columns || slices.ContainsFunc(numbers,
				func(x float64) bool { return !(math.Abs(x) <= math.MaxFloat64) }) {
				t.Fatalf("%+v", m)
			}
		}
	})
}
