package store

import (
	"encoding"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fxamacker/cbor/v2"

	"mancala/game"
	"mancala/game/match"
	"mancala/game/tournament"
)

var writeFixture = flag.Bool("write-fixture", false, "write testdata/format-N.db for this format; never once it has been released")

// filled gives a value in which every field is set, so that a new field is in the fixture unasked.
func filled[T any]() (value T) {
	fill(reflect.ValueOf(&value).Elem(), "x")
	return value
}

func fill(v reflect.Value, name string) {
	switch kind := v.Kind(); {
	case kind == reflect.Struct:
		for field, value := range v.Fields() {
			fill(value, field.Name)
		}
	case kind == reflect.Slice || kind == reflect.Array:
		if kind == reflect.Slice {
			v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		}
		for i := range v.Len() {
			fill(v.Index(i), name)
		}
	case kind == reflect.Map:
		key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		fill(key, game.Kalah.String())
		fill(value, name)
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(key, value)
	case kind == reflect.Pointer && !v.Type().Implements(reflect.TypeFor[encoding.BinaryMarshaler]()):
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem(), name)
	case kind == reflect.String:
		v.SetString(name)
	case kind == reflect.Bool:
		v.SetBool(true)
	case v.CanInt():
		v.SetInt(int64(len(name)))
	case v.CanUint():
		v.SetUint(uint64(len(name)))
	case v.CanFloat():
		v.SetFloat(float64(len(name)) + 0.5)
	}
}

// sampleGames has a game of every kind, and between them every stored field of a match.
func sampleGames(t testing.TB) []*SavedMatch {
	var records []*SavedMatch
	add := func(rules game.Rules, opponent match.Player, plies int) *match.Match {
		r := filled[SavedMatch]()
		r.Match = match.New(match.ID(len(records)+1), match.Terms{
			Start: rules.Start(game.North), Challenger: ann, Opponent: opponent,
			Clock: 3 * day, Rated: true, Tossed: true, Lifetime: day,
		}, noon)
		if opponent == bob {
			must(t, r.Match.Accept(bob, noon))
		}
		for r.Match.Plies() < plies && r.Match.Phase() == match.Playing {
			p := r.Match.Position()
			_, err := r.Match.Move(p.Turn(), p.Legal()[0], noon)
			must(t, err)
		}
		records = append(records, &r)
		return r.Match
	}
	for variant := range game.Toguz + 1 { // the games that every fixture has
		add(variant.Rules(), bob, 6)
	}
	kalah := game.Kalah.Rules()
	add(kalah, match.Player{Handle: "bobby"}, 0)
	add(game.AliGuli.Rules(), bob, 1000) // between rounds
	add(kalah, bob, 1000)                // played out
	must(t, add(kalah, bob, 4).Resign(game.South, noon))
	must(t, add(kalah, bob, 4).OfferDraw(game.North, noon))
	must(t, add(kalah, match.Player{CPU: "easy"}, 6).Undo(game.South, noon))
	expect(t, "alarm", add(kalah, bob, 4).FireAlarm(noon.Add(time.Hour)), match.Nudge)
	return records
}

// sampleTournament is a Swiss with a game in play, a bye and a player who has left.
func sampleTournament(t testing.TB) *Tournament {
	state, err := tournament.New(tournament.Terms{Format: tournament.Swiss, Games: 2, Stages: 3})
	must(t, err)
	cat, dan := match.Player{ID: "cat", Name: "Cat"}, match.Player{ID: "dan", Name: "Dan"}
	must(t, errors.Join(state.Join(ann, 1700), state.Join(bob, 1600), state.Join(cat, 1500), state.Start(), state.Join(dan, 1400), state.Leave(dan.ID)))
	must(t, state.Attach(state.Due()[0], 1))
	stored := filled[Tournament]()
	stored.State = state
	return &stored
}

func sampleFile(t *testing.T) string {
	dir := t.TempDir()
	s := open(t, dir)
	records := sampleGames(t)
	must(t, s.Update(func(tx *Tx) (err error) {
		for _, r := range records {
			err = errors.Join(err, tx.PutMatch(r))
		}
		return errors.Join(err,
			tx.MarkPending(1, 7),
			tx.MarkSeen("event", noon),
			tx.PutProfile(filled[Profile]()),
			tx.PutSettings("Space", filled[Settings]()),
			tx.PutPractice(ann.ID, "Room", filled[Practice]()),
			tx.PutPaste(ann.ID, 1, filled[Paste](), 1),
			tx.PutTask(filled[Task]()),
			tx.PutTournament(sampleTournament(t)),
			tx.PutPresence("Space", filled[Presence]()),
			tx.FinishErasure(Erasure{token: "Token"}),
			tx.PutUptimes(filled[map[PlatformID]Uptime]()),
		)
	}))
	must(t, s.Close())
	return dir
}

