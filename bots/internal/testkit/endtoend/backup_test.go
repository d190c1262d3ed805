//go:build unix

package endtoend

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"mancala/store"
)

func TestABackupMadeWhileServingCarriesGamesToAnotherFolder(t *testing.T) {
	t.Parallel()
	h, people := busyHost(t, 6)
	people.audited()
	bot := h.serve()
	people.sow(2)
	backUp := func() string {
		file := filepath.Join(t.TempDir(), "games.db")
		if out, err := h.run("backup", file); err != nil {
			t.Fatalf("backup: %v\n%s", err, out)
		}
		return file
	}
	restored := func(file string) *host {
		other := newHost(t, h.platforms...)
		if out, err := other.run("restore", file); err != nil {
			t.Fatalf("restore: %v\n%s", err, out)
		}
		return other
	}

	var shown []version
	people.each(func(at *session) { shown = append(shown, at.board.version) })
	stop := people.play(pace{perSecond: 500})
	busy := backUp()
	stop()
	restored(busy).inspect(func(tx *store.Tx) error {
		for _, m := range shown {
			if rec, err := tx.Match(m.match); err != nil || rec.Match.Revision() < m.revision {
				t.Errorf("the backup lacks %+v, which was shown before it began: %v", m, err)
			}
		}
		return nil
	})

	people.await("the last boards", (*session).ready)
	quiet := backUp()
	if out, err := h.run("restore", quiet); err == nil || !strings.Contains(out, "stop the bot") {
		t.Errorf("restoring under a running bot gave %v:\n%s", err, out)
	}
	bot.terminate()

	h = restored(quiet)
	bot = h.serve()
	people.sow(2)
	bot.terminate()
	bot.expectNoErrors()
	people.audit(h)
}

// BenchmarkBackup starts and backs up with 100,000 stored games, in turns with the
// last release. Each backup is made during 200 moves a second, as is a spell without one.
func BenchmarkBackup(b *testing.B) {
	last := releases[len(releases)-1]
	last.skipIfMissing(b)
	type side struct {
		name                          string
		binary                        func() (string, error)
		host                          *host
		starts, backups, during, idle []time.Duration
	}
	sides := []*side{{name: "ours", binary: mancalaBinary}, {name: last.commit, binary: last.binary}}
	for _, s := range sides {
		s.host = newHost(b, newPlatform(b, telegram, forLoad)).fill(100_000)
		s.host.env = []string{"MANCALA_LIMITS_REQUESTS_PER_MINUTE=off"}
	}
	// The release passes over the buckets and fields that it does not know.
	db, err := bolt.Open(filepath.Join(sides[1].host.dir, "mancala.db"), 0, nil)
	must(b, err)
	must(b, errors.Join(db.Update(func(tx *bolt.Tx) error {
		return tx.Bucket([]byte("meta")).Put([]byte("format"), []byte{0, 0, 0, byte(last.format)})
	}), db.Close()))

	file := filepath.Join(b.TempDir(), "backup.db")
	for b.Loop() {
		for _, s := range sides {
			_, err := s.binary()
			must(b, err)
			people := newCrowd(b).seat(s.host.platforms[0], 100, betweenPeople...)
			bot := s.host.launch(s.binary, "serve")
			bot.awaitOutput("connected to Telegram")
			s.starts = append(s.starts, time.Since(bot.started))
			people.sow(2)
			longestWait := func(meanwhile func()) time.Duration {
				people.takeWaits()
				stop := people.play(pace{perSecond: 200})
				meanwhile()
				stop()
				people.await("the last boards", (*session).ready)
				return slices.Max(people.takeWaits()).Round(time.Millisecond)
			}
			s.idle = append(s.idle, longestWait(func() { time.Sleep(time.Second) }))
			s.during = append(s.during, longestWait(func() {
				began := time.Now()
				must(b, s.host.command(s.binary, "backup", file).Run())
				s.backups = append(s.backups, time.Since(began))
			}))
			bot.terminate()
			bot.expectNoErrors()
		}
	}
	for _, s := range sides {
		b.Logf("%-8s median start %v and backup %v; longest waits for a board %v during a backup, %v without",
			s.name, percentile(s.starts, 50), percentile(s.backups, 50), s.during, s.idle)
	}
	b.ReportMetric(float64(percentile(sides[0].starts, 50))/float64(percentile(sides[1].starts, 50)), "start/release")
	b.ReportMetric(float64(percentile(sides[0].backups, 50))/float64(percentile(sides[1].backups, 50)), "backup/release")
	b.ReportMetric(0, "ns/op")
}
