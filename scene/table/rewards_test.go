package table

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

const cleanRewards = "agent,cycle,reward\nAnn,1,0.5\nAnn,2,1234.5\nBob,1,-2\nBob,2,0\n"

func readRewards(r io.Reader) ([]Learner, error) {
	d, err := Read("", r, Rewards, Columns{})
	if err != nil {
		return nil, err
	}
	if d.Matrix != nil {
		return nil, errors.New("it is a table of utilities")
	}
	return d.Rewards, nil
}

// savedAs returns a clean file with commas in the forms that people save it.
func savedAs(clean string) map[string]string {
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	return map[string]string{
		"clean":            clean,
		"CRLF":             swap("\n", "\r\n"),
		"CR":               swap("\n", "\r"),
		"no last line end": strings.TrimSpace(clean),
		"byte-order mark":  "\ufeff" + clean,
		"tabs":             swap(",", "\t"),
		"semicolons":       swap(",", ";"),
		"decimal commas":   swap(",", ";", ".", ","),
		"tabs and commas":  swap(",", "\t", ".", ","),
		"thousands points": swap("1234.5", "1.234,5", ",", ";", ".", ","),
		"thousands spaces": swap("1234.5", "1\u00a0234,5", ",", ";", ".", ","),
		"thousands commas": swap("1234.5", `"1,234.5"`),
		"exponent":         swap("1234.5", "1.2345E+03"),
		"minus sign":       swap("-", "−"),
		"spaces":           swap(",", " , ", "\n", " \n"),
		"blank rows":       swap("\n", "\n\n  \n"),
		"spare separators": swap("\n", ",,\n,,,\n"),
		"title":            "Week 3; results, so far\n\n" + clean,
		"separator line":   "sep=;\n\n" + swap(",", ";"),
		"code fence":       "```csv\n" + clean + "```\n",
		"quoted":           `"` + strings.TrimSuffix(swap(",", `","`, "\n", "\"\n\""), `"`),
	}
}

