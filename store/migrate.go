package store

import (
	"encoding/binary"
	"fmt"
	"log/slog"
	"slices"
	"strings"

	bolt "go.etcd.io/bbolt"

	"mancala/game/match"
)

// migration turns a file of one format into the next, in one transaction.
type migration struct {
	// adds lists the buckets that the new format brings.
	adds []bucket
	// convert, if set, rewrites data once those buckets exist.
	convert func(*Tx) error
}

// migrations[n] leads from format n to format n+1, where format 0 is an empty
// bbolt file. An entry never changes once it has been released.
var migrations = []migration{
	{adds: []bucket{
		metaBucket, liveBucket, archiveBucket, pendingBucket, peopleBucket, settingsBucket, seenBucket,
		ticketIndex, ladderIndex, roomIndex, playerIndex, historyIndex, messageIndex, codeIndex, wakeIndex, endIndex,
	}},
	{adds: []bucket{practiceBucket, pasteBucket, taskBucket, tournamentBucket, tournamentIndex}, convert: reindexForFormat2},
	{adds: []bucket{noPingsIndex, dailyIndex, abortIndex, erasedBucket, presenceBucket}, convert: reindexForFormat3},
}

// formatKey holds the file's format in metaBucket.
const formatKey = "format"

// testHookStep is called between the steps of writing a file, where tests kill the process.
var testHookStep = func() {}

// currentFormat is the format that this release writes.
func currentFormat() int { return len(migrations) }

// formatOf gives a file's format, or 0 if it has no marker.
func formatOf(tx *bolt.Tx) int64 {
	if meta := tx.Bucket([]byte(metaBucket)); meta != nil {
		if marker := meta.Get([]byte(formatKey)); len(marker) == 4 {
			return int64(binary.BigEndian.Uint32(marker))
		}
	}
	return 0
}

// bucketsOf lists the buckets that a file of some format has.
func bucketsOf(format int) (names []bucket) {
	for _, m := range migrations[:format] {
		names = append(names, m.adds...)
	}
	return names
}

// migrate commits each remaining migration together with its marker.
func migrate(db *bolt.DB, from int, log *slog.Logger) error {
	for format := from + 1; format <= currentFormat(); format++ {
		testHookStep()
		err := db.Update(func(tx *bolt.Tx) error {
			defer testHookStep()
			if err := (&Tx{tx: tx, log: log}).run(migrations[format-1].apply); err != nil {
				return err
			}
			return tx.Bucket([]byte(metaBucket)).Put([]byte(formatKey), binary.BigEndian.AppendUint32(nil, uint32(format)))
		})
		if err != nil {
			return fmt.Errorf("writing format %d: %w", format, err)
		}
	}
	testHookStep()
	return nil
}

func (m migration) apply(t *Tx) error {
	for _, name := range m.adds {
		if _, err := t.tx.CreateBucket([]byte(name)); err != nil {
			return err
		}
	}
	if m.convert == nil {
		return nil
	}
	return m.convert(t)
}

// reindexForFormat2 ranks provisional ratings last, and lists ended games under their rooms.
func reindexForFormat2(t *Tx) error {
	t.delete(ladderIndex, slices.Collect(t.keys(ladderIndex, ""))...)
	var current []entry
	for key := range t.keys(peopleBucket, "") {
		current = append(current, entriesIn(ladderIndex, t.Profile(match.PlayerID(key)).entries())...)
	}
	for r := range t.matches(archiveBucket, "") {
		current = append(current, entriesIn(historyIndex, r.entries())...)
	}
	return t.addSorted(current)
}

// reindexForFormat3 lists by handle those who have turned pings off, finished tournaments under their rooms, and ended games under their tournaments.
func reindexForFormat3(t *Tx) error {
	var current []entry
	for key := range t.keys(peopleBucket, "") {
		current = append(current, entriesIn(noPingsIndex, t.Profile(match.PlayerID(key)).entries())...)
	}
	past := t.Tournaments(t.tournamentIDs(byEnd))
	for _, found := range past {
		current = append(current, found.entries()...)
	}
	if past != nil || t.tournamentIDs(byRoom) != nil {
		for r := range t.matches(archiveBucket, "") {
			current = append(current, entriesIn(tournamentIndex, r.entries())...)
		}
	}
	return t.addSorted(current)
}

// addSorted adds many entries. bbolt splits no page before the commit, so keys out of order would each shift all the others.
func (t *Tx) addSorted(entries []entry) error {
	slices.SortFunc(entries, func(a, b entry) int { return strings.Compare(a.key, b.key) })
	t.reindex(nil, entries)
	return t.err
}

// entriesIn keeps a migration to its own index, since a later one's may not exist yet.
func entriesIn(index bucket, entries []entry) []entry {
	return slices.DeleteFunc(entries, func(e entry) bool { return e.index != index })
}
