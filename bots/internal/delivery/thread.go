package delivery

import (
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/store"
)

// threadGrace is how long a pairing's thread stays open after its last game. Buttons
// can fail in an archived thread, and the last board offers a review and a replay.
const threadGrace = time.Hour

// finishedThread is a pairing's thread, and when it is to be archived.
type finishedThread struct {
	place chat.Place
	due   time.Time
}

// inOwnThread reports whether the board is in a thread that the bot opened for it.
func (a *attempt) inOwnThread() bool {
	return a.record.Home.Room != "" && a.board.Place.Parent == a.record.Home.Room
}

// openThread moves a board that asks for a thread into one. If none can be had, the board stays in the channel.
func (a *attempt) openThread() error {
	if !a.board.Thread {
		return nil
	}
	if threads, ok := a.platforms[a.place.Platform].(chat.Threads); ok && !a.board.ThreadTried {
		if err := a.save(func(b *store.Board) { b.ThreadTried = true }); err != nil {
			return err
		}
		m, p := a.record.Match, a.renderer(a.board, a.place.Can)
		title := p.Text("board.thread", words.Line("name", p.Name(m.Player(game.South))), words.Line("opponent", p.Name(m.Player(game.North))), words.Text("game", p.Title(m.Rules().Variant())))
		if thread, err := threads.OpenThread(a.jobs.Sending, a.place, title); err == nil {
			a.place = thread
		} else {
			a.jobs.Log.Info("a game got no thread, and is played in its channel", "error", err)
		}
	}
	enter := func(b *store.Board) { b.Place, b.Thread, b.ThreadTried = a.place, false, false }
	err := a.save(enter)
	enter(&a.board)
	return err
}

// leaveThread posts the board in its channel, since its thread has been deleted or locked.
func (a *attempt) leaveThread() error {
	leave := func(b *store.Board) { b.Place, b.Message, b.Replaced, b.Ping = a.record.Home, "", "", b.Serves }
	if err := a.save(leave); err != nil {
		return err
	}
	leave(&a.board)
	a.place, a.reply = a.board.Place, nil
	return a.show()
}

// finishThread has a pairing's thread archived later, since a server may have only so many open.
func (a *attempt) finishThread() {
	if a.record.Tournament != 0 && a.inOwnThread() {
		a.mu.Lock()
		defer a.mu.Unlock()
		a.finished[a.place.Room] = finishedThread{a.place, a.now().Add(threadGrace)}
	}
}

// CloseThreads archives the finished threads that are due and have no new game. One that
// a failure or a restart misses is left to the platform, which archives a quiet thread itself.
func (l *Loop) CloseThreads() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for room, thread := range l.finished {
		if threads, ok := l.platforms[thread.place.Platform].(chat.Threads); ok && !l.now().Before(thread.due) {
			delete(l.finished, room)
			l.jobs.Go(func() {
				if live, err := l.matches.In(room, 1); err == nil && len(live) == 0 {
					l.LogFailure(threads.CloseThread(l.jobs.Sending, thread.place))
				}
			})
		}
	}
}
