package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"iter"
	"time"

	"mancala/game/match"
)

func matchKey(id match.ID) []byte { return []byte(number(uint64(id))) }

// idOf reads the match that ends an index key.
func idOf(key []byte) match.ID {
	if len(key) < 8 {
		return 0
	}
	return match.ID(binary.BigEndian.Uint64(key[len(key)-8:]))
}

// locate finds a record's bytes, and the bucket that holds them.
func (t *Tx) locate(id match.ID) ([]byte, bucket) {
	if data := t.bucket(liveBucket).Get(matchKey(id)); data != nil {
		return data, liveBucket
	}
	return t.bucket(archiveBucket).Get(matchKey(id)), archiveBucket
}

// Match reads a record. It fails with ErrMissing or ErrDamaged.
func (t *Tx) Match(id match.ID) (*SavedMatch, error) {
	r, err := t.decode(id)
	if errors.Is(err, ErrDamaged) {
		t.log.Error("passing over a damaged game", "match", id, "error", err)
	}
	return r, err
}

// decode also checks the key, which the checksum does not cover.
func (t *Tx) decode(id match.ID) (*SavedMatch, error) {
	data, _ := t.locate(id)
	r, err := decodeMatch(data)
	if err == nil && r.Match.ID() != id {
		return nil, fmt.Errorf("%w: it holds match %d", ErrDamaged, r.Match.ID())
	}
	return r, err
}

// PutMatch writes a record and its index entries.
func (t *Tx) PutMatch(r *SavedMatch) error {
	id, entries := r.Match.ID(), r.entries()
	data, err := r.encode(entries)
	if err != nil {
		return err
	}
	if old, _ := t.locate(id); !bytes.HasPrefix(old, data[:digestSize]) {
		if err := t.removeMatch(id); err != nil {
			return err
		}
		if err := t.reindex(nil, entries); err != nil {
			return err
		}
	}
	home := liveBucket
	if r.Match.Phase() == match.Ended {
		home = archiveBucket
	}
	return t.bucket(home).Put(matchKey(id), data)
}

// removeMatch removes a record and, if it can be read, its index entries.
func (t *Tx) removeMatch(id match.ID) error {
	_, home := t.locate(id)
	if old, err := t.decode(id); err == nil {
		if err := t.reindex(old.entries(), nil); err != nil {
			return err
		}
	}
	return t.bucket(home).Delete(matchKey(id))
}

// matches reads the records that an index lists under a prefix.
func (t *Tx) matches(index bucket, prefix string) iter.Seq[*SavedMatch] {
	return func(yield func(*SavedMatch) bool) {
		for key := range t.keys(index, prefix) {
			if r, err := t.Match(idOf(key)); err == nil && !yield(r) {
				return
			}
		}
	}
}

func (t *Tx) first(index bucket, prefix string) (*SavedMatch, error) {
	for r := range t.matches(index, prefix) {
		return r, nil
	}
	return nil, ErrMissing
}

// MatchesIn walks a room's challenges and unfinished games, oldest first. As with
// every walk, nothing may be written until it is over.
func (t *Tx) MatchesIn(room RoomID) iter.Seq[*SavedMatch] { return t.matches(roomIndex, prefix(room)) }

// MatchesFrom walks the unfinished games whose Home is a room.
func (t *Tx) MatchesFrom(room RoomID) iter.Seq[*SavedMatch] {
	return t.matches(roomIndex, roomPrefix(room))
}

// MatchesOf walks a person's challenges, made and received, and unfinished games, oldest first.
func (t *Tx) MatchesOf(player match.PlayerID) iter.Seq[*SavedMatch] {
	return t.matches(playerIndex, prefix(player))
}

// ChallengesTo walks the challenges that name someone by handle alone.
func (t *Tx) ChallengesTo(handle string) iter.Seq[*SavedMatch] {
	return t.matches(playerIndex, handlePrefix(handle))
}

// History walks a person's ended matches, newest first.
func (t *Tx) History(player match.PlayerID) iter.Seq[*SavedMatch] {
	return t.matches(historyIndex, prefix(player))
}

