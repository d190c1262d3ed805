package play

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/matches"
	"mancala/bots/internal/request"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
	"mancala/game/record"
	"mancala/store"
)

// The most messages that a replay in words may take: fewer where others must scroll past them.
const (
	sharedPages  = 2
	privatePages = 20
)

// maxAnimationWait is how long a replay waits behind others before it is given in words.
const maxAnimationWait = 4 * time.Minute

var playedGame = request.Filter{Suits: (*match.Match).Live, Ended: true, Watching: true}

// Replay shows the last turn or, after the end, the whole game: animated where a file can be sent and seen.
func (c *Commands) Replay(r *request.Request) (none request.Response, err error) {
	rec, err := r.FindMatch(playedGame)
	if err != nil {
		return none, err
	}
	m := rec.Match
	if m.Plies() == 0 {
		return none, request.Refuse("refusal.no-moves")
	}
	// The board of a game in play comes down below the replay, unless that is hidden from its players.
	_, seated := m.SeatOf(r.Me.ID)
	buries := m.Live() && (seated || !r.Place.Can.Has(chat.CanWhisper))
	return request.Later("replay", func(r *request.Request) (request.Response, error) {
		if err := c.sendReplay(r, rec); err != nil || !buries || !r.HasSendBudget() {
			return request.Response{}, err
		}
		return request.Repost(m.ID()), c.matches.With(m.ID(), func(d *matches.Draft) error { return r.Commit(d) })
	}), nil
}

func (c *Commands) sendReplay(r *request.Request, rec *store.SavedMatch) error {
	r.Acknowledge(chat.Receipt{})
	whole, most := rec.Match.Phase() == match.Ended, sharedPages
	if r.Place.Direct {
		most = privatePages
	}
	// The moves of a long game are large, so a replay that waits holds only the match.
	load := sync.OnceValues(func() ([]game.Move, error) { return toReplay(rec.Match, whole) })
	failure := chat.ErrNoFiles
	if r.Renderer().SeesPictures() {
		ctx, cancel := context.WithTimeout(c.jobs.Searching, maxAnimationWait)
		defer cancel()
		gif, release, err := c.animator.draw(ctx, r.Near(rec), load)
		if failure = err; err == nil {
			defer release()
			moves, _ := load() // draw has had its error
			_, failure = r.Reply.Whisper(c.jobs.Sending, chat.Fixed(replayView(r.Renderer(), moves, whole, gif)))
		} else if !errors.Is(err, context.DeadlineExceeded) {
			return err
		}
	}
	moves, err := load()
	if failure != nil && err == nil {
		c.inWords(r, failure, listingViews(r.Renderer(), moves, whole, most))
	}
	return err
}

// inWords sends what a file would have held, and says that it failed unless the place takes none.
func (c *Commands) inWords(r *request.Request, cause error, views []chat.View) {
	if !errors.Is(cause, chat.ErrNoFiles) {
		c.jobs.Log.Warn("a file was not delivered", "error", cause)
		views = slices.Insert(views, 0, view.Note(r.Renderer().Say("replay.not-sent")))
	}
	for _, v := range views {
		r.WhisperNow(view.Fixed(v))
	}
}

func toReplay(m *match.Match, whole bool) ([]game.Move, error) {
	g, from := m.Game(), 0
	if !whole {
		if recent, err := m.Recent(); len(recent) > 0 || err != nil {
			return recent, err
		}
		for from = g.Plies() - 1; from > 0 && g.Mover(from-1) == g.Mover(from); {
			from--
		}
	}
	return g.Since(from)
}

// RecordFormats lists the formats that a game can be asked for in.
var RecordFormats = setup.FormatNames([]record.Format{record.Mancala, record.OGN, record.PlayOK, record.PlayStrategy})

// Record gives a game as text, in our format or the one named.
func (c *Commands) Record(r *request.Request) (none request.Response, err error) {
	format := cmp.Or(record.Format(strings.ToLower(r.Word())), record.Mancala)
	if !slices.Contains(RecordFormats, string(format)) {
		return none, setup.Invalid(string(setup.Format), r.Word(), RecordFormats)
	}
	rec, err := r.FindMatch(playedGame)
	if err != nil || !rec.Match.Begun() {
		return none, cmp.Or[error](err, match.NotStarted)
	}
	// Names are left out, since a player's text cannot be made safe in a code block.
	g := rec.Match.Game()
	text, err := record.Write(g, format, [2]string{})
	if err != nil {
		return none, request.Refuse("record.unwritable", words.Text("choices", r.Renderer().Either(setup.FormatNames(record.Writable(g.Start())))))
	}
	p := r.Renderer()
	if len(text) <= screenful || !p.Can.Has(chat.CanAttach) {
		return request.WhisperViews(recordViews(p, text)), nil
	}
	return request.Later("record", func(r *request.Request) (request.Response, error) {
		r.Acknowledge(chat.Receipt{})
		file := chat.View{Lines: p.Lines("record.file"), File: &chat.File{Kind: chat.Document, Name: "game.txt", Data: []byte(text)}}
		if _, err := r.Reply.Whisper(c.jobs.Sending, chat.Fixed(file)); err != nil {
			c.inWords(r, err, recordViews(p, text))
		}
		return request.Response{}, nil
	}), nil
}
