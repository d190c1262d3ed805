package store

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/fxamacker/cbor/v2"
	bolt "go.etcd.io/bbolt"

	"mancala/game"
	"mancala/game/match"
	"mancala/game/tournament"
)

// playedFolder makes a data folder with the file that a release's binary wrote in
// play. TestWriteFixture in bots/internal/testkit/endtoend makes that again.
func playedFolder(t *testing.T, format int) (dir string, file []byte) {
	unpacker, err := gzip.NewReader(bytes.NewReader(contents(t, filepath.Join("testdata", fmt.Sprintf("played-%d.db.gz", format)))))
	must(t, err)
	file, err = io.ReadAll(unpacker)
	must(t, err)
	dir = t.TempDir()
	must(t, os.WriteFile(fileIn(dir), file, 0o600))
	return dir, file
}

// rawContents reads every key and value of a file, without the store.
func rawContents(t *testing.T, path string) map[bucket]map[string][]byte {
	db, err := bolt.Open(path, 0, &bolt.Options{ReadOnly: true})
	must(t, err)
	defer db.Close()
	all := map[bucket]map[string][]byte{}
	must(t, db.View(func(tx *bolt.Tx) error {
		return tx.ForEach(func(name []byte, b *bolt.Bucket) error {
			all[bucket(name)] = map[string][]byte{}
			return b.ForEach(func(key, value []byte) error {
				all[bucket(name)][string(key)] = slices.Clone(value)
				return nil
			})
		})
	}))
	return all
}

// expectSameValues compares CBOR that a release wrote with values as they now read.
func expectSameValues(t *testing.T, sealed []byte, values ...any) {
	t.Helper()
	old := sealed[:len(sealed)-5]
	for _, value := range values {
		current, err := cbor.Marshal(value)
		must(t, err)
		if m, ok := value.(*match.Match); ok {
			current, err = m.MarshalBinary()
			must(t, err)
		}
		var was, is any
		old, err = cbor.UnmarshalFirst(old, &was)
		must(t, err)
		must(t, cbor.Unmarshal(current, &is))
		if !reflect.DeepEqual(pruned(was), pruned(is)) {
			t.Errorf("%v now reads as %v", was, is)
		}
	}
}

// expectPlayedFile checks that a folder opens with all that the played file held. It names the kinds of record found.
func expectPlayedFile(t *testing.T, dir string, format int) (kinds map[string]bool) {
	original, _ := playedFolder(t, format)
	old, kinds := rawContents(t, fileIn(original)), map[string]bool{}
	s := open(t, dir)
	defer s.Close()
	view(t, s, func(tx *Tx) {
		for _, name := range []bucket{liveBucket, archiveBucket} {
			for key, sealed := range old[name] {
				r, err := tx.Match(idOf(key))
				must(t, err)
				m, platform := r.Match, r.Boards[0].Place.Platform
				lengthEnd := digestSize + 1 + slices.IndexFunc(sealed[digestSize:], func(b byte) bool { return b < 0x80 })
				expectSameValues(t, sealed[lengthEnd:], m, r)
				for _, e := range r.entries() {
					expect(t, fmt.Sprint("match ", m.ID(), " is in ", e.index), tx.get(e.index, e.key) != nil, true)
				}
				kinds[fmt.Sprint(platform, m.Phase(), r.Code != "")] = true
				kinds[fmt.Sprint(platform, m.Phase(), m.Rules().Variant(), m.AgainstCPU())] = true
			}
		}
		for id, sealed := range old[peopleBucket] {
			p := tx.Profile(match.PlayerID(id))
			expectSameValues(t, sealed, p)
			if holder, err := tx.ProfileByTicket(p.Ticket); err == nil && holder.ID == p.ID {
				kinds["ticket"] = true
			}
			kinds["streak"] = kinds["streak"] || p.Puzzles.Streak > 0
			for _, space := range p.Spaces {
				kinds["rating"] = true
				expect(t, id+" is ranked", slices.ContainsFunc(tx.Top(space, game.Kalah, 9, neverLapsed), func(q Profile) bool { return q.ID == p.ID }), true)
			}
		}
		for space, sealed := range old[settingsBucket] {
			expectSameValues(t, sealed, tx.Settings(SpaceID(space)))
		}
		for key, sealed := range old[tournamentBucket] {
			found, err := tx.Tournament(TournamentID(idOf(key)))
			must(t, err)
			expectSameValues(t, sealed, found)
			finished := found.State.Phase() == tournament.Finished
			expect(t, "a tournament is among the past", slices.Contains(tx.FinishedIn(found.Card.Place.Room), found.ID), finished)
			expect(t, "a finished tournament has games", !finished || len(slices.Collect(tx.GamesOf(found.ID))) > 0, true)
			for _, row := range found.State.Champions() {
				expect(t, "a champion holds the title", row.WonByPlay && tx.Profile(row.Player.ID).Titles > 0, true)
				kinds["champion"] = true
			}
			kinds[fmt.Sprint(found.Card.Place.Platform, " tournament ", found.State.Phase())] = true
		}
		for key, sealed := range old[pasteBucket] {
			expectSameValues(t, sealed, load[Paste](tx, pasteBucket, key))
		}
		for key, sealed := range old[practiceBucket] {
			expectSameValues(t, sealed, load[Practice](tx, practiceBucket, key))
		}
		for key, sealed := range old[taskBucket] {
			expectSameValues(t, sealed, load[Task](tx, taskBucket, key))
		}
		expectSameValues(t, old[metaBucket]["uptime"], tx.Uptimes())
		expect(t, "pending", len(tx.Pending()), len(old[pendingBucket]))
		expect(t, "seen", len(slices.Collect(tx.keysUntil(seenBucket, "", time.Date(3000, 1, 1, 0, 0, 0, 0, time.UTC)))), len(old[seenBucket]))
	})
	for name, keys := range old {
		kinds[string(name)] = len(keys) > 0
	}
	return kinds
}

func TestEveryKindOfRecordSurvivesTheUpgrade(t *testing.T) {
	for _, format := range []int{1, 2} {
		t.Run(fmt.Sprint("format ", format), func(t *testing.T) { expectEveryKind(t, format) })
	}
}

func expectEveryKind(t *testing.T, format int) {
	dir, _ := playedFolder(t, format)
	kinds := expectPlayedFile(t, dir, format)
	want := []string{"ticket", "streak", "rating"}
	for _, name := range bucketsOf(format) {
		want = append(want, string(name))
	}
	for _, platform := range []PlatformID{"discord", "telegram"} {
		want = append(want, fmt.Sprint(platform, match.Challenged, true)) // an invite
		for _, stage := range []match.Phase{match.Challenged, match.Paused, match.Ended} {
			want = append(want, fmt.Sprint(platform, stage, false))
		}
		for _, phase := range []tournament.Phase{tournament.SignUp, tournament.Running, tournament.Finished} {
			if format >= 2 {
				want = append(want, fmt.Sprint(platform, " tournament ", phase), "champion")
			}
		}
		for variant := range game.Toguz + 1 { // the games that every release has
			want = append(want, fmt.Sprint(platform, match.Playing, variant, true), fmt.Sprint(platform, match.Playing, variant, false))
		}
	}
	for _, kind := range want {
		expect(t, "the file holds "+kind, kinds[kind], true)
	}
}
