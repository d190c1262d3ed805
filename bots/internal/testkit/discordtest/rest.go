package discordtest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"

	"mancala/bots/internal/testkit/standin"
)

// object is a JSON object that is only ever written.
type object map[string]any

// call is one request on its way through the server.
type call struct {
	*http.Request
	json    []byte
	uploads []standin.File
	// parse fills in the one of these that the route takes.
	payload   payload
	callback  int
	commands  []command
	emojiName string

	// answer is nil for a 204.
	answer any
	// status is zero for a 200.
	status int
	// changed is the message that the call posted or edited.
	changed *message
}

// route's parse runs under no lock, and its act under the server's.
type route struct {
	pattern string
	kind    Call
	parse   func(*call) *refusal
	act     func(*call) *refusal
}

func (s *Server) routes() http.Handler {
	const webhookMessage, channelMessage = "/webhooks/{app}/{token}/messages/{message}", "/channels/{channel}/messages/{message}"
	mux := http.NewServeMux()
	for _, r := range []struct {
		method string
		route
	}{
		{http.MethodGet, route{"/gateway", FindGateway, nil, s.getGateway}},
		{http.MethodGet, route{"/gateway/bot", FindShards, nil, s.asBot(s.getGatewayBot)}},
		{http.MethodGet, route{"/users/@me", LookUp, nil, s.asBot(s.getBot)}},
		{http.MethodGet, route{"/applications/@me", LookUp, nil, s.asBot(s.getApp)}},
		{http.MethodGet, route{"/applications/{app}/commands", LookUp, nil, s.asBot(s.getCommands)}},
		{http.MethodPut, route{"/applications/{app}/commands", Register, s.parseCommands, s.asBot(s.putCommands)}},
		{http.MethodGet, route{"/applications/{app}/emojis", ListEmoji, nil, s.asApp(s.listEmoji)}},
		{http.MethodPost, route{"/applications/{app}/emojis", UploadEmoji, parseEmoji, s.asApp(s.createEmoji)}},
		{http.MethodDelete, route{"/applications/{app}/emojis/{emoji}", RemoveEmoji, nil, s.asApp(s.deleteEmoji)}},
		{http.MethodPost, route{"/interactions/{id}/{token}/callback", Callback, s.parseCallback, s.postCallback}},
		{http.MethodPost, route{"/webhooks/{app}/{token}", FollowUp, s.parseMessage(followUpSchema), s.byWebhook(s.followUp)}},
		{http.MethodGet, route{webhookMessage, WebhookGet, nil, s.byWebhook(s.onWebhookMessage)}},
		{http.MethodPatch, route{webhookMessage, WebhookEdit, s.parseMessage(webhookEditSchema), s.byWebhook(s.onWebhookMessage)}},
		{http.MethodDelete, route{webhookMessage, WebhookDelete, nil, s.byWebhook(s.onWebhookMessage)}},
		{http.MethodPost, route{"/channels/{channel}/messages", ChannelPost, s.parseMessage(channelPostSchema), s.inChannel(s.postInChannel)}},
		{http.MethodPost, route{"/channels/{channel}/threads", StartThread, func(*call) *refusal { return nil }, s.inChannel(s.startThread)}},
		{http.MethodPatch, route{"/channels/{channel}", EditThread, func(*call) *refusal { return nil }, s.inChannel(s.editThread)}},
		{http.MethodPatch, route{channelMessage, ChannelEdit, s.parseMessage(channelEditSchema), s.inChannel(s.onChannelMessage)}},
		{http.MethodDelete, route{channelMessage, ChannelDelete, nil, s.inChannel(s.onChannelMessage)}},
	} {
		mux.HandleFunc(r.method+" /api/v9"+r.pattern, func(w http.ResponseWriter, request *http.Request) { s.serve(w, request, r.route) })
	}
	mux.HandleFunc("GET "+gatewayPath+"/", s.serveGateway)
	mux.HandleFunc("GET "+resumePath+"/", s.serveGateway)
	mux.HandleFunc("GET "+attachmentPath+"{id}/{name}", s.serveAttachment)
	mux.HandleFunc("/", func(w http.ResponseWriter, request *http.Request) {
		s.t.Errorf("discordtest: unknown call %s %s", request.Method, request.URL.Path)
		writeJSON(w, errNotFound.status, errNotFound)
	})
	return mux
}

