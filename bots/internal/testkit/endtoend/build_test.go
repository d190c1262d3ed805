//go:build unix

package endtoend

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"sync"
	"testing"
	"time"
)

// waitLimit bounds every wait. It is long only for the sake of a busy machine.
const waitLimit = 90 * time.Second

// built is the folder for the programs that this run builds.
var built string

func TestMain(m *testing.M) {
	var err error
	if built, err = os.MkdirTemp("", "mancala-built"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(built)
	m.Run()
}

var (
	mancalaBinary = sync.OnceValues(func() (string, error) {
		if given := os.Getenv("MANCALA_TEST_BINARY"); given != "" {
			return filepath.Abs(given)
		}
		return build("mancala/cmd/mancala")
	})
	baselineBinary = sync.OnceValues(func() (string, error) { return build("mancala/bots/internal/testkit/endtoend/baseline") })
)

func build(pkg string) (string, error) {
	if err := touchSources(); err != nil {
		return "", err
	}
	binary := filepath.Join(built, path.Base(pkg))
	command := exec.Command("go", "build", "-buildvcs=false", "-o", binary, pkg)
	if out, err := command.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building %s: %w\n%s", pkg, err, out)
	}
	return binary, nil
}

// touchSources lists the source folders, which is how "go test" learns that its cached result rests on them.
func touchSources() error {
	for _, folder := range []string{"bots", "cmd", "game", "render", "store"} {
		if err := filepath.WalkDir(filepath.Join("../../../..", folder), func(string, fs.DirEntry, error) error { return nil }); err != nil {
			return err
		}
	}
	return nil
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// eventually reports whether a condition comes true within waitLimit.
func eventually(holds func() bool) bool {
	for deadline := time.Now().Add(waitLimit); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

func await(t testing.TB, what string, holds func() bool) {
	t.Helper()
	if !eventually(holds) {
		t.Fatalf("gave up waiting for %s", what)
	}
}
