package hub

import (
	"errors"
	"go/build"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// layers lists the packages of bots/internal from the lowest. Each may import only those on earlier lines.
var layers = []string{
	"chat",
	"button jobs words",
	"matches setup",
	"cpu tournaments view",
	"view/board view/tournamentview",
	"delivery",
	"request schedule",
	"command/account command/admin command/learn command/organise command/play",
	"hub",
}

func TestImportsRunOneWay(t *testing.T) {
	layerOf := func(name string) int {
		return slices.IndexFunc(layers, func(line string) bool { return slices.Contains(strings.Fields(line), name) })
	}
	err := fs.WalkDir(os.DirFS(".."), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() || strings.HasPrefix(name, "testkit") {
			return err
		}
		pkg, err := build.ImportDir(filepath.Join("..", name), 0)
		if _, empty := errors.AsType[*build.NoGoError](err); empty {
			return nil
		}
		if layerOf(name) < 0 {
			t.Errorf("%s is in no layer", name)
		}
		for _, path := range pkg.Imports {
			if other, ours := strings.CutPrefix(path, "mancala/bots/internal/"); ours && (layerOf(other) < 0 || layerOf(other) >= layerOf(name)) {
				t.Errorf("%s imports %s, which is not below it", name, other)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
