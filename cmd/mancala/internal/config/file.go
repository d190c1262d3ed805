package config

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"

	"mancala/cmd/mancala/internal/plaintext"
)

// fileReader collects a file's values and faults. The YAML library's own errors
// quote the lines around a fault, tokens included, so none is passed on.
type fileReader struct {
	path   string
	lines  []string
	values []value
	faults []error
	// seen holds the line of each key so far.
	seen map[string]int
	// opened is the latest section, with its dot.
	opened string
}

func parseFile(path, text string) ([]value, error) {
	r := &fileReader{path: path, lines: strings.Split(text, "\n"), seen: map[string]int{}}
	for i, line := range r.lines {
		r.lines[i] = mendLine(line)
	}
	file, err := parser.ParseBytes([]byte(strings.Join(r.lines, "\n")), 0, parser.AllowDuplicateMapKey())
	if err != nil {
		r.syntaxFault(err)
		return nil, errors.Join(r.faults...)
	}
	for _, document := range file.Docs {
		if _, directive := document.Body.(*ast.DirectiveNode); !directive {
			r.section("", document.Body)
		}
	}
	return r.values, errors.Join(r.faults...)
}

var (
	fence = regexp.MustCompile("^\\s*```\\w*\\s*$")
	// tightColon matches a key with no space between its colon and its value.
	tightColon = regexp.MustCompile(`^( *[A-Za-z][\w.-]*):(\S)`)
	// keyLine matches the start of a line that gives a key.
	keyLine = regexp.MustCompile(`^ *[^\s:=][^:=]*:( |$)`)
	// plausibleName matches what can be quoted back without giving a token away.
	plausibleName = regexp.MustCompile(`^[\pL_. -]{1,36}\d?$`)
)

// mendLine puts right what YAML forbids and people plainly mean: tabs, a missing
// space, and a code fence that was copied along with its contents.
func mendLine(line string) string {
	if fence.MatchString(line) {
		return ""
	}
	line = strings.TrimRight(strings.ReplaceAll(line, "\t", "  "), " ")
	return tightColon.ReplaceAllString(line, "$1: $2")
}

func (r *fileReader) where(line int) string { return fmt.Sprintf("%s, line %d", r.path, line) }

func (r *fileReader) fault(line int, cause string) {
	r.faults = append(r.faults, errors.New(r.where(line)+": "+cause))
}

const notKeyAndValue = `write each setting as "key: value", as config.example.yaml does`

// syntaxFault blames the first line that is wrong by itself, since the parser
// often notices only further on.
func (r *fileReader) syntaxFault(err error) {
	last := len(r.lines)
	if syntax, ok := errors.AsType[yaml.Error](err); ok && syntax.GetToken() != nil {
		last = syntax.GetToken().Position.Line
	}
	if strings.HasPrefix(strings.TrimSpace(strings.Join(r.lines, "")), "{") {
		r.fault(last, "a quote, comma or brace is missing or out of place")
		return
	}
	for i, line := range r.lines {
		if cause := lineFault(line); cause != "" {
			r.fault(i+1, cause)
			return
		}
	}
	r.fault(last, "the indentation here or just above is wrong: a section starts at the margin with no value, and its keys line up under it")
}

