package config

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
)

// maxYAMLTokens bounds the parser's memory, which grows with the square of a file's nesting.
const maxYAMLTokens = 1000

const notKeyAndValue = `write each setting as "key: value", as config.example.yaml does`

var (
	codeFence = regexp.MustCompile("(?m)^```\\w* *$")
	// tightColon matches a key with no space between its colon and its value.
	tightColon = regexp.MustCompile(`(?m)^( *[A-Za-z][\w.]*):(\S)`)
	// plausibleName matches what can be quoted back without giving a token away.
	plausibleName = regexp.MustCompile(`^[\pL_. -]{1,36}\d?$`)
)

// fileReader collects a file's values and errors.
type fileReader struct {
	path   string
	values []value
	errs   []error
	// lines holds the line of each key so far.
	lines map[string]int
	// lastSection is the name of the latest section, with its dot.
	lastSection string
}

func parseFile(path, text string) ([]value, error) {
	r := &fileReader{path: path, lines: map[string]int{}}
	tokens := lexer.Tokenize(tightColon.ReplaceAllString(codeFence.ReplaceAllString(text, ""), "$1: $2"))
	if len(tokens) > maxYAMLTokens {
		return nil, r.errorAt(tokens[maxYAMLTokens].Position.Line, "the file is over the limit of %d keys, values, signs and comments: is it the right file?", maxYAMLTokens)
	}
	file, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	if err != nil {
		return nil, r.syntaxError(err)
	}
	for _, document := range file.Docs {
		r.section("", document.Body)
	}
	return r.values, errors.Join(r.errs...)
}

func (r *fileReader) errorAt(line int, format string, args ...any) error {
	return fmt.Errorf("%s, line %d: %s", r.path, line, fmt.Sprintf(format, args...))
}

// syntaxError keeps only the parser's line and message, as its full error quotes
// the lines around, which may hold a token.
func (r *fileReader) syntaxError(err error) error {
	line, message := 1, "it is not YAML"
	if syntax, ok := errors.AsType[yaml.Error](err); ok && syntax.GetToken() != nil {
		line = syntax.GetToken().Position.Line
		message, _, _ = strings.Cut(syntax.GetMessage(), ` "`) // a few go on to quote the input
	}
	return r.errorAt(line, `%s: here and just above, write "key: value", line up the keys of a section, and put signs and backslashes in single quotes`, message)
}

// section reads the keys under a prefix such as "log.", which is empty at the top.
func (r *fileReader) section(prefix string, node ast.Node) {
	switch node := node.(type) {
	case nil, *ast.NullNode, *ast.DirectiveNode:
	case *ast.MappingNode:
		for _, pair := range node.Values {
			r.errs = append(r.errs, r.pair(prefix, pair))
		}
	default:
		r.errs = append(r.errs, r.errorAt(node.GetToken().Position.Line, notKeyAndValue))
	}
}

func (r *fileReader) pair(prefix string, pair *ast.MappingValueNode) error {
	line, written := pair.Key.GetToken().Position.Line, unquote(pair.Key.GetToken().Value)
	if !plausibleName.MatchString(written) {
		return r.errorAt(line, notKeyAndValue)
	}
	name := prefix + strings.ToLower(written)
	if i := slices.IndexFunc(Keys, func(k Key) bool { return k.Name == name }); i >= 0 {
		return r.setting(Keys[i], line, pair.Value)
	}
	isSection := slices.ContainsFunc(Keys, func(k Key) bool { return strings.HasPrefix(k.Name, name+".") })
	if kind := pair.Value.Type(); kind == ast.MappingType && prefix == "" || kind == ast.NullType && isSection {
		r.lastSection = name + "."
		r.section(r.lastSection, pair.Value)
		return nil
	}
	meant := nearest(name).Name
	if unindented := r.lastSection + name; nearest(unindented).Name == unindented {
		meant = unindented
	}
	place := "at the margin"
	if section, key, nested := strings.Cut(meant, "."); nested {
		place = fmt.Sprintf(`as "%s:", indented under "%s:"`, key, section)
	}
	return r.errorAt(line, "%q is not a setting: did you mean %s? Write it %s", prefix+written, meant, place)
}

func (r *fileReader) setting(key Key, line int, node ast.Node) error {
	v := value{key: key, layer: fromFile, where: fmt.Sprintf("%s, line %d (%s)", r.path, line, key.Name), base: filepath.Dir(r.path)}
	switch node := node.(type) {
	case *ast.NullNode:
		r.values = append(r.values, v)
		return nil
	case *ast.LiteralNode:
		v.text = node.Value.Value
	case *ast.StringNode, *ast.IntegerNode, *ast.FloatNode, *ast.BoolNode:
		v.text = node.GetToken().Value // as written, whatever type YAML takes it for
		if strings.Contains(strings.TrimSpace(node.GetToken().Origin), "\n") {
			return r.errorAt(line, "%s runs on into the next line: keep a value on one line, and give each key its colon", key.Name)
		}
	default:
		return r.errorAt(line, "%s takes one plain value: put it after the colon, in single quotes if it has signs in it", key.Name)
	}
	if earlier, twice := r.lines[key.Name]; twice {
		return r.errorAt(line, "%s is also set on line %d: keep one of the two", key.Name, earlier)
	}
	r.lines[key.Name] = line
	r.values = append(r.values, v)
	return nil
}