func (s *Server) serve(w http.ResponseWriter, request *http.Request, r route) {
	body, err := io.ReadAll(request.Body)
	if err != nil {
		// The bot died or gave up in mid-request.
		panic(http.ErrAbortHandler)
	}
	if r.kind == ListEmoji && !s.options.Emoji {
		writeJSON(w, errNotFound.status, errNotFound)
		return
	}
	fault := s.countRequest(r.kind, request)
	c := &call{Request: request}
	var refused *refusal
	if r.parse != nil {
		if refused = c.split(body); refused == nil {
			refused = r.parse(c)
		}
	}
	if len(c.uploads) > 0 {
		s.awaitUpload(request)
	}
	fails := fault != nil && fault.Status != http.StatusOK
	if !fails || fault.Applied {
		refused = s.act(c, r, refused)
	}
	if refused != nil && refused.bug {
		s.t.Errorf("discordtest: refused a %s: %s\n%.3000s", r.kind, refused.Message, c.json)
	}
	if fault != nil {
		fault.setHeaders(w.Header())
	}
	switch {
	case fails:
		s.fail(w, request, fault)
	case refused != nil:
		writeJSON(w, refused.status, refused)
	case c.answer == nil:
		w.WriteHeader(http.StatusNoContent)
	default:
		writeJSON(w, cmp.Or(c.status, http.StatusOK), c.answer)
	}
}

// act carries out a call unless it is already refused, and tells the watchers.
func (s *Server) act(c *call, r route, refused *refusal) *refusal {
	s.mu.Lock()
	if refused == nil {
		refused = r.act(c)
	}
	if refused != nil {
		s.stats.Refusals[refused.Code]++
	}
	watchers := s.watchers
	if c.changed == nil || len(watchers) == 0 {
		s.mu.Unlock()
		return refused
	}
	where, seen := c.changed.room.id, s.snapshot(c.changed)
	s.mu.Unlock()
	for _, watch := range watchers {
		watch(where, seen)
	}
	return refused
}

func writeJSON(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // The bot may have gone.
}

// split separates a body's JSON from its files.
func (c *call) split(body []byte) *refusal {
	media, parameters, _ := mime.ParseMediaType(c.Header.Get("Content-Type"))
	if media == "application/json" {
		c.json = body
		return nil
	}
	if media != "multipart/form-data" {
		return invalid("content type %q", media)
	}
	parts := multipart.NewReader(bytes.NewReader(body), parameters["boundary"])
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return nil
		}
		var data []byte
		if err == nil {
			data, err = io.ReadAll(part)
		}
		switch {
		case err != nil:
			return invalid("multipart: %v", err)
		case part.FormName() == "payload_json":
			c.json = data
		case part.FormName() != fmt.Sprintf("files[%d]", len(c.uploads)) || part.FileName() == "":
			return invalid("part %q with file name %q", part.FormName(), part.FileName())
		case len(data) > maxFileSize:
			return errTooLarge
		default:
			c.uploads = append(c.uploads, standin.File{Name: part.FileName(), Data: data})
		}
	}
}

func (s *Server) parseMessage(schema schemaName) func(*call) *refusal {
	return func(c *call) *refusal {
		if err := json.Unmarshal(c.json, &c.payload); err != nil {
			return invalid("%v", err)
		}
		return s.checkMessage(c, schema)
	}
}

func (s *Server) checkMessage(c *call, schema schemaName) *refusal {
	if refused := c.payload.check(len(c.uploads)); refused != nil {
		return refused
	}
	return s.schemas.check(schema, c.json)
}

func (s *Server) asBot(act func(*call) *refusal) func(*call) *refusal {
	return func(c *call) *refusal {
		if s.revoked || c.Header.Get("Authorization") != "Bot "+botToken {
			return errUnauthorized
		}
		return act(c)
	}
}

func (s *Server) getBot(c *call) *refusal {
	c.answer = s.people[botID].wire()
	return nil
}

func (s *Server) getApp(c *call) *refusal {
	install := object{"scopes": []string{"applications.commands", "bot"}, "permissions": fmt.Sprint(defaultPermissions &^ UseExternalApps)}
	if s.options.CommandsOnlyInstall {
		install = object{"scopes": []string{"applications.commands"}, "permissions": "0"}
	}
	c.answer = object{
		"id": appID, "name": BotName, "interactions_endpoint_url": s.options.Endpoint,
		"integration_types_config": object{"0": object{"oauth2_install_params": install}},
	}
	return nil
}
