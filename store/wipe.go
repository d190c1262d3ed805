package store

import (
	"errors"
	"slices"
	"time"

	bolt "go.etcd.io/bbolt"

	"mancala/store/internal/pages"
)

// While writes wait, Wipe reads free pages in batches, until it has overwritten some or held them up this long.
const (
	wipeBatch = 256
	wipeHold  = 10 * time.Millisecond
)

// Wipe overwrites the file's free pages, so that nothing deleted before the call
// can be read from it. bbolt builds each page in use afresh from live keys and
// values, so the free ones are all that can hold the rest. Play goes on
// meanwhile, and a crash does no harm, as no page in use is touched.
func (s *Store) Wipe() error {
	s.copying.Lock()
	defer s.copying.Unlock()
	for next, done := uint64(0), false; !done; {
		// The transaction keeps the pages free, and its commit syncs them and replaces the header that led to them.
		err := s.db.Update(func(*bolt.Tx) error {
			s.reading.Lock()   // waits for the readers of earlier commits, whose pages these may be
			s.reading.Unlock() //nolint:staticcheck // later readers cannot reach them
			free, err := pages.Free(s.file, s.pageSize)
			if err != nil {
				return err
			}
			first, _ := slices.BinarySearch(free, next)
			began := time.Now()
			for batch := range slices.Chunk(free[first:], wipeBatch) {
				next = batch[len(batch)-1] + 1
				if changed, err := pages.Zero(s.file, s.pageSize, batch); changed || err != nil {
					return err
				}
				if time.Since(began) > wipeHold {
					return errUnchanged
				}
			}
			done = true
			return errUnchanged
		})
		if err != nil && !errors.Is(err, errUnchanged) {
			return err
		}
	}
	return nil
}
