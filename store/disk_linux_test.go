package store

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"mancala/game/match"
)

const childVariable = "MANCALA_TEST_CHILD"

// inChild reports true in a process that runs this test alone. In the first, it starts that one.
func inChild(t *testing.T, attributes *syscall.SysProcAttr) bool {
	if os.Getenv(childVariable) != "" {
		return true
	}
	var out bytes.Buffer
	child := exec.Command(os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
	child.Env, child.SysProcAttr, child.Stdout, child.Stderr = append(os.Environ(), childVariable+"=1"), attributes, &out, &out
	if err := child.Start(); err != nil {
		t.Skipf("this system gives no namespace to a test: %v", err)
	}
	if err := child.Wait(); err != nil {
		t.Fatalf("%v\n%s", err, &out)
	}
	if strings.Contains(out.String(), "--- SKIP") {
		t.Skip(out.String())
	}
	return false
}

func TestAFullDiskRefusesAndRecovers(t *testing.T) {
	if !inChild(t, &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNS,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
	}) {
		return
	}
	disk := t.TempDir()
	if err := syscall.Mount("tmpfs", disk, "tmpfs", 0, "size=2m"); err != nil {
		t.Skipf("this system lets no test mount a small disk: %v", err)
	}
	t.Cleanup(func() { must(t, syscall.Unmount(disk, 0)) })
	ballast := filepath.Join(disk, "ballast")
	fill := func() {
		expect(t, "full", errors.Is(os.WriteFile(ballast, make([]byte, 3<<20), 0o600), syscall.ENOSPC), true)
	}
	free := func() { must(t, os.Remove(ballast)) }

	fill()
	_, err := Open(Options{Dir: disk})
	wantError(t, err, "cannot be made", "free space")
	expect(t, "a half-made file is left", exists(fileIn(disk)), false)
	free()

	old := contents(t, filepath.Join("testdata", "format-1.db"))
	must(t, os.WriteFile(fileIn(disk), old, 0o600))
	fill()
	_, err = Open(Options{Dir: disk})
	wantError(t, err, "must be copied", "free space")
	expect(t, "an older file is unchanged", bytes.Equal(old, contents(t, fileIn(disk))), true)
	must(t, os.Remove(fileIn(disk)))
	free()

	s := open(t, disk)
	fill()
	_, err = Backup(disk, filepath.Join(disk, "backup"), s.Copy)
	wantError(t, err, syscall.ENOSPC.Error())
	expect(t, "a half-made backup is left", exists(filepath.Join(disk, "backup")), false)
	_, err = Backup(disk, filepath.Join(t.TempDir(), "on another disk"), s.Copy)
	must(t, err)
	refuseAndRecover(t, s, syscall.ENOSPC, free)
}

// A limit on file size needs no rights, so this runs where no disk can be mounted.
func TestAQuotaRefusesAndRecovers(t *testing.T) {
	if !inChild(t, nil) {
		return
	}
	s := open(t, t.TempDir())
	var usual syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 64 << 10, Max: usual.Max}))
	refuseAndRecover(t, s, syscall.EFBIG, func() { must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual)) })
}

func refuseAndRecover(t *testing.T, s *Store, why syscall.Errno, makeRoom func()) {
	var id match.ID
	var err error
	for err == nil && id < 2000 {
		id++
		err = put(s, playing(t, id))
	}
	expect(t, "not saved", errors.Is(err, ErrNotSaved), true)
	wantError(t, err, why.Error())
	expect(t, "unhealthy", errors.Is(s.Health(), ErrNotSaved), true)
	stored := func(want match.ID) {
		view(t, s, func(tx *Tx) {
			for each := match.ID(1); each <= id; each++ {
				_, err := tx.Match(each)
				expect(t, "stored", err == nil, each <= want)
			}
		})
	}
	stored(id - 1)

	// A refusal that rests on a write which the disk turns down is no answer.
	refuse := func(*Tx) error { return errRefused }
	errs := together(s, refuse, putting(playing(t, id)), refuse)
	expect(t, "before the write", errs[0], errRefused)
	expect(t, "after the write", errors.Is(errs[2], ErrNotSaved), true)

	makeRoom()
	must(t, errors.Join(put(s, playing(t, id)), s.Health()))
	stored(id)
}

func TestAFileCutWhileOpenGivesErrors(t *testing.T) {
	dir := stocked(t, 200)
	s, err := Open(Options{Dir: dir})
	must(t, err)
	defer s.Close()
	must(t, os.Truncate(fileIn(dir), int64(2*os.Getpagesize())))
	wantError(t, s.View(func(tx *Tx) error {
		_, err := tx.Match(100)
		return err
	}), "panic in a transaction")
	wantError(t, put(s, playing(t, 100)), "panic in a transaction")
}
