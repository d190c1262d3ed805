package telegramtest

import (
	"cmp"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"mancala/bots/internal/testkit/standin"
)

const (
	filePrefix    = "/file/bot"
	documentsPath = "documents/"
	// maxDownload is the largest file that getFile gives a bot.
	maxDownload = 20 << 20
)

var _ standin.FileHost = (*Server)(nil)

// Attach sends a document with the line as its caption.
func (s *Server) Attach(who standin.Person, room standin.Room, line string, file standin.Upload) (standin.Action, error) {
	_, sent, err := s.Send(Draft{From: who, Room: room, Text: addressed(room, line), File: &file})
	return sent, err
}

// Downloads implements standin.FileHost. Calls counts the getFile before each.
func (s *Server) Downloads() int { return int(s.downloads.Load()) }

// keepDocument makes a file available to getFile.
func (s *Server) keepDocument(file standin.Upload) *attachment {
	id := "file_" + strconv.Itoa(len(s.documents))
	s.documents[id] = file
	return &attachment{ID: id, UniqueID: id, Name: file.Name, Size: file.ClaimedSize()}
}

// moveTextToCaption does nothing to a message with no document.
func (m *message) moveTextToCaption() {
	if m.Document != nil {
		m.Caption, m.CaptionEntities, m.Text, m.Entities = m.Text, m.Entities, "", nil
	}
}

func (s *Server) getFile(c *call) (any, *refusal) {
	id := c.fields["file_id"]
	file, ok := s.documents[id]
	switch {
	case !ok:
		return nil, botBug("invalid file_id")
	case file.ClaimedSize() > maxDownload:
		return nil, badRequest("file is too big")
	}
	path := documentsPath + id
	if s.localDir != "" {
		path = filepath.Join(s.localDir, token, path)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, file.Data, 0o600)); err != nil {
			s.t.Errorf("telegramtest: %v", err)
		}
	}
	return attachment{ID: id, UniqueID: id, Size: file.ClaimedSize(), Path: cmp.Or(file.Address, path)}, nil
}

// SelfHost acts from now on as a self-hosted Bot API server, which serves no files.
// Given a folder it is one run with --local, which saves each file there and names its path.
func (s *Server) SelfHost(localDir string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.selfHosted, s.localDir = true, localDir
}

func (s *Server) serveDocument(w http.ResponseWriter, r *http.Request) {
	s.downloads.Add(1)
	s.mu.Lock()
	file, ok := s.documents[strings.TrimPrefix(r.URL.Path, filePrefix+token+"/"+documentsPath)]
	ok = ok && !s.revoked && !s.selfHosted
	s.mu.Unlock()
	if !ok {
		http.NotFound(w, r)
		return
	}
	file.ServeHTTP(w, r)
}
