package discord

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"mancala/bots/discord/internal/rest"
	"mancala/bots/internal/chat"
)

const maxFileDescription = 1024

// blank stands in for text where Discord would refuse an empty message.
const blank = "…"

// message is a whole message for any route. Its lists are always sent, and are
// never null, since that is the one way to replace what was there.
type message struct {
	Content      string                           `json:"content"`
	Components   []actionRow                      `json:"components"`
	Attachments  []attachment                     `json:"attachments"`
	Mentions     discordgo.MessageAllowedMentions `json:"allowed_mentions"`
	Flags        discordgo.MessageFlags           `json:"flags,omitempty"`
	Nonce        string                           `json:"nonce,omitempty"`
	EnforceNonce bool                             `json:"enforce_nonce,omitempty"`

	file *chat.File
	// untiled is the text with ordinary emoji, if Content has tiles.
	untiled []chat.Line
}

type attachment struct {
	ID          string `json:"id"`
	Name        string `json:"filename"`
	Description string `json:"description,omitempty"`
}

// messageOf translates a view into a message that notifies nobody.
func (a *adapter) messageOf(view chat.View) *message {
	m := &message{Components: rowsOf(view.Buttons), Attachments: []attachment{}, file: view.File}
	if tiled := a.withTileIDs(view.Tiled); len(tiled) > 0 {
		m.untiled, view.Lines = view.Lines, tiled
	}
	m.Content = a.markdown.Load().write(view.Lines)
	m.Mentions.Parse = []discordgo.AllowedMentionType{}
	if file := view.File; file != nil {
		m.Attachments = []attachment{{ID: "0", Name: file.Name, Description: chat.Clip(file.Description, maxFileDescription)}}
	} else if strings.TrimSpace(m.Content) == "" {
		m.Content = blank
	}
	return m
}

// postOf translates a view into a new message, which may notify.
func (a *adapter) postOf(view chat.View, private bool) *message {
	m := a.messageOf(view)
	if private {
		m.Flags = discordgo.MessageFlagsEphemeral
		return m
	}
	for _, person := range view.Ping {
		if id, ok := userOf(person.ID); ok && !slices.Contains(m.Mentions.Users, id) {
			m.Mentions.Users = append(m.Mentions.Users, id)
		}
	}
	return m
}

// sendMessage sends a payload that holds m, or is m, once the route's rate limit has let it go.
// If Discord refuses a text with tiles, it changes m to ordinary emoji and sends that.
func (a *adapter) sendMessage(ctx context.Context, route rest.Route, payload any, m *message) ([]byte, error) {
	answer, err := a.client.Send(ctx, route, payload, m.uploads()...)
	if m == nil || m.untiled == nil || !textRefused(err) {
		return answer, err
	}
	m.Content, m.untiled = a.markdown.Load().write(m.untiled), nil
	return a.client.Do(ctx, route, payload, m.uploads()...)
}

// deliver is sendMessage after a wait for the rate limit.
func (a *adapter) deliver(ctx context.Context, route rest.Route, payload any, m *message) ([]byte, error) {
	if err := a.client.Wait(ctx, route); err != nil {
		return nil, err
	}
	return a.sendMessage(ctx, route, payload, m)
}

var contentTypes = map[chat.FileKind]string{chat.Picture: "image/png", chat.Animation: "image/gif", chat.Document: "text/plain; charset=utf-8"}

// uploads is empty for a nil message.
func (m *message) uploads() []*discordgo.File {
	if m == nil || m.file == nil {
		return nil
	}
	return []*discordgo.File{{Name: m.file.Name, ContentType: contentTypes[m.file.Kind], Reader: bytes.NewReader(m.file.Data)}}
}

// messageIn finds the ID in a message, or in the response to a callback.
func messageIn(answer []byte, err error) (chat.MessageID, error) {
	found, err := rest.Decode[struct {
		ID       string
		Resource struct{ Message struct{ ID string } }
	}](answer, err)
	if id := cmp.Or(found.Resource.Message.ID, found.ID); isID(id) {
		return chat.MessageID(id), nil
	}
	return "", cmp.Or(err, rest.ErrBadAnswer)
}

// actionRow and button encode in one pass. The library's own components
// encode themselves, and are then parsed again at each level of nesting.
type actionRow struct {
	Type    discordgo.ComponentType `json:"type"`
	Buttons []button                `json:"components"`
}

type button struct {
	Type discordgo.ComponentType `json:"type"`
	buttonFields
}

type buttonFields discordgo.Button

var buttonStyles = map[chat.Tone]discordgo.ButtonStyle{
	chat.Neutral: discordgo.SecondaryButton, chat.Primary: discordgo.PrimaryButton, chat.Success: discordgo.SuccessButton, chat.Danger: discordgo.DangerButton,
}

// rowsOf leaves out the buttons that Discord has no form for, and halves a row that is too wide for it.
func rowsOf(keyboard [][]chat.Button) []actionRow {
	rows := make([]actionRow, 0, chat.MaxRows)
	for _, row := range keyboard {
		buttons := make([]button, 0, len(row))
		for _, b := range row {
			switch b.Kind {
			case chat.Action, chat.Disabled:
				buttons = append(buttons, button{discordgo.ButtonComponent, buttonFields{Label: b.Label, Style: buttonStyles[b.Tone], CustomID: string(b.Data), Disabled: b.Kind == chat.Disabled}})
			case chat.OpenURL:
				buttons = append(buttons, button{discordgo.ButtonComponent, buttonFields{Label: b.Label, Style: discordgo.LinkButton, URL: b.Target}})
			}
		}
		width := chat.MaxRowButtons
		if len(buttons) > width {
			width = (len(buttons) + 1) / 2
		}
		for part := range slices.Chunk(buttons, width) {
			rows = append(rows, actionRow{discordgo.ActionsRowComponent, part})
		}
	}
	return rows
}
