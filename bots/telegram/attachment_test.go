package telegram

import (
	"context"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/filetest"
	"mancala/bots/internal/testkit/standin"
	"mancala/bots/internal/testkit/telegramtest"
)

func (r *rig) attach(file standin.Upload) *chat.Attachment {
	r.t.Helper()
	_, err := r.Attach(r.ann, r.group, "/replay", file)
	equal(r.t, "error", err, nil)
	return await(r.t, r.hub.commands).File
}

func TestAttachmentsAreReadWithinBounds(t *testing.T) {
	r := running(t)
	filetest.Check(t, r, secretOf(r.Token()), r.attach)
}

func TestWhichMessagesBringAFile(t *testing.T) {
	r := running(t)
	file := &standin.Upload{Name: "ann.txt", Data: []byte("A")}
	bobs, _ := r.say(draft{From: r.bob, Room: r.group, File: &standin.Upload{Name: "bob.txt", Data: []byte("B")}})
	record := standin.MessageID(r.post(r.group, withFile(chat.Document, 1)))
	animation := standin.MessageID(r.post(r.group, withFile(chat.Animation, 8)))
	const ignored = "ignored"
	for _, c := range []struct {
		draft
		want string
	}{
		{draft{Room: r.dm, File: file}, "||ann.txt A"},
		{draft{Room: r.dm, File: file, Text: "my game"}, "|my game|ann.txt A"},
		{draft{Room: r.dm, File: file, Text: "/replay 2"}, "replay|2|ann.txt A"},
		{draft{Room: r.dm, File: file, Text: "/resign", Forwarded: true}, "||ann.txt A"},
		{draft{Room: r.dm, File: file, Text: "/replay@other_bot"}, ignored},
		{draft{Room: r.group, File: file, Text: "/play Bob 😀 kalah", Picked: r.bob}, "play|kalah|ann.txt A"},
		{draft{Room: r.group, File: file, Text: "/help", Forwarded: true}, ignored},
		{draft{Room: r.group, File: file, ReplyTo: record}, ignored},
		{draft{Room: r.group, File: file, Text: "c", ReplyTo: record}, ignored},
		{draft{Room: r.group, File: file, Text: "/help", ReplyTo: bobs}, "help||ann.txt A"},
		{draft{Room: r.group, Text: "/help", ReplyTo: bobs}, "help||bob.txt B"},
		{draft{Room: r.group, Text: "/help", ReplyTo: record}, "help||game.txt C "},
		{draft{Room: r.group, Text: "/help", ReplyTo: animation}, "help||"},
		{draft{Room: r.group, Text: "c", ReplyTo: record}, "|c|"},
	} {
		c.From = r.ann
		before := r.Calls("getFile")
		command, ok := r.commandFrom(c.draft)
		equal(t, "calls before Read", r.Calls("getFile"), before)
		got := command.Name + "|" + command.Words + "|"
		if !ok {
			got = ignored
		} else if command.File != nil {
			data, err := command.File.Read(t.Context())
			equal(t, "error", err, nil)
			got += command.File.Name + " " + string(data)
		}
		equal(t, c.Text, got, c.want)
	}
}

func TestAPastedRecordKeepsItsLines(t *testing.T) {
	r := running(t)
	const record = "[South \"@ann\"]\n\n1. A # a comment\r\n  2. b ; another\n3. C"
	for text, want := range map[string]string{
		record:                           record,
		"/replay " + record:              record,
		"/replay@mancala_bot\n" + record: record,
		"/replay A # from @bob \nb":      "A # from\nb",
		"/replay A # good\n@bob b":       "A # good\nb",
	} {
		command, _ := r.commandFrom(draft{From: r.ann, Room: r.dm, Text: text})
		equal(t, text, command.Words, want)
	}
}

func TestNothingIsDownloadedWithoutAGoodPath(t *testing.T) {
	r := running(t)
	refused := func(file standin.Upload) {
		t.Helper()
		_, err := r.attach(file).Read(t.Context())
		if err == nil || strings.Contains(err.Error(), secretOf(r.Token())) || r.Downloads() > 0 {
			t.Errorf("got error %v after %d downloads", err, r.Downloads())
		}
	}
	refused(standin.Upload{Address: "../game.txt"})
	refused(standin.Upload{Address: "/" + r.Token() + "/documents/game.txt"})
	refused(standin.Upload{Size: chat.MaxFile + 1})
	for _, fault := range []telegramtest.Fault{{}, {Body: r.Token()}, {Status: http.StatusBadRequest, Description: r.Token()}} {
		fault.Method = "getFile"
		r.Inject(fault)
		refused(standin.Upload{})
		r.ClearFaults()
	}
}

func TestADownloadThatHangsTimesOut(t *testing.T) {
	r := newRig(t)
	r.bot.timing.call = time.Second
	r.run()
	_, err := r.attach(standin.Upload{Serve: filetest.Hang}).Read(t.Context())
	equal(t, "timed out", errors.Is(err, context.DeadlineExceeded), true)
}

func TestASelfHostedServersFilesAreReadFromDisk(t *testing.T) {
	r := running(t)
	dir := t.TempDir()
	r.SelfHost(dir)
	data, err := r.attach(standin.Upload{Data: []byte("1. A")}).Read(t.Context())
	equal(t, "error", err, nil)
	equal(t, "text", string(data), "1. A")
	_, err = r.attach(standin.Upload{Data: make([]byte, chat.MaxFile+1), Size: 1}).Read(t.Context())
	equal(t, "a large file", err, chat.ErrFileTooLarge)

	other, ours := filepath.Join(dir, "other.txt"), filepath.Join(dir, r.Token())
	equal(t, "error", errors.Join(os.WriteFile(other, nil, 0o600), os.Symlink(other, filepath.Join(ours, "link"))), nil)
	for _, path := range []string{other, ours + "/../other.txt", ours + "/link", ours + "/on-another-machine"} {
		_, err = r.attach(standin.Upload{Address: path}).Read(t.Context())
		equal(t, path, err, chat.ErrNoDownloads)
	}

	r.SelfHost("")
	_, err = r.attach(standin.Upload{Data: []byte("1. A")}).Read(t.Context())
	equal(t, "without --local", err, chat.ErrNoDownloads)
	equal(t, "the log names the cure", strings.Contains(r.logged(), "--local"), true)
}
