package store

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"mancala/game/match"
)

// erasuresName is the list of erasures. It lies beside the data file, so that no restore takes it back.
const erasuresName = "erasures.json"

// Erasure is a request to erase a person.
type Erasure struct {
	Player match.PlayerID
	// token is random. A data file holds it once the erasure is complete there, and so does each later backup.
	token string
}

type erasureList struct {
	Salt string `json:"salt"`
	// Tokens has the token of each person's latest erasure, under the salted hash of their ID.
	Tokens map[string]string `json:"erasures"`
}

func (l erasureList) hash(id match.PlayerID) string {
	sum := hmac.New(sha256.New, []byte(l.Salt))
	sum.Write([]byte(id))
	return hex.EncodeToString(sum.Sum(nil)[:16])
}

// HasErasures reports whether anybody has been erased in a data folder.
func HasErasures(dir string) bool { return exists(filepath.Join(dir, erasuresName)) }

func readErasures(dir string) (list erasureList, err error) {
	path := filepath.Join(dir, erasuresName)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return erasureList{rand.Text(), map[string]string{}}, nil
	} else if err != nil {
		return list, err
	}
	if json.Unmarshal(data, &list) != nil || list.Salt == "" || list.Tokens == nil {
		return list, fmt.Errorf("%s is damaged: put back a copy, or move it away, after which a restore may bring erased people back", path)
	}
	return list, nil
}

// BeginErasure puts an erasure on disk. UnfinishedErasures offers it until Tx.FinishErasure has committed.
func (s *Store) BeginErasure(id match.PlayerID) (Erasure, error) {
	s.erasuresMu.Lock()
	defer s.erasuresMu.Unlock()
	list, err := readErasures(s.folder.dir)
	if err != nil {
		return Erasure{}, err
	}
	e := Erasure{id, rand.Text()}
	list.Tokens[list.hash(id)] = e.token
	err = writeAtomically(filepath.Join(s.folder.dir, erasuresName), func(temp *os.File) error {
		_ = temp.Chmod(0o644) // where that works, an erasure run as root does not shut the folder's owner out
		return json.NewEncoder(temp).Encode(list)
	})
	if err != nil {
		return Erasure{}, fmt.Errorf("%w: %w", ErrNotSaved, err)
	}
	return e, nil
}

// UnfinishedErasures lists those that a crash cut short or a restore took back.
// One whose person the file does not hold has no Player, and only needs finishing.
func (s *Store) UnfinishedErasures() (unfinished []Erasure, err error) {
	list, err := readErasures(s.folder.dir)
	if err != nil {
		return nil, err
	}
	err = s.View(func(tx *Tx) error {
		index := map[string]int{}
		for hash, token := range list.Tokens {
			if tx.get(erasedBucket, token) == nil {
				index[hash], unfinished = len(unfinished), append(unfinished, Erasure{token: token})
			}
		}
		if len(unfinished) == 0 {
			return nil
		}
		for id := range tx.People() {
			if i, found := index[list.hash(id)]; found {
				unfinished[i].Player = id
			}
		}
		return nil
	})
	return unfinished, err
}

// FinishErasure deletes all that is the person's own. It fails if a match or a tournament still holds them.
func (t *Tx) FinishErasure(e Erasure) error {
	if err := t.deletePerson(e.Player); err != nil {
		return err
	}
	t.put(erasedBucket, e.token, []byte{1})
	return t.err
}
