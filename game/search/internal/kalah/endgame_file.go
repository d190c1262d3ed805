package kalah

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// A table's file is the entries and then a trailer: the format, what the table is for, and a checksum.
const tableFormat = "kalah-1\n"

const tempMark = ".temp-"

func tableName(k *kind, seeds int) string { return fmt.Sprintf("%s-%d.table", k.name(), seeds) }

func (t *table) trailer() []byte {
	trailer := append([]byte(tableFormat), t.kind.pits, byte(slices.Index(captures[:], t.kind.capture)), byte(t.seeds))
	return binary.LittleEndian.AppendUint32(trailer, crc32.ChecksumIEEE(t.entries))
}

// readTable gives nil if a table is missing or damaged. It copies the file
// and does not map it, so that no later change to the file can spoil a proof.
func readTable(dir string, k *kind, seeds int) *table {
	file, err := os.Open(filepath.Join(dir, tableName(k, seeds)))
	if err != nil {
		return nil
	}
	defer file.Close()
	t, err := emptyTable(k, seeds)
	if err != nil {
		return nil
	}
	if _, err := io.ReadFull(file, t.entries); err == nil {
		if rest, _ := io.ReadAll(io.LimitReader(file, 64)); bytes.Equal(rest, t.trailer()) {
			return t
		}
	}
	t.free()
	return nil
}

// ensureTable reads a table, or else makes and saves it. The file appears whole or not at all,
// so processes may share the folder. It is not synced: one torn by a crash fails its checksum.
func ensureTable(ctx context.Context, dir string, k *kind, seeds int, progress func(done, total int)) (*table, error) {
	if t := readTable(dir, k, seeds); t != nil {
		return t, nil
	}
	name := tableName(k, seeds)
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return nil, err
	}
	removeAbandoned(dir, name)
	temp, err := os.CreateTemp(dir, name+tempMark)
	if err != nil {
		return nil, err
	}
	defer os.Remove(temp.Name())
	t, err := makeTable(ctx, k, seeds, progress)
	if err != nil {
		return nil, errors.Join(err, temp.Close())
	}
	if _, err = temp.Write(t.entries); err == nil {
		_, err = temp.Write(t.trailer())
	}
	if err = errors.Join(err, temp.Close()); err == nil {
		err = os.Rename(temp.Name(), filepath.Join(dir, name))
	}
	if err != nil {
		t.free()
		return nil, err
	}
	return t, nil
}

// removeAbandoned clears away, if it can, the temporary files of builds that were killed.
func removeAbandoned(dir, name string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), name+tempMark) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}
