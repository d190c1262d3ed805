package store

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
	"time"

	"mancala/game/match"
)

// locate finds a record's bytes, and the bucket that holds them.
func (t *Tx) locate(id match.ID) ([]byte, bucket) {
	if data := t.get(liveBucket, number(id)); data != nil {
		return data, liveBucket
	}
	return t.get(archiveBucket, number(id)), archiveBucket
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
		t.removeMatch(id)
		t.reindex(nil, entries)
	}
	home := liveBucket
	if r.Match.Phase() == match.Ended {
		home = archiveBucket
	}
	t.put(home, number(id), data)
	return t.err
}

// removeMatch removes a record and, if it can be read, its index entries.
func (t *Tx) removeMatch(id match.ID) {
	_, home := t.locate(id)
	if old, err := t.decode(id); err == nil {
		t.reindex(old.entries(), nil)
	}
	t.delete(home, number(id))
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
	return idsOf[match.ID](t.keys(messageIndex, string(platform)+":"))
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

// Due lists up to limit readable matches whose Wake has come, the earliest first.
func (t *Tx) Due(now time.Time, limit int) []match.ID {
	return t.readable(t.keysUntil(wakeIndex, "", now), limit)
}

// DueAfter lists up to limit readable matches whose Wake is later than a moment.
func (t *Tx) DueAfter(moment time.Time, limit int) []match.ID {
	return t.readable(t.keysFrom(wakeIndex, "", after(moment)), limit)
}

func (t *Tx) readable(keys iter.Seq[string], limit int) (ids []match.ID) {
	for key := range keys {
		if len(ids) == limit {
			break
		}
		if _, err := t.decode(idOf(key)); err == nil {
			ids = append(ids, idOf(key))
		}
	}
	return ids
}

// DeleteEnded deletes up to limit matches that had ended by a moment, and counts them.
func (t *Tx) DeleteEnded(by time.Time, limit int) (int, error) {
	old := atMost(limit, t.keysUntil(endIndex, "", by))
	for _, key := range old {
		t.removeMatch(idOf(key))
		t.delete(pendingBucket, number(idOf(key)))
	}
	t.delete(endIndex, old...)
	return len(old), t.err
}

// MarkPending notes that an edition has yet to be shown, or that the CPU has yet to answer it.
func (t *Tx) MarkPending(id match.ID, edition Edition) error {
	t.put(pendingBucket, number(id), []byte(number(edition)))
	return t.err
}

// MarkShown undoes MarkPending, unless a later edition is pending by now.
func (t *Tx) MarkShown(id match.ID, edition Edition) error {
	if string(t.get(pendingBucket, number(id))) <= number(edition) {
		t.delete(pendingBucket, number(id))
	}
	return t.err
}

// IsPending reports whether a match was marked pending and not yet shown.
func (t *Tx) IsPending(id match.ID) bool { return t.get(pendingBucket, number(id)) != nil }

// Pending lists the matches that were marked pending and not yet shown.
func (t *Tx) Pending() []match.ID { return idsOf[match.ID](t.keys(pendingBucket, "")) }
