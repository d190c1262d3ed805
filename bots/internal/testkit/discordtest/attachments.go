package discordtest

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"slices"

	"mancala/bots/internal/testkit/standin"
)

const attachmentPath = "/ephemeral-attachments/"

var _ standin.FileHost = (*Server)(nil)

// Attach is Type with a file in the subcommand's attachment option.
func (s *Server) Attach(who standin.Person, where standin.Room, line string, file standin.Upload) (standin.Action, error) {
	return s.submit(who, where, line, &file)
}

// Downloads implements standin.FileHost.
func (s *Server) Downloads() int { return int(s.downloads.Load()) }

// attach keeps a file, and puts it in a form.
func (s *Server) attach(f *form, file standin.Upload) error {
	at := slices.IndexFunc(f.command.Options, func(o command) bool { return o.Type == optionAttachment })
	if at < 0 {
		return fmt.Errorf("%q takes no file", f.command.Name)
	}
	option, id := &f.command.Options[at], s.newID()
	s.attachments[id] = file
	address := cmp.Or(file.Address, s.URL()+attachmentPath+id+"/"+url.PathEscape(file.Name)+"?hm=signature")
	f.values[option.Name], f.order = id, append(f.order, option)
	f.attachments = object{id: object{
		"id": id, "filename": file.Name, "size": file.ClaimedSize(), "url": address, "proxy_url": address, "ephemeral": true,
	}}
	return nil
}

// serveAttachment acts as the CDN, which serves only signed addresses.
func (s *Server) serveAttachment(w http.ResponseWriter, request *http.Request) {
	s.downloads.Add(1)
	if request.Header.Get("Authorization") != "" || HoldsToken(fmt.Sprint(request.URL, request.Header)) {
		s.t.Error("discordtest: a token was sent to the file host")
	}
	s.mu.Lock()
	file, ok := s.attachments[request.PathValue("id")]
	s.mu.Unlock()
	if !ok || request.FormValue("hm") != "signature" {
		http.NotFound(w, request)
		return
	}
	file.ServeHTTP(w, request)
}