// pruned drops the zero-valued fields from decoded JSON or CBOR, so that a field
// added since a fixture was written does not show. It gives nil for a zero value.
func pruned(value any) any {
	switch v := reflect.ValueOf(value); {
	case v.Kind() == reflect.Map:
		fields := map[string]any{}
		for key, field := range v.Seq2() {
			if kept := pruned(field.Interface()); kept != nil {
				fields[fmt.Sprint(key)] = kept
			}
		}
		if len(fields) > 0 {
			return fields
		}
	case v.Kind() == reflect.Slice:
		var items []any
		for _, item := range v.Seq2() {
			items = append(items, pruned(item.Interface()))
		}
		if slices.ContainsFunc(items, func(item any) bool { return item != nil }) {
			return items
		}
	case v.IsValid() && !v.IsZero():
		return value
	}
	return nil
}

// listing writes out all that can be read from a sample file, by every way in.
func listing(t *testing.T, dir string) string {
	var text strings.Builder
	line := func(name string, values ...any) {
		data, err := json.Marshal(values)
		must(t, err)
		var plain any
		must(t, json.Unmarshal(data, &plain))
		if plain = pruned(plain); plain != nil {
			data, err = json.Marshal(plain)
			must(t, err)
			fmt.Fprintf(&text, "%s %s\n", name, data)
		}
	}
	counts, err := Inspect(dir)
	must(t, err)
	line("counts", counts.Live, counts.Ended, counts.People, counts.Damaged)
	view(t, open(t, dir), func(tx *Tx) {
		for id := range match.ID(counts.Live + counts.Ended) {
			r, err := tx.Match(id + 1)
			must(t, err)
			played, err := r.Match.MarshalBinary()
			must(t, err)
			var state any
			must(t, cbor.Unmarshal(played, &state))
			line("game", pruned(state), r, r.Match.Position().String())
		}
		line("lists", ids(tx.MatchesIn("Room")), ids(tx.MatchesOf(bob.ID)), ids(tx.ChallengesTo("bobby")), ids(tx.History(bob.ID)))
		line("found", idOrZero(tx.MatchAt("Room", "Message")), idOrZero(tx.MatchByCode("Code")), tx.Due(noon, 99), tx.Pending(), tx.Seen("event", noon))
		holder, err := tx.ProfileByTicket("Ticket")
		must(t, err)
		line("people", holder, top(tx, "Spaces", 9))
		line("settings", tx.Settings("Space"))
		line("presence", tx.Presences(), tx.get(erasedBucket, "Token"))
		line("uptimes", tx.Uptimes())
		line("practice", tx.Practice(ann.ID, "Room"))
		line("paste", tx.Paste(ann.ID, 1))
		line("tasks", tx.Tasks())
		for _, id := range tx.TournamentsOf(bob.ID) {
			stored, err := tx.Tournament(id)
			must(t, err)
			line("tournament", stored, stored.State.Terms(), stored.State.Standings(), stored.State.Pairings(1), tx.DueTournaments(noon))
		}
	})
	return text.String()
}

func TestTheSampleFillsEveryBucket(t *testing.T) {
	view(t, open(t, sampleFile(t)), func(tx *Tx) {
		for _, name := range bucketsOf(currentFormat()) {
			if atMost(1, tx.keys(name, "")) == nil {
				t.Errorf("sampleFile puts nothing in %q", name)
			}
		}
	})
}

func TestEveryReleasedFormatOpensWhole(t *testing.T) {
	if *writeFixture {
		sample, stem := sampleFile(t), filepath.Join("testdata", fmt.Sprint("format-", currentFormat()))
		_, err := Backup(sample, stem+".db", func(w io.Writer) error { return Copy(sample, w) })
		must(t, errors.Join(err, os.WriteFile(stem+".txt", []byte(listing(t, sample)), 0o644)))
	}
	fixtures, err := filepath.Glob(filepath.Join("testdata", "format-*.db"))
	if len(fixtures) == 0 {
		t.Fatal("no fixtures", err)
	}
	for _, fixture := range fixtures {
		dir := t.TempDir()
		must(t, os.WriteFile(fileIn(dir), contents(t, fixture), 0o600))
		want := strings.ReplaceAll(string(contents(t, strings.TrimSuffix(fixture, ".db")+".txt")), "\r", "")
		if got := listing(t, dir); got != want {
			t.Errorf("%s reads as\n%s\nwant\n%s", fixture, got, want)
		}
	}
}
