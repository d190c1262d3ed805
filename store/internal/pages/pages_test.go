package pages

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	bolt "go.etcd.io/bbolt"
)

// Small pages make deep trees, overflows and long free lists out of little data.
const smallPage = 512

func open(t *testing.T) *bolt.DB {
	db, err := bolt.Open(filepath.Join(t.TempDir(), "db"), 0o600, &bolt.Options{PageSize: smallPage, NoSync: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return db
}

// change commits, checks the file, and gives its bytes.
func change(t *testing.T, db *bolt.DB, write func(*bolt.Bucket) error) []byte {
	t.Helper()
	failed := db.Update(func(tx *bolt.Tx) error {
		b, err := tx.CreateBucketIfNotExists([]byte("games"))
		return errors.Join(err, write(b))
	})
	data, err := os.ReadFile(db.Path())
	if err := errors.Join(failed, err, check(data)); err != nil {
		t.Fatal(err)
	}
	return data
}

func check(data []byte) error { return Check(bytes.NewReader(data), int64(len(data)), smallPage) }

func TestAllThatBboltWritesPasses(t *testing.T) {
	db, random := open(t), rand.New(rand.NewPCG(3, 4))
	for commit := range 60 {
		change(t, db, func(b *bolt.Bucket) (err error) {
			for range 100 {
				key := fmt.Append(nil, random.IntN(400))
				if commit%30 >= 10 { // long enough to empty most of the tree
					err = errors.Join(err, b.Delete(key))
				} else {
					err = errors.Join(err, b.Put(key, make([]byte, random.IntN(3)*random.IntN(smallPage))))
				}
			}
			return err
		})
	}
}

func TestAFreeListTooLongForItsHeadPasses(t *testing.T) {
	db := open(t)
	change(t, db, func(b *bolt.Bucket) error { return b.Put([]byte("big"), make([]byte, (math.MaxUint16+1)*smallPage)) })
	change(t, db, func(b *bolt.Bucket) error { return b.Delete([]byte("big")) })
}

// These are the faults on which bbolt's own check runs out of stack or memory, or reads outside the file.
func TestWildOffsetsAreCaught(t *testing.T) {
	db := open(t)
	sound := change(t, db, func(b *bolt.Bucket) (err error) {
		for key := range 40 {
			err = errors.Join(err, b.Put(fmt.Append(nil, key), make([]byte, 40)))
		}
		return err
	})
	branch := 0
	for page(sound[branch:]).kind() != branchPage {
		branch += smallPage
	}
	for want, damage := range map[string]func(page){
		"is used twice":         func(p page) { order.PutUint64(p[headSize+8:], p.id()) },
		"is beyond its end":     func(p page) { order.PutUint64(p[headSize+8:], math.MaxUint32) },
		"points outside itself": func(p page) { order.PutUint32(p[headSize:], math.MaxUint32) },
		"nothing leads to":      func(p page) { order.PutUint16(p[10:], uint16(p.count()-1)) },
		"page ":                 func(p page) { order.PutUint32(p[12:], math.MaxUint32) },
	} {
		data := bytes.Clone(sound)
		damage(data[branch:])
		if err := check(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