// LastEndedIn finds the game that ended last in a server's or group's room, or fails with ErrMissing.
func (t *Tx) LastEndedIn(room RoomID) (*SavedMatch, error) {
	return t.first(historyIndex, roomPrefix(room))
}

// PostedOn lists the matches, live or ended, that have a message in a room whose ID starts with a platform's name.
func (t *Tx) PostedOn(platform PlatformID) []match.ID {
	var ids []match.ID
	for key := range t.keys(messageIndex, string(platform)+":") {
		ids = append(ids, idOf(key))
	}
	return ids
}

// MatchAt finds the match that a message shows, or fails with ErrMissing.
func (t *Tx) MatchAt(room RoomID, message MessageID) (*SavedMatch, error) {
	return t.first(messageIndex, prefix(room)+prefix(message))
}

// MatchByCode finds the match that a code was made for, or fails with ErrMissing.
func (t *Tx) MatchByCode(code Code) (*SavedMatch, error) { return t.first(codeIndex, prefix(code)) }

// WaitingIn walks the challenges in a pool, oldest first.
func (t *Tx) WaitingIn(pool Pool) iter.Seq[*SavedMatch] {
	return t.matches(codeIndex, poolPrefix(pool))
}

// keysUntil lists up to limit keys of an index by time, as far as a moment. wanted may be nil, for all.
func (t *Tx) keysUntil(index bucket, moment time.Time, limit int, wanted func(key []byte) bool) []entry {
	var found []entry
	last := number(uint64(moment.UnixMilli()) + 1)
	for key := range t.keys(index, "") {
		if len(found) == limit || string(key) >= last {
			break
		}
		if wanted == nil || wanted(key) {
			found = append(found, entry{index, string(key)})
		}
	}
	return found
}

// Due lists up to limit readable matches whose Wake has come, the earliest first.
func (t *Tx) Due(now time.Time, limit int) []match.ID {
	readable := func(key []byte) bool {
		_, err := t.decode(idOf(key))
		return err == nil
	}
	var due []match.ID
	for _, e := range t.keysUntil(wakeIndex, now, limit, readable) {
		due = append(due, idOf([]byte(e.key)))
	}
	return due
}

// DueAfter lists up to limit matches whose Wake is later than a moment.
func (t *Tx) DueAfter(moment time.Time, limit int) (ids []match.ID) {
	cursor := t.bucket(wakeIndex).Cursor()
	for key, _ := cursor.Seek([]byte(number(uint64(moment.UnixMilli()) + 1))); key != nil && len(ids) < limit; key, _ = cursor.Next() {
		if _, err := t.decode(idOf(key)); err == nil {
			ids = append(ids, idOf(key))
		}
	}
	return ids
}

// DeleteEnded deletes up to limit matches that had ended by a moment, and counts them.
func (t *Tx) DeleteEnded(by time.Time, limit int) (int, error) {
	old := t.keysUntil(endIndex, by, limit, nil)
	for _, e := range old {
		id := idOf([]byte(e.key))
		if err := errors.Join(t.removeMatch(id), t.bucket(pendingBucket).Delete(matchKey(id))); err != nil {
			return 0, err
		}
	}
	return len(old), t.reindex(old, nil)
}

// MarkPending notes that an edition has yet to be shown, or that the CPU has yet to answer it.
func (t *Tx) MarkPending(id match.ID, edition Edition) error {
	return t.bucket(pendingBucket).Put(matchKey(id), []byte(number(uint64(edition))))
}

// MarkShown undoes MarkPending, unless a later edition is pending by now.
func (t *Tx) MarkShown(id match.ID, edition Edition) error {
	pending := t.bucket(pendingBucket)
	if string(pending.Get(matchKey(id))) > number(uint64(edition)) {
		return nil
	}
	return pending.Delete(matchKey(id))
}

// IsPending reports whether a match was marked pending and not yet shown.
func (t *Tx) IsPending(id match.ID) bool { return t.bucket(pendingBucket).Get(matchKey(id)) != nil }

// Pending lists the matches that were marked pending and not yet shown.
func (t *Tx) Pending() []match.ID {
	var ids []match.ID
	for key := range t.keys(pendingBucket, "") {
		ids = append(ids, idOf(key))
	}
	return ids
}
