package discordtest

import (
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"mancala/bots/internal/testkit/standin"
)

const (
	maxContent  = 2000
	maxRows     = 5
	maxButtons  = 5
	maxLabel    = 80
	maxCustomID = 100
	maxURL      = 512
	maxFiles    = 10
	maxFileSize = 10 << 20
	maxAltText  = 1024
	maxNonce    = 25
)

var buttonURL = regexp.MustCompile(`^(https?|discord)://\S+$`)

// payload is a message as any route takes it.
type payload struct {
	Content      *string           `json:"content"`
	Components   []component       `json:"components"`
	Attachments  []attachment      `json:"attachments"`
	Embeds       []json.RawMessage `json:"embeds"`
	Mentions     *allowedMentions  `json:"allowed_mentions"`
	Flags        int               `json:"flags"`
	Nonce        string            `json:"nonce"`
	EnforceNonce bool              `json:"enforce_nonce"`
}

type component struct {
	Type       int                        `json:"type"`
	Components []component                `json:"components"`
	Style      int                        `json:"style"`
	Label      string                     `json:"label"`
	CustomID   string                     `json:"custom_id"`
	URL        string                     `json:"url"`
	Disabled   bool                       `json:"disabled"`
	Emoji      *struct{ ID, Name string } `json:"emoji"`
}

type attachment struct {
	ID          json.Number `json:"id"`
	Filename    string      `json:"filename"`
	Description string      `json:"description"`
}

type allowedMentions struct {
	Parse []string         `json:"parse"`
	Users []standin.Person `json:"users"`
}

// length counts UTF-16 units, the stricter of the ways that Discord might count.
func length(text string) (units int) {
	for _, r := range text {
		units += utf16.RuneLen(r)
	}
	return units
}

func (p *payload) attachment(upload int) *attachment {
	for i := range p.Attachments {
		if p.Attachments[i].ID.String() == strconv.Itoa(upload) {
			return &p.Attachments[i]
		}
	}
	return nil
}

func (p *payload) buttons() (rows [][]standin.Button) {
	for _, row := range p.Components {
		buttons := make([]standin.Button, len(row.Components))
		for i, b := range row.Components {
			buttons[i] = standin.Button{Label: b.Label, Data: b.CustomID, Disabled: b.Disabled, URL: b.URL}
		}
		rows = append(rows, buttons)
	}
	return rows
}

// check enforces Discord's limits, among them those that its schemas leave out.
func (p *payload) check(uploads int) *refusal {
	switch {
	case p.Content != nil && length(*p.Content) > maxContent:
		return invalid("content is %d long", length(*p.Content))
	case len(p.Components) > maxRows:
		return invalid("%d rows", len(p.Components))
	case len(p.Nonce) > maxNonce:
		return invalid("the nonce is %d long", len(p.Nonce))
	case p.Mentions != nil && len(p.Mentions.Users) > 0 && slices.Contains(p.Mentions.Parse, "users"):
		return invalid("allowed_mentions both parses and lists users")
	case p.Mentions != nil && len(slices.Compact(slices.Sorted(slices.Values(p.Mentions.Users)))) < len(p.Mentions.Users):
		return invalid("allowed_mentions repeats a user")
	}
	for _, a := range p.Attachments {
		if index, err := a.ID.Int64(); err != nil || index < 0 || index >= int64(uploads) {
			return invalid("attachment %q was not uploaded", a.ID)
		}
		if length(a.Description) > maxAltText {
			return invalid("a file's description is %d long", length(a.Description))
		}
	}
	var ids []string
	for _, row := range p.Components {
		if row.Type != 1 || len(row.Components) == 0 || len(row.Components) > maxButtons {
			return invalid("a row of type %d with %d buttons", row.Type, len(row.Components))
		}
		for _, b := range row.Components {
			if refused := b.checkButton(); refused != nil {
				return refused
			}
			if b.CustomID != "" && slices.Contains(ids, b.CustomID) {
				return invalid("custom_id %q is repeated", b.CustomID)
			}
			ids = append(ids, b.CustomID)
		}
	}
	return nil
}

func (b component) checkButton() *refusal {
	const linkStyle = 5
	switch {
	case b.Type != 2 || b.Style < 1 || b.Style > linkStyle:
		return invalid("a component of type %d and style %d", b.Type, b.Style)
	case (b.Style == linkStyle) != (b.URL != "") || (b.Style == linkStyle) != (b.CustomID == ""):
		return invalid("a button needs a custom_id, or else a url and the link style")
	case b.URL != "" && (length(b.URL) > maxURL || !buttonURL.MatchString(b.URL)):
		return invalid("button %q has the url %q", b.Label, b.URL)
	case length(b.CustomID) > maxCustomID || length(b.Label) > maxLabel:
		return invalid("button %q has too long a label or custom_id", b.Label)
	case strings.TrimSpace(b.Label) == "" && b.Emoji == nil:
		return invalid("a button has neither label nor emoji")
	case b.Emoji != nil && b.Emoji.ID == "" && !strings.ContainsFunc(b.Emoji.Name, func(r rune) bool { return r > '~' }):
		return invalid("%q is not an emoji", b.Emoji.Name)
	}
	return nil
}
