package learn

import (
	"cmp"
	"errors"
	"strconv"
	"strings"
	"time"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/request"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/record"
	"mancala/store"
)

const (
	// PasteLasts is how long a pasted record is kept for the buttons of its review.
	PasteLasts = 7 * 24 * time.Hour
	// keptPastes is how many of them one person has at most.
	keptPastes = 5
	// longestRecord bounds the moves that each turn of a page plays again.
	longestRecord = 5000
)

var (
	errTooLarge   = request.Refuse("record.too-large", words.Int("limit", chat.MaxFile>>10))
	errNotFetched = request.Refuse("record.not-fetched")
)

// reviewGiven reviews a record that was pasted or attached, or opens the study board at a position.
func (c *Commands) reviewGiven(r *request.Request) (none request.Response, err error) {
	file := r.Command.File
	given, err := setup.ParseGiven(record.Clean(r.Command.Words), r.Preferences().DefaultRules())
	switch {
	case err != nil:
		return none, err
	case r.From.Kind != chat.Human && (file != nil || given.Record != "" || given.Start != game.Position{}):
		return none, request.ErrMasked
	case file == nil && given.Record == "":
		start := cmp.Or(given.Start, r.Preferences().DefaultRules().Start(game.South))
		return request.Later("explore", c.explore(trail{start: start}, &record.Reading{Game: game.New(start), Format: given.StartFormat})), nil
	case file != nil && file.Size > chat.MaxFile:
		return none, errTooLarge
	}
	return request.Later("review", func(r *request.Request) (request.Response, error) {
		paste := store.Paste{Text: given.Record, Format: string(given.Format)}
		if given.Start != (game.Position{}) {
			paste.Start = button.PackPosition(given.Start)
		}
		if file != nil {
			if paste.Text, err = c.download(file); err != nil {
				return none, err
			}
		}
		return c.openPaste(r, paste)
	}), nil
}

// download gives a file's text.
func (c *Commands) download(file *chat.Attachment) (string, error) {
	data, err := file.Read(c.searching)
	switch {
	case errors.Is(err, chat.ErrFileTooLarge):
		return "", errTooLarge
	case errors.Is(err, chat.ErrNoDownloads):
		return "", request.Refuse("record.no-downloads")
	case err != nil:
		return "", errNotFetched
	}
	text, err := record.Decode(data)
	if err != nil {
		return "", request.Refuse("record.not-text")
	}
	return text, nil
}

// openPaste keeps a text that can be read, and reviews its game or lists its several.
func (c *Commands) openPaste(r *request.Request, paste store.Paste) (none request.Response, err error) {
	id, entries := store.PasteID(r.Now.UnixMilli()), record.Split(paste.Text)
	keep := func(tx *store.Tx) error { return tx.PutPaste(r.Me.ID, id, paste, keptPastes) }
	switch {
	case len(entries) == 0:
		return none, request.Refuse("record.empty")
	case len(entries) > 1:
		return request.Whisper(gamesPage(id, entries, 0)), r.Update(keep)
	}
	s, err := c.pastedGame(r, pasted{id: id}, paste, entries[0])
	if err != nil {
		return none, err
	}
	if s.rounds != nil || s.readings != nil {
		if err := r.Update(keep); err != nil {
			return none, err
		}
	}
	return c.openPasted(s)(r)
}

// openPasted is the job that reviews a game. If that has several readings it asks which, and if no moves it opens the study board.
func (c *Commands) openPasted(s subject) request.Handler {
	if s.readings != nil {
		return func(*request.Request) (request.Response, error) { return request.Whisper(s.readings), nil }
	}
	if s.rounds == nil {
		return c.explore(trail{start: s.game.Start()}, s.read)
	}
	return c.openReview(s)
}

// Pasted is a button on a pasted record: it turns its list of games, picks one, or turns that one's review.
func (c *Commands) Pasted(r *request.Request) (none request.Response, err error) {
	number, format, _ := strings.Cut(r.Data.Arg(0), ".")
	n, err := strconv.ParseInt(number, 36, 64)
	if err != nil {
		return none, request.ErrBadButton
	}
	id := store.PasteID(n)
	paste, err := request.Read(r, func(tx *store.Tx) store.Paste { return tx.Paste(r.Me.ID, id) })
	if err != nil || paste.Text == "" {
		return none, cmp.Or(err, request.Refuse("record.gone"))
	}
	entries := record.Split(paste.Text)
	which, ok := r.Data.Index(1, len(entries))
	switch {
	case !ok:
		return none, request.ErrBadButton
	case r.Data.Verb == button.PastedList:
		return request.Card(gamesPage(id, entries, which)), nil
	}
	s, err := c.pastedGame(r, pasted{id, which, record.Format(format)}, paste, entries[which])
	switch {
	case err != nil:
		return none, err
	case r.Data.Verb == button.PastedPage:
		return c.turnPage(r, s)
	}
	return request.Later("review", c.openPasted(s)), nil
}

// pasted names a game of a pasted record, and how to read it if that was asked.
type pasted struct {
	id     store.PasteID
	which  int
	format record.Format
}

// args starts a button's arguments.
func (at pasted) args() []string {
	return []string{strings.TrimSuffix(strconv.FormatInt(int64(at.id), 36)+"."+string(at.format), "."), strconv.Itoa(at.which)}
}

// pastedGame plays one game of a text. It has no rounds if it has no moves, or several readings.
func (c *Commands) pastedGame(r *request.Request, at pasted, paste store.Paste, entry record.Entry) (subject, error) {
	start, _ := button.UnpackPosition(paste.Start)
	read, err := entry.Read(record.Options{Start: start, Format: cmp.Or(at.format, record.Format(paste.Format))})
	if failed, ok := errors.AsType[*record.Error](err); ok && failed.Fault == record.Ambiguous {
		return subject{readings: readingsPage(at, failed.Others)}, nil
	} else if ok {
		return subject{}, recordRefusal(r.Renderer(), failed)
	}
	if err != nil || read.Game.Plies() > longestRecord {
		return subject{}, cmp.Or(err, request.Refuse("record.too-long"))
	}
	s := subject{
		game: read.Game, read: &read, turn: button.Data{Verb: button.PastedPage, Args: at.args()},
		names: func(p view.Renderer) [2]chat.Line { return taggedNames(p, entry) },
	}
	// A review that is already posted keeps to its reading.
	if read.Others != nil && r.Data.Verb != button.PastedPage {
		return subject{readings: readingsPage(at, append([]record.Reading{read}, read.Others...))}, nil
	}
	if s.game.Plies() == 0 {
		return s, nil
	}
	if s.rounds, err = finishedRounds(s.game, true); err != nil {
		return s, err
	}
	// Every game passes through the usual start, so that one is no sign of the game in play.
	var reached []game.Position
	for _, played := range s.rounds {
		for _, m := range played.moves {
			reached = append(reached, m.After)
		}
	}
	if start := s.game.Start(); start != start.Rules().Start(start.Turn()) {
		reached = append(reached, start)
	}
	return s, r.CheckNotInPlay(reached...)
}
