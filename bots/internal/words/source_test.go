package words

import (
	"go/ast"
	"go/parser"
	gotoken "go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"mancala/bots/internal/chat"
)

// mentions is what the source of the bots says, by where it says it.
type mentions struct {
	// keys are the literals that stand where only a key, or a family of keys, can.
	keys map[Key]gotoken.Position
	// dotted are the other literals that look like keys.
	dotted map[Key]gotoken.Position
}

var (
	keyShape = regexp.MustCompile(`^[a-z-]+(\.[A-Za-z-]+)+$`)
	fileName = regexp.MustCompile(`\.(png|gif|txt|json|gz)$`)
)

func literal(node ast.Node) (Key, bool) {
	if lit, ok := node.(*ast.BasicLit); ok && lit.Kind == gotoken.STRING {
		text, err := strconv.Unquote(lit.Value)
		return Key(text), err == nil
	}
	return "", false
}

// takesKey reports whether a call's first argument is a key.
func takesKey(call *ast.CallExpr) bool {
	switch f := call.Fun.(type) {
	case *ast.Ident:
		return f.Name == "Refuse"
	case *ast.SelectorExpr:
		if pkg, ok := f.X.(*ast.Ident); ok && pkg.Name == "words" {
			return f.Sel.Name == "Key"
		}
		return slices.Contains([]string{"Say", "Lines", "Text", "Refuse"}, f.Sel.Name)
	}
	return false
}

func readSource(t *testing.T) mentions {
	t.Helper()
	m := mentions{map[Key]gotoken.Position{}, map[Key]gotoken.Position{}}
	files := gotoken.NewFileSet()
	err := filepath.WalkDir(filepath.Join("..", ".."), func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == "testkit":
			return filepath.SkipDir
		case !strings.HasSuffix(path, ".go"), strings.HasSuffix(path, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if call, ok := node.(*ast.CallExpr); ok && len(call.Args) > 0 && takesKey(call) {
				if key, ok := literal(call.Args[0]); ok {
					m.keys[key] = files.Position(node.Pos())
				}
			} else if key, ok := literal(node); ok && keyShape.MatchString(string(key)) && !fileName.MatchString(string(key)) {
				m.dotted[key] = files.Position(node.Pos())
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// lineage lists a key and each family that it belongs to, the widest last.
func lineage(key Key) []Key {
	keys := []Key{key}
	for i := len(key) - 1; i > 0; i-- {
		if key[i] == '.' {
			keys = append(keys, key[:i])
		}
	}
	return keys
}

func TestTheSourceAndTheEnglishAgree(t *testing.T) {
	source, known := readSource(t), map[Key]bool{}
	for key := range readLocale(t, chat.English) {
		used := false
		for _, name := range lineage(key) {
			known[name] = true
			used = used || source.keys[name].Line > 0 || source.dotted[name].Line > 0
		}
		if !used {
			t.Errorf("nothing uses %s", key)
		}
	}
	for key, at := range source.keys {
		if !known[key] {
			t.Errorf("%s: there is no message %s", at, key)
		}
	}
	for key, at := range source.dotted {
		if names := lineage(key); known[names[len(names)-1]] && !known[key] {
			t.Errorf("%s: there is no message %s", at, key)
		}
	}
}