func TestRewardsAsPeopleSaveThem(t *testing.T) {
	t.Parallel()
	want := []Learner{{"Ann", [][]float64{{0.5, 1234.5}}}, {"Bob", [][]float64{{-2, 0}}}}
	files := savedAs(cleanRewards)
	files["any order"] = "Reward (points),note,CYCLE,Agent\n" +
		"1234.5,,2.0,Ann\n0,x,2,Bob\n-2,,1,BOB\n0.5,reward,1,ann\n"
	files["from cycle 0"] = strings.NewReplacer(",1,", ",0,", ",2,", ",1,").Replace(cleanRewards)
	files["no cycles"] = "agent,reward\nAnn,0.5\nBob,-2\nAnn,1234.5\nBob,0\n"
	files["details above"] = "Rewards\nmetric,reward\nrows,4\n" + cleanRewards
	for name, file := range files {
		got, err := readRewards(iotest.OneByteReader(strings.NewReader(file)))
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

func TestOneLearner(t *testing.T) {
	t.Parallel()
	for file, want := range map[string][][]float64{
		"1\n0.5\n\n2\n":                            {{1, 0.5, 2}},
		"Run 1\n\nscore\n1\n50%\n":                 {{1, 0.5}},
		"# reward\n1,5\n2\n":                       {{1.5, 2}},
		"Week 3\n\"\"\nreward\n1\n":                {{1}},
		"x;reward\n;12,50%\n;1,5/3\n":              {{0.125, 0.5}},
		"reward\n1.234\n":                          {{1.234}},
		"x;reward\n;1,234\n;0,5\n":                 {{1.234, 0.5}},
		"x;reward\n;1.234\n;0.5\n":                 {{1.234, 0.5}},
		"run,reward\n10,1\n9,2\n10.0,3\n":          {{2}, {1, 3}},
		"run,reward\nsecond,1\nfirst,2\nFirst,3\n": {{1}, {2, 3}},
	} {
		got, err := readRewards(strings.NewReader(file))
		if err != nil || !reflect.DeepEqual(got, []Learner{{unnamed, want}}) {
			t.Errorf("%q: got %v, %v; want %v", file, got, err, want)
		}
	}
}

// rowsNumbered returns a row in a format for each number from 1 to n.
func rowsNumbered(format string, n int) string {
	var b strings.Builder
	for i := range n {
		fmt.Fprintf(&b, format+"\n", i+1)
	}
	return b.String()
}

var badRewards = [][2]string{
	{" \n", "empty"},
	{"\xff\xfe1\x00\n\x00", "not UTF-8"},
	{"PK\x03\x04", "save it as CSV"},
	{"a\nb\n", "no numbers; expected a column headed reward"},
	{"step,score\n1,2\n", "expected a column headed reward"},
	{"reward\n", "row 1: there are no rows"},
	{"reward,Reward\n1,2\n", "row 1: two columns are headed reward"},
	{"reward\r\n1\r\n\r\nNaN\r\n", "row 4: reward: “NaN” is not a finite number"},
	{"reward\n1e999\n", "row 2: reward: “1e999”"},
	{"n/a\n1\n", "row 1: reward: “n/a”"},
	{"about 5\n1\n", "row 1: “about 5” could be a title or a reward"},
	{"reward\n1\n\"\"\n2\n", "row 3: the cell is empty"},
	{"\"\"\n2\n", "row 1: the cell is empty"},
	{"cycle,reward\n1,\n", "row 2: reward: the cell is empty"},
	{"agent,reward\na,1\n,2\n", "row 3: agent: the cell is empty"},
	{"run,reward\n1,1\n,2\n", "row 3: run: the cell is empty"},
	{"reward\n2\n1,234\n", "row 3: “1,234” could mean 1234 or 1.2340"},
	{"x,reward\n,\"1,234\"\n,0.5\n", "row 2: “1,234” could mean"},
	{"x;reward\n;1,000/4\n", "row 2: “1,000” could mean"},
	{"x;reward\n;0,5\n;1.234\n", "row 3: “1.234” could mean"},
	{"x;reward\n;5\n;1.234\n", "row 3: “1.234” could mean"},
	{"cycle,reward\n1,0,5\n", "row 2: it has 3 cells, but the file has 2 columns"},
	{"reward,note\n1,\"open\n2,\n", "row 2: a quotation mark"},
	{"cycle,reward\n1,0\n2,0\n1,0\n", "row 4: cycle 1 is also in row 2"},
	{"agent,cycle,reward\na,5,0\na,1,0\na,3,0\n", "row 4: cycle 2 of “a” is missing"},
	{"cycle,reward\n1.5,0\n", "row 2: cycle: “1.5” is not a whole number"},
	{"cycle,reward\n10000001,0\n", "limit of 10000000"},
	{"agent,reward\na,1\na,2\nTotal,3\n", "row 4: it looks like a row of totals"},
	{"day,reward\nMonday,1\nSum,1\n", "row 3: it looks like a row of totals"},
	{"agent,reward\n" + rowsNumbered("a%d,1", 9), "row 10: “a9” passes the limit of 8 agents"},
}

func TestBadRewardsNameRowAndCause(t *testing.T) {
	t.Parallel()
	for _, c := range append(slices.Clone(badRewards),
		[2]string{
			"agent,reward\n" + strings.Repeat("a,1\n", 50_000) + "\xfc,1\n", "save it as CSV UTF-8",
		},
		[2]string{"run,reward\n" + rowsNumbered("%d,1", 10_001), "limit of 10000 runs"},
		[2]string{"reward\n" + strings.Repeat("\t", 2<<20), "limit of 1 MB"},
	) {
		_, err := readRewards(strings.NewReader(c[0]))
		if err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%.50q: got %v, want %q", c[0], err, c[1])
		}
	}
}

func TestSizeLimit(t *testing.T) {
	t.Parallel()
	if _, err := readRewards(io.NewSectionReader(nil, 0, MaxBytes+1)); !errors.Is(err, ErrTooLarge) {
		t.Errorf("a known size: got %v", err)
	}
	line := "1," + strings.Repeat("x", 1<<16) + "\n"
	file := ("reward,note\n" + strings.Repeat(line, 801))[:MaxBytes+1]
	if _, err := readRewards(io.MultiReader(strings.NewReader(file))); !errors.Is(err, ErrTooLarge) {
		t.Errorf("a stream past the limit: got %v", err)
	}
	if _, err := readRewards(strings.NewReader(file[:MaxBytes])); err != nil {
		t.Errorf("at the limit: got %v", err)
	}
}

func TestFailedReadIsNotTheEnd(t *testing.T) {
	t.Parallel()
	cancelled := errors.New("cancelled")
	for _, rows := range []int{1, 100_000} {
		r := io.MultiReader(strings.NewReader("reward\n"+strings.Repeat("1\n", rows)),
			iotest.ErrReader(cancelled))
		if _, err := readRewards(r); !errors.Is(err, cancelled) {
			t.Errorf("after %d rows: got %v", rows, err)
		}
	}
}

func write(t testing.TB, learners []Learner) []byte {
	var rows [][]any
	for _, l := range learners {
		for run, rewards := range l.Runs {
			for cycle, x := range rewards {
				rows = append(rows, []any{l.Name, run, cycle, x})
			}
		}
	}
	var b bytes.Buffer
	if err := Write(&b, []string{"agent", "run", "cycle", "reward"}, slices.Values(rows)); err != nil {
		t.Fatal(err)
	}
	return b.Bytes()
}

func TestWriteGuardsFormulasAndReadsBack(t *testing.T) {
	t.Parallel()
	rewards := [][]float64{{-1, 1.234, 0.1 + math.Sqrt2, 5e-324, -math.MaxFloat64, 1e15}}
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "+a": "'+a", "-2": "'-2", "@x": "'@x", "'=x": "''=x", "'quoted'": "'quoted'",
		`a,"b"`: `"a,""b"""`, "a;=b": `"a;=b"`, "<b>β</b>": "<b>β</b>",
	} {
		learners := []Learner{{name, rewards}}
		file := write(t, learners)
		if !bytes.Contains(file, []byte("\n"+want+",0,0,-1\n")) {
			t.Errorf("%s is written as %s", name, file)
		}
		got, err := readRewards(bytes.NewReader(file))
		if err != nil || !reflect.DeepEqual(got, learners) {
			t.Errorf("%s reads back as %v, %v", name, got, err)
		}
	}
}