func lineFault(line string) string {
	bare := strings.TrimSpace(line)
	if bare == "" || strings.HasPrefix(bare, "#") || bare == "---" || bare == "..." {
		return ""
	}
	if !keyLine.MatchString(line) {
		return notKeyAndValue
	}
	switch _, err := parser.ParseBytes([]byte(bare), 0); {
	case err == nil:
		return ""
	case strings.Contains(bare, `"`) && strings.Contains(bare, `\`):
		return "a backslash has a meaning inside double quotes: use single quotes"
	case strings.ContainsAny(bare, `"'`):
		return "a quote is not closed, or something follows it"
	}
	return "the value has a sign that means something in YAML: put it in single quotes"
}

func lineOf(node ast.Node) int { return node.GetToken().Position.Line }

// section reads the keys under a name, which is empty at the top.
func (r *fileReader) section(name string, node ast.Node) {
	switch node := node.(type) {
	case nil, *ast.NullNode:
	case *ast.MappingNode:
		for _, pair := range node.Values {
			r.pair(name, pair)
		}
	default:
		r.fault(lineOf(node), notKeyAndValue)
	}
}

func (r *fileReader) pair(section string, pair *ast.MappingValueNode) {
	line, written := lineOf(pair.Key), plaintext.Unquote(pair.Key.GetToken().Value)
	if !plausibleName.MatchString(written) {
		r.fault(line, notKeyAndValue)
		return
	}
	name := section + strings.NewReplacer("-", "_", " ", "_").Replace(strings.ToLower(written))
	if key, ok := findKey(func(k Key) bool { return k.Name == name }); ok {
		r.setting(key, line, pair.Value)
		return
	}
	if first, ok := findKey(func(k Key) bool { return strings.HasPrefix(k.Name, name+".") }); ok {
		if pair.Value.Type() != ast.MappingType && pair.Value.Type() != ast.NullType {
			r.fault(lineOf(pair.Value), fmt.Sprintf("%s is a section, so what follows goes on indented lines, such as \"  %s: ...\"", name, first.Name[len(name)+1:]))
			return
		}
		r.opened = name + "."
		r.section(r.opened, pair.Value)
		return
	}
	r.fault(line, fmt.Sprintf("%q is not a setting: %s", section+written, r.suggest(section, name, pair.Value)))
}

// suggest names the key nearest to an unknown one, or the section if keys follow it.
func (r *fileReader) suggest(section, name string, under ast.Node) string {
	if keys, nested := under.(*ast.MappingNode); nested && section == "" && len(keys.Values) > 0 {
		inner := keys.Values[0].Key.GetToken().Value
		if meant, _, ok := strings.Cut(nearest(name+"."+inner).Name, "."); ok {
			return "did you mean " + meant + "?"
		}
	}
	meant := nearest(name).Name
	if above := nearest(r.opened + name).Name; above == r.opened+name {
		meant = above
	}
	if meant == strings.TrimPrefix(name, section) {
		return "did you mean " + meant + "? It goes at the margin, not indented"
	}
	if home, leaf, _ := strings.Cut(meant, "."); leaf == name {
		return fmt.Sprintf("did you mean %s? It goes indented under \"%s:\"", meant, home)
	}
	return "did you mean " + meant + "?"
}

func (r *fileReader) setting(key Key, line int, node ast.Node) {
	v := value{key: key, layer: fromFile, where: r.where(line) + " (" + key.Name + ")", base: filepath.Dir(r.path)}
	switch node := node.(type) {
	case *ast.NullNode:
		r.values = append(r.values, v)
		return
	case *ast.LiteralNode:
		v.text = node.Value.Value
	case *ast.StringNode, *ast.IntegerNode, *ast.FloatNode, *ast.BoolNode:
		v.text = node.GetToken().Value // as written, so that YAML's guesses at a type count for nothing
		if runsOn(node) {
			r.fault(line, key.Name+" runs on into the next line: keep a value on one line, and give each key its colon")
			return
		}
	default:
		r.fault(line, key.Name+" takes one plain value: put it after the colon, in single quotes if it has signs in it")
		return
	}
	if earlier, twice := r.seen[key.Name]; twice {
		r.fault(line, fmt.Sprintf("%s is also set on line %d: keep one of the two", key.Name, earlier))
		return
	}
	r.seen[key.Name] = line
	r.values = append(r.values, v)
}

// runsOn reports whether YAML has folded several lines into one value.
func runsOn(scalar ast.Node) bool {
	return strings.Contains(strings.TrimSpace(scalar.GetToken().Origin), "\n")
}
