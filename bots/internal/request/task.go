package request

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"time"

	"github.com/fxamacker/cbor/v2"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/store"
)

const (
	// maxTries keeps a request that brings the process down from doing so at every start.
	maxTries = 3
	// taskLifetime is how long an unfinished request is still worth answering.
	taskLifetime = 24 * time.Hour
)

// task names the stored copy of a request that its platform will not deliver again.
type task struct {
	id    uint64
	tries int
}

// storedRequest is a task's event. The tags are the stored format.
type storedRequest struct {
	Place     chat.Place      `cbor:"1,keyasint"`
	Name      string          `cbor:"2,keyasint,omitempty"`
	Kind      chat.PersonKind `cbor:"3,keyasint,omitempty"`
	Language  chat.Language   `cbor:"4,keyasint,omitempty"`
	Command   string          `cbor:"5,keyasint,omitempty"`
	Words     string          `cbor:"6,keyasint,omitempty"`
	RepliesTo chat.MessageID  `cbor:"7,keyasint,omitempty"`
	Pressed   chat.MessageID  `cbor:"8,keyasint,omitempty"`
	Data      chat.ButtonData `cbor:"9,keyasint,omitempty"`
	Tries     int             `cbor:"10,keyasint,omitempty"`
	// Time is in Unix milliseconds.
	Time int64 `cbor:"11,keyasint"`
	// HadFile means that a file came with the command. It is not stored.
	HadFile bool `cbor:"12,keyasint,omitempty"`
}

// saveTask commits the request with the note that it was seen. On a full disk the job goes ahead without.
func (r *Request) saveTask() {
	s, saved := r.server, r.task
	if saved.id == 0 && s.Platforms[r.Place.Platform].Resume(r.Origin) != nil {
		saved.id = s.lastTask.Add(1)
	}
	pressed, data := r.Pressed, r.Data
	if r.progress.card != "" {
		pressed, data = r.progress.card, r.progress.refresh
	}
	err := r.commitAndMarkSeen(func(tx *store.Tx) error {
		if saved.id == 0 {
			return nil
		}
		event, err := cbor.Marshal(storedRequest{
			r.Place, r.From.Name, r.From.Kind, r.Language, r.Command.Name, r.Command.Words,
			r.Command.RepliesTo, pressed, data.Encode(), saved.tries + 1, r.Now.UnixMilli(), r.Command.File != nil,
		})
		return cmp.Or(err, tx.PutTask(store.Task{ID: saved.id, Player: r.Me.ID, Event: event}))
	})
	if r.reportUnexpected(err); err == nil {
		r.task = saved
	}
}

// finishTask notes that a request is done with, although it changed nothing.
func (r *Request) finishTask() {
	r.effect = ""
	r.reportUnexpected(r.Update(func(*store.Tx) error { return nil }))
}

func (r *Request) reportUnexpected(err error) {
	if !errors.Is(err, store.ErrNotSaved) && !errors.Is(err, errErased) {
		r.server.Jobs.Report(err, "noting a request")
	}
}

// Unfinished gives the requests that an earlier run left, to be served again. It must be called before any is served.
func (s *Server) Unfinished() (requests []*Request, err error) {
	err = s.Store.Update(func(tx *store.Tx) error {
		requests = nil
		for _, t := range tx.Tasks() {
			s.lastTask.Store(t.ID)
			var e storedRequest
			if cbor.Unmarshal(t.Event, &e) != nil || e.Tries >= maxTries || s.Now().Sub(time.UnixMilli(e.Time)) > taskLifetime {
				if err := tx.DeleteTask(t.ID); err != nil {
					return err
				}
			} else if r := s.restore(t, e); r != nil {
				requests = append(requests, r)
			}
		}
		return nil
	})
	return requests, err
}

// restore gives nil if the task's platform is not running.
func (s *Server) restore(t store.Task, e storedRequest) *Request {
	origin := chat.Origin{
		Place: e.Place, Language: e.Language,
		From: chat.Person{ID: t.Player, Name: e.Name, Kind: e.Kind},
	}
	if platform := s.Platforms[origin.Place.Platform]; platform != nil {
		origin.Reply = platform.Resume(origin)
	}
	if origin.Reply == nil {
		return nil
	}
	r := s.New(origin)
	r.Command = chat.Command{Name: e.Command, Words: e.Words, RepliesTo: e.RepliesTo}
	if e.HadFile && e.Pressed == "" {
		r.Command.File = &chat.Attachment{Read: func(context.Context) ([]byte, error) { return nil, fs.ErrNotExist }}
	}
	r.Pressed, r.task = e.Pressed, task{t.ID, e.Tries}
	r.Data, _ = button.Decode(e.Data)
	return r
}
