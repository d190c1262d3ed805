package delivery

import (
	"mancala/bots/internal/chat"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/store"
)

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

// closeThread archives a pairing's thread once no game is left in it, since a server may have only so many open.
func (a *attempt) closeThread() error {
	threads, ok := a.platforms[a.place.Platform].(chat.Threads)
	if !ok || a.record.Tournament == 0 || !a.inOwnThread() {
		return nil
	}
	live, err := a.matches.In(a.board.Place.Room, 1)
	if err == nil && len(live) == 0 {
		// A failure is not retried: that would edit the board again, and the platform archives a quiet thread itself.
		a.LogFailure(threads.CloseThread(a.jobs.Sending, a.place))
	}
	return err
}