func TestWriteFileHasAMarkAndReadsBack(t *testing.T) {
	t.Parallel()
	var b bytes.Buffer
	err := WriteFile(&b, []string{"agent", "reward"}, slices.Values([][]any{{"Müller", 1.5}}))
	if err != nil {
		t.Fatal(err)
	}
	if want := "\xef\xbb\xbfagent,reward\nMüller,1.5\n"; b.String() != want {
		t.Errorf("got %q, want %q", &b, want)
	}
	got, err := readRewards(&b)
	if err != nil || !reflect.DeepEqual(got, []Learner{{"Müller", [][]float64{{1.5}}}}) {
		t.Errorf("it reads back as %v, %v", got, err)
	}
}

func TestInfinitiesAreNotFormulas(t *testing.T) {
	t.Parallel()
	var b bytes.Buffer
	err := Write(&b, []string{"a", "b"}, slices.Values([][]any{{math.Inf(1), math.Inf(-1)}}))
	if err != nil {
		t.Fatal(err)
	}
	if want := "a,b\nInfinity,-1e999\n"; b.String() != want {
		t.Errorf("got %q, want %q", &b, want)
	}
}

// Whatever is read is within the limits, and survives being written and read again.
func FuzzRewards(f *testing.F) {
	for _, file := range savedAs(cleanRewards) {
		f.Add(file)
	}
	for _, c := range badRewards {
		f.Add(c[0])
	}
	f.Fuzz(func(t *testing.T, file string) {
		learners, err := readRewards(strings.NewReader(file))
		if err != nil {
			return
		}
		if len(learners) == 0 || len(learners) > 8 {
			t.Fatalf("%d learners", len(learners))
		}
		again, err := readRewards(bytes.NewReader(write(t, learners)))
		if err != nil || !reflect.DeepEqual(again, learners) {
			t.Fatalf("%#v came back as %#v, %v", learners, again, err)
		}
	})
}

// BenchmarkImport reads files at the limit of 50 MB.
func BenchmarkImport(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, c := range []struct {
		name, head string
		row        func(i int) string
	}{
		{
			"short rows", "agent,run,cycle,reward", func(i int) string {
				return fmt.Sprintf("a%d,%d,%d,%d", i%4, i/4%10, i/40, random.IntN(3))
			},
		},
		{
			"decimal commas", "cycle;reward", func(i int) string {
				return fmt.Sprintf("%d;%d,%04d", i, random.IntN(9), random.IntN(1e4))
			},
		},
		{"unused columns", "step,time,kind,reward", func(i int) string {
			return fmt.Sprintf("%d,%.3f,k%d,%d", i, random.Float64(), random.IntN(3), random.IntN(3))
		}},
		{"one column", "reward", func(int) string { return fmt.Sprint(random.NormFloat64()) }},
	} {
		b.Run(c.name, func(b *testing.B) {
			file := []byte(c.head + "\n")
			for i := 0; len(file) < MaxBytes-100; i++ {
				file = append(append(file, c.row(i)...), '\n')
			}
			b.SetBytes(int64(len(file)))
			for b.Loop() {
				if _, err := readRewards(bytes.NewReader(file)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
