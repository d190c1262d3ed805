package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"
)

const (
	// socketDir is closed to others, so the socket is private even before its own mode is set.
	socketDir  = "run"
	socketName = "mancala.sock"
	// longestPath is what a socket's address can hold on every system.
	longestPath = 103
)

// listenOnSocket opens the socket of a data folder, which only its owner can use.
// The caller must hold the folder's store open, which proves that any socket found there is left over.
func listenOnSocket(dataDir string) (net.Listener, error) {
	dir := filepath.Join(dataDir, socketDir)
	path := filepath.Join(dir, socketName)
	if err := errors.Join(os.MkdirAll(dir, 0o700), os.Chmod(dir, 0o700)); err != nil {
		return nil, err
	}
	if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	address, cleanup, err := shortAddress(dir)
	if err != nil {
		return nil, err
	}
	defer cleanup()
	socket, err := net.ListenUnix("unix", &net.UnixAddr{Name: address, Net: "unix"})
	if err != nil {
		return nil, err
	}
	socket.SetUnlinkOnClose(false)
	l := socketListener{socket, path}
	if err := os.Chmod(path, 0o600); err != nil {
		return nil, errors.Join(err, l.Close())
	}
	return l, nil
}

// socketListener removes its socket by the real path, as the address may have been a temporary link.
type socketListener struct {
	net.Listener
	path string
}

func (l socketListener) Close() error {
	if err := l.Listener.Close(); err != nil {
		return err
	}
	return os.Remove(l.path)
}

func dialSocket(ctx context.Context, dataDir string) (net.Conn, error) {
	address, cleanup, err := shortAddress(filepath.Join(dataDir, socketDir))
	if err != nil {
		return nil, err
	}
	defer cleanup()
	return new(net.Dialer).DialContext(ctx, "unix", address)
}

// shortAddress gives an address for the socket in a folder, good until cleanup is
// called. A path that is too long is reached through a link.
func shortAddress(dir string) (address string, cleanup func(), err error) {
	if address = filepath.Join(dir, socketName); len(address) <= longestPath {
		return address, func() {}, nil
	}
	if dir, err = filepath.Abs(dir); err != nil {
		return "", nil, err
	}
	for _, temp := range []string{os.TempDir(), "/tmp"} {
		private, err := os.MkdirTemp(temp, "mancala")
		if err != nil {
			continue
		}
		link := filepath.Join(private, socketDir)
		cleanup = func() { _ = os.RemoveAll(private) } // which does not follow the link
		if address = filepath.Join(link, socketName); len(address) <= longestPath && os.Symlink(dir, link) == nil {
			return address, cleanup, nil
		}
		cleanup()
	}
	return "", nil, fmt.Errorf("%s is too long a path for a socket: use a shorter data_dir", dir)
}
