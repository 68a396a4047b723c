package script

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind int

const (
	nameToken tokenKind = iota // or a keyword
	numberToken
	stringToken
	signToken // an operator, a bracket or punctuation
	endToken  // of a line, outside all brackets
)

// token is a word or a sign of the source. A translation changes only its text, and so
// leaves every token on its line.
type token struct {
	kind    tokenKind
	word    string // as it was written
	text    string // as it is to be parsed
	before  string // the space and the line breaks since the last token
	line    int
	depth   int // the number of brackets around it
	partner int // the index of the other bracket of a pair
}

// tokens are a whole source. The last is always an endToken.
type tokens []token

func (ts tokens) String() string {
	var source strings.Builder
	for _, t := range ts {
		source.WriteString(t.before)
		source.WriteString(t.text)
	}
	return source.String()
}

// word returns the word of token i, or "" if there is no such token.
func (ts tokens) word(i int) string {
	if i < 0 || i >= len(ts) {
		return ""
	}
	return ts[i].word
}

// startsLine reports whether token i is the first of a line, outside all brackets.
func (ts tokens) startsLine(i int) bool { return i == 0 || ts[i-1].kind == endToken }

// find returns the index of the first of some words from token i on, skipping what is
// inside brackets. It stops short at a closing bracket or at the end of the line.
func (ts tokens) find(i int, words ...string) int {
	for ; ts[i].kind != endToken && !isCloser(ts[i].word); i++ {
		for _, word := range words {
			if ts[i].word == word {
				return i
			}
		}
		if isOpener(ts[i].word) {
			i = ts[i].partner
		}
	}
	return i
}

// erase removes the tokens from i up to j, and keeps their line breaks within the statement.
func (ts tokens) erase(i, j int) {
	for ; i < j; i++ {
		t := &ts[i]
		t.text = strings.Repeat("\\\n", strings.Count(t.text, "\n"))
		if breaks := strings.Count(t.before, "\n"); breaks > 0 {
			t.before = strings.Repeat("\\\n", breaks)
		}
		t.word = ""
	}
}

func isOpener(word string) bool { return word == "(" || word == "[" || word == "{" }
func isCloser(word string) bool { return word == ")" || word == "]" || word == "}" }

var closerOf = map[string]string{"(": ")", "[": "]", "{": "}"}

// scanner cuts a source into tokens.
type scanner struct {
	rest   string
	line   int
	tokens tokens
	open   []int // the brackets that are not closed yet
}

// plainText undoes what editors and word processors do to text.
var plainText = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\u00a0", " ")

// scan returns the tokens of a source, without its comments.
func scan(source string) (tokens, error) {
	s := scanner{rest: plainText.Replace(source) + "\n", line: 1}
	for s.rest != "" {
		before := s.skipSpace()
		if s.rest == "" {
			break
		}
		if err := s.scanToken(before); err != nil {
			return nil, err
		}
	}
	if len(s.open) > 0 {
		opener := s.tokens[s.open[len(s.open)-1]]
		return nil, mistakef(opener.line, "this %s is never closed", opener.word)
	}
	if len(s.tokens) == 0 || s.tokens[len(s.tokens)-1].kind != endToken {
		return nil, mistakef(s.line-1, "the code ends with a \\")
	}
	return s.tokens, nil
}

func (s *scanner) take(length int) string {
	taken := s.rest[:length]
	s.rest = s.rest[length:]
	s.line += strings.Count(taken, "\n")
	return taken
}

// skipSpace returns the space up to the next token.
func (s *scanner) skipSpace() string {
	var space strings.Builder
	for s.rest != "" {
		switch c := s.rest[0]; {
		case c == ' ' || c == '\t' || c == '\n' && len(s.open) > 0:
			space.WriteString(s.take(1))
		case strings.HasPrefix(s.rest, "\\\n"):
			space.WriteString(s.take(2))
		case c == '#':
			s.take(strings.IndexByte(s.rest, '\n'))
		default:
			return space.String()
		}
	}
	return space.String()
}

func (s *scanner) scanToken(before string) error {
	kind, length, err := s.measure()
	if err != nil {
		return err
	}
	t := token{kind: kind, before: before, line: s.line, depth: len(s.open)}
	t.word = s.take(length)
	t.text = t.word
	switch {
	case isOpener(t.word):
		s.open = append(s.open, len(s.tokens))
	case isCloser(t.word):
		if len(s.open) == 0 {
			return mistakef(t.line, "this %s closes nothing", t.word)
		}
		t.depth--
		t.partner = s.open[t.depth]
		s.open = s.open[:t.depth]
		opener := &s.tokens[t.partner]
		if t.word != closerOf[opener.word] {
			return mistakef(t.line, "this %s does not match the %s on line %d",
				t.word, opener.word, opener.line)
		}
		opener.partner = len(s.tokens)
	}
	s.tokens = append(s.tokens, t)
	return nil
}

// longSigns are those of more than one character, each before any that it starts with.
var longSigns = strings.Fields(
	"**= //= <<= >>= ... ** // << >> <= >= == != += -= *= /= %= &= |= ^= -> := && ||")

// measure returns the kind and the length of the next token.
func (s *scanner) measure() (kind tokenKind, length int, err error) {
	first, _ := utf8.DecodeRuneInString(s.rest)
	switch {
	case first == '\n':
		return endToken, 1, nil
	case first == '"' || first == '\'':
		length, err = s.measureString()
		return stringToken, length, err
	case isDigit(first) || first == '.' && isDigit(rune(s.rest[1])):
		return numberToken, measureNumber(s.rest), nil
	case isInName(first):
		return nameToken, strings.IndexFunc(s.rest, func(r rune) bool { return !isInName(r) }), nil
	case !strings.ContainsRune("()[]{}+-*/%&|^~<>=!.,:;@", first):
		return 0, 0, mistakef(s.line, "%s", explainCharacter(first))
	}
	for _, sign := range longSigns {
		if strings.HasPrefix(s.rest, sign) {
			return signToken, len(sign), nil
		}
	}
	return signToken, 1, nil
}

func isDigit(r rune) bool  { return r >= '0' && r <= '9' }
func isInName(r rune) bool { return r == '_' || isDigit(r) || unicode.IsLetter(r) }

func measureNumber(source string) int {
	for i, r := range source {
		inExponent := (r == '+' || r == '-') && (source[i-1] == 'e' || source[i-1] == 'E')
		if !isInName(r) && r != '.' && !inExponent {
			return i
		}
	}
	return len(source)
}

func (s *scanner) measureString() (int, error) {
	quote := s.rest[:1]
	if triple := strings.Repeat(quote, 3); strings.HasPrefix(s.rest, triple) {
		quote = triple
	}
	for i := len(quote); i < len(s.rest); i++ {
		if strings.HasPrefix(s.rest[i:], quote) {
			return i + len(quote), nil
		}
		if s.rest[i] == '\n' && len(quote) == 1 {
			break
		}
		if s.rest[i] == '\\' {
			i++
		}
	}
	return 0, mistakef(s.line, "this string has no closing %s", quote)
}
