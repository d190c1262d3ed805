// Package pages checks the structure of a bbolt file without trusting any of it, and finds its free pages.
//
// bbolt follows a file's offsets through a memory map, unchecked, and its own
// Check does so on a goroutine of its own. One wrong byte can then end the
// process with a fault or a loop that no recover catches.
package pages

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"math"
	"os"
	"slices"
)

// ErrOneHeader means that one of the file's two headers is damaged and that all
// the other leads to is sound. The last commit may be lost.
var ErrOneHeader = errors.New("one of its two headers is damaged")

// The layout of version 2 of bbolt's format, which is in the machine's byte order.
const (
	headSize    = 16 // page number, kind, count, overflow
	elementSize = 16
	metaSize    = 64
	bucketSize  = 16 // root page and sequence, before any inline page

	branchPage   = 0x01
	leafPage     = 0x02
	metaPage     = 0x04
	freelistPage = 0x10

	bucketElement = 0x01
	noFreelist    = math.MaxUint64
)

var order = binary.NativeEndian

// page is the bytes of a page and its overflow, at least headSize of them.
type page []byte

func (p page) id() uint64       { return order.Uint64(p) }
func (p page) kind() uint16     { return order.Uint16(p[8:]) }
func (p page) count() uint64    { return uint64(order.Uint16(p[10:])) }
func (p page) overflow() uint64 { return uint64(order.Uint32(p[12:])) }

// meta is one of the two headers: where a commit's tree and free list start.
type meta struct{ root, freelist, pages, commit uint64 }

type checker struct {
	file     io.ReaderAt
	pageSize uint64
	used     []bool
	// buffers holds one page for each level of the tree.
	buffers [maxDepth]page
}

// Check reads every page in use, and reports the first fault. If there is none,
// bbolt can read the whole file safely.
func Check(file io.ReaderAt, size int64, pageSize int) error {
	c := &checker{file: file, pageSize: uint64(pageSize)}
	newest, sound, err := c.headers(size)
	if err != nil {
		return err
	}
	if err := c.tree(newest.root, span{}, 0); err != nil {
		return err
	}
	if _, err := c.freelist(newest.freelist); err != nil {
		return err
	}
	if lost := slices.Index(c.used, false); lost >= 0 && newest.freelist != noFreelist {
		return fmt.Errorf("nothing leads to page %d", lost)
	}
	if sound == 1 {
		return ErrOneHeader
	}
	return nil
}

// Free lists in order the pages that the newest commit does not use, as far as the
// file's end. The file must have passed Check, and no commit may be under way.
func Free(file *os.File, pageSize int) ([]uint64, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	c := &checker{file: file, pageSize: uint64(pageSize)}
	newest, _, err := c.headers(info.Size())
	if err != nil {
		return nil, err
	}
	free, err := c.freelist(newest.freelist)
	for id := newest.pages; id < uint64(info.Size())/c.pageSize; id++ {
		free = append(free, id) // a commit that failed may have written here
	}
	slices.Sort(free)
	return free, err
}

// Zero blanks free pages. It leaves those that are blank already or only list
// page numbers, as every commit frees such a list.
func Zero(file *os.File, pageSize int, free []uint64) (changed bool, err error) {
	p, blank := make(page, pageSize), make(page, pageSize)
	for _, id := range free {
		at := int64(id) * int64(pageSize)
		if _, err = file.ReadAt(p, at); err == nil && !bytes.Equal(p, blank) && (p.id() != id || p.kind() != freelistPage) {
			changed = true
			_, err = file.WriteAt(blank, at)
		}
		if err != nil {
			return changed, err
		}
	}
	return changed, nil
}

// headers gives the header that bbolt would use, and how many of the two are sound.
func (c *checker) headers(size int64) (newest meta, sound int, err error) {
	for id := range uint64(2) {
		m, ok, err := c.meta(id)
		if err != nil {
			return meta{}, 0, err
		}
		if ok {
			if sound++; sound == 1 || m.commit > newest.commit {
				newest = m
			}
		}
	}
	if sound == 0 || newest.pages < 2 {
		return meta{}, 0, errors.New("both of its headers are damaged")
	}
	if newest.pages > uint64(size)/c.pageSize {
		return meta{}, 0, fmt.Errorf("it is cut short, at %d bytes of %d", size, newest.pages*c.pageSize)
	}
	c.used = make([]bool, newest.pages)
	c.used[0], c.used[1] = true, true
	return newest, sound, nil
}

// meta reads a header. One that bbolt would pass over is not ok.
func (c *checker) meta(id uint64) (m meta, ok bool, err error) {
	p := make(page, headSize+metaSize)
	if _, err := c.file.ReadAt(p, int64(id*c.pageSize)); err != nil {
		return meta{}, false, fmt.Errorf("page %d cannot be read: %w", id, err)
	}
	body, sum := p[headSize:], fnv.New64a()
	sum.Write(body[:metaSize-8])
	if sum.Sum64() != order.Uint64(body[metaSize-8:]) {
		return meta{}, false, nil
	}
	if p.id() != id || p.kind() != metaPage {
		return meta{}, false, fmt.Errorf("page %d is not marked as a header", id)
	}
	return meta{order.Uint64(body[16:]), order.Uint64(body[32:]), order.Uint64(body[40:]), order.Uint64(body[48:])}, true, nil
}

// markUsed fails if a page is out of range or already in use.
func (c *checker) markUsed(id uint64) error {
	if id >= uint64(len(c.used)) {
		return fmt.Errorf("page %d is beyond its end", id)
	}
	if c.used[id] {
		return fmt.Errorf("page %d is used twice", id)
	}
	c.used[id] = true
	return nil
}

// read marks a page and its overflow as used, and reads them into the buffer for a level.
func (c *checker) read(id uint64, depth int) (page, error) {
	if err := c.markUsed(id); err != nil {
		return nil, err
	}
	p, err := c.fill(id, 1, depth)
	switch {
	case err != nil:
		return nil, err
	case p.id() != id:
		return nil, fmt.Errorf("page %d has been overwritten", id)
	case p.overflow() == 0:
		return p, nil
	}
	for extra := range p.overflow() {
		if err := c.markUsed(id + 1 + extra); err != nil {
			return nil, err
		}
	}
	return c.fill(id, 1+p.overflow(), depth)
}

func (c *checker) fill(id, pages uint64, depth int) (page, error) {
	size := pages * c.pageSize
	if uint64(len(c.buffers[depth])) < size {
		c.buffers[depth] = make(page, size)
	}
	p := c.buffers[depth][:size]
	if _, err := c.file.ReadAt(p, int64(id*c.pageSize)); err != nil {
		return nil, fmt.Errorf("page %d cannot be read: %w", id, err)
	}
	return p, nil
}

// freelist reads the list of free pages, and marks them as used.
func (c *checker) freelist(id uint64) ([]uint64, error) {
	if id == noFreelist {
		return nil, nil
	}
	p, err := c.read(id, 0)
	if err != nil {
		return nil, err
	}
	count, list := p.count(), p[headSize:]
	if count == math.MaxUint16 { // too many for the head, so the count comes first
		count, list = order.Uint64(list), list[8:]
	}
	if p.kind() != freelistPage || count > uint64(len(list)/8) {
		return nil, fmt.Errorf("page %d is not a list of free pages", id)
	}
	free := make([]uint64, count)
	for i := range free {
		free[i] = order.Uint64(list[8*i:])
		if err := c.markUsed(free[i]); err != nil {
			return nil, err
		}
	}
	return free, nil
}
