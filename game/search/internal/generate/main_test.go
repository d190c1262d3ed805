package main

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestEveryEmbeddedFileHasAMaker(t *testing.T) {
	paths, _ := filepath.Glob("../*/data/*")
	for i, path := range paths {
		paths[i] = strings.TrimPrefix(filepath.ToSlash(path), "../")
	}
	if made := slices.Sorted(maps.Keys(full.makers())); !slices.Equal(paths, made) {
		t.Errorf("the files are %v, and the makers %v", paths, made)
	}
}

func TestSmallFilesAreLikeTheEmbeddedOnes(t *testing.T) {
	sameSize := func(embedded, made []byte) bool { return len(embedded) == len(made) }
	likeness := map[string]func(embedded, made []byte) bool{
		".endings": bytes.HasPrefix,
		".matches": func(embedded, made []byte) bool {
			return !slices.ContainsFunc(slices.Collect(bytes.Lines(made)), func(line []byte) bool { return !bytes.Contains(embedded, line) })
		},
		".net": sameSize,
		// Kalah's small books are of other boards, and its own tests play through one.
		"always.book":   func(_, made []byte) bool { return len(made)%8 == 0 },
		"occupied.book": func(_, made []byte) bool { return len(made)%8 == 0 },
		"aliguli.book": func(embedded, made []byte) bool {
			return !slices.ContainsFunc(slices.Collect(slices.Chunk(made, 18)), func(entry []byte) bool { return !bytes.Contains(embedded, entry) })
		},
	}
	for name, maker := range small.makers() {
		t.Run(filepath.Base(name), func(t *testing.T) {
			if testing.Short() && filepath.Ext(name) == ".net" {
				t.Skip("training takes seconds")
			}
			path := filepath.Join(t.TempDir(), name)
			if err := write(path, maker); err != nil {
				t.Fatal(err)
			}
			made, _ := os.ReadFile(path)
			embedded, _ := os.ReadFile(filepath.Join("..", name))
			for suffix, alike := range likeness {
				if len(made) == 0 || strings.HasSuffix(name, suffix) && !alike(embedded, made) {
					t.Fatalf("its %d bytes are unlike the embedded file", len(made))
				}
			}
		})
	}
}
