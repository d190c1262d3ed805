package discord

import (
	"context"
	"errors"
	"testing"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/discordtest"
	"mancala/bots/internal/testkit/filetest"
	"mancala/bots/internal/testkit/standin"
)

func takingFiles(t *testing.T, tunes ...func(*timing)) *rig {
	r := newRig(t, discordtest.Options{}, tunes...)
	r.menu.Commands = []chat.CommandSpec{{Name: "replay", Description: english("Replay"), Options: []chat.OptionSpec{
		{Name: "file", Description: english("A record"), Kind: chat.FileOption},
		{Name: "game", Description: english("Which")},
	}}}
	r.launch()
	r.ready()
	return r
}

func (r *rig) attach(file standin.Upload) *chat.Attachment {
	r.t.Helper()
	_, err := r.Attach(r.ann, r.group, "/replay 2", file)
	check(r.t, err)
	command := receive(r.t, r.hub.commands)
	equal(r.t, command.Name+"|"+command.Words, "replay|game=2")
	return command.File
}

func TestAttachmentsAreReadWithinBounds(t *testing.T) {
	r := takingFiles(t)
	filetest.Check(t, r, r.Token(), r.attach)
	equal(t, r.command(r.group, "/replay 2").File, nil)
}

func TestADownloadThatHangsTimesOut(t *testing.T) {
	r := takingFiles(t, func(waits *timing) { waits.rest.Request = time.Second })
	_, err := r.attach(standin.Upload{Name: "game.txt", Serve: filetest.Hang}).Read(t.Context())
	equal(t, errors.Is(err, context.DeadlineExceeded), true)
}
