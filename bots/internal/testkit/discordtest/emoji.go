package discordtest

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"image/png"
	"net/http"
	"regexp"
	"slices"
	"strings"
)

const (
	maxEmoji     = 2000
	maxEmojiSize = 256 << 10
	emojiSide    = 128
	// hostID is whoever uses the developer portal.
	hostID = "900000000000000004"
)

var (
	emojiName   = regexp.MustCompile(`^\w{2,32}$`)
	emojiMarkup = regexp.MustCompile(`^<:(\w{2,32}):(\d+)>`)

	errUnknownEmoji = &refusal{status: http.StatusNotFound, Code: 10014, Message: "Unknown Emoji"}
	errTooManyEmoji = &refusal{status: http.StatusBadRequest, Code: 30008, Message: "Maximum number of emojis reached (2000)"}
	errNameTaken    = &refusal{status: http.StatusBadRequest, Code: 50035, Message: "Invalid Form Body: name: APPLICATION_EMOJI_NAME_ALREADY_TAKEN"}
)

// Emoji is one of the application's own.
type Emoji struct {
	ID, Name string
	// ByHost says that it came through the developer portal, and not from the bot.
	ByHost bool
}

func (e Emoji) wire() object {
	user := object{"id": botID}
	if e.ByHost {
		user = object{"id": hostID}
	}
	return object{"id": e.ID, "name": e.Name, "user": user, "roles": []string{}, "require_colons": true, "managed": false, "animated": false, "available": true}
}

// Emoji lists the application's emoji, oldest first.
func (s *Server) Emoji() []Emoji {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.emoji)
}

// AddEmoji puts one in place with no request, and gives it an ID.
func (s *Server) AddEmoji(e Emoji) {
	s.mu.Lock()
	defer s.mu.Unlock()
	e.ID = s.newID()
	s.emoji = append(s.emoji, e)
}

// DeleteEmoji removes one as the portal does, with no event.
func (s *Server) DeleteEmoji(name string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.emoji = slices.DeleteFunc(s.emoji, func(e Emoji) bool { return e.Name == name })
}

func (s *Server) asApp(act func(*call) *refusal) func(*call) *refusal {
	return s.asBot(func(c *call) *refusal {
		if c.PathValue("app") != appID {
			return errMissingAccess
		}
		return act(c)
	})
}

func (s *Server) listEmoji(c *call) *refusal {
	items := []object{}
	for _, e := range s.emoji {
		items = append(items, e.wire())
	}
	c.answer = object{"items": items}
	return nil
}

func parseEmoji(c *call) *refusal {
	var upload struct{ Name, Image string }
	fields := json.NewDecoder(bytes.NewReader(c.json))
	fields.DisallowUnknownFields()
	if err := fields.Decode(&upload); err != nil || !emojiName.MatchString(upload.Name) {
		return invalid("emoji %q: %v", upload.Name, err)
	}
	encoded, isURI := strings.CutPrefix(upload.Image, "data:image/png;base64,")
	data, err := base64.StdEncoding.DecodeString(encoded)
	if !isURI || err != nil || len(data) > maxEmojiSize {
		return invalid("emoji %q is not a data URI of a PNG within 256 KiB", upload.Name)
	}
	if picture, err := png.Decode(bytes.NewReader(data)); err != nil || picture.Bounds().Dx() != emojiSide || picture.Bounds().Dy() != emojiSide {
		return invalid("emoji %q is not a PNG of 128 by 128", upload.Name)
	}
	c.emojiName = upload.Name
	return nil
}

func (s *Server) createEmoji(c *call) *refusal {
	switch {
	case slices.ContainsFunc(s.emoji, func(e Emoji) bool { return e.Name == c.emojiName }):
		return errNameTaken
	case len(s.emoji) >= maxEmoji:
		return errTooManyEmoji
	}
	made := Emoji{ID: s.newID(), Name: c.emojiName}
	s.emoji, c.answer, c.status = append(s.emoji, made), made.wire(), http.StatusCreated
	return nil
}

func (s *Server) deleteEmoji(c *call) *refusal {
	i := slices.IndexFunc(s.emoji, func(e Emoji) bool { return e.ID == c.PathValue("emoji") })
	if i < 0 {
		return errUnknownEmoji
	}
	s.emoji = slices.Delete(s.emoji, i, i+1)
	return nil
}

// customEmoji shows one of the application's as [name], and any other as :name:, as a client does.
func (s *renderer) customEmoji(text string) int {
	found := emojiMarkup.FindStringSubmatch(text)
	if found == nil {
		return 0
	}
	if slices.ContainsFunc(s.emoji, func(e Emoji) bool { return e.Name == found[1] && e.ID == found[2] }) {
		s.text.WriteString("[" + found[1] + "]")
	} else {
		s.text.WriteString(":" + found[1] + ":")
	}
	return len(found[0])
}
