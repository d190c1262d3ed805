package main

import (
	"errors"
	"net/http"
	"net/url"
	"os"

	"github.com/bwmarrin/discordgo"
)

// answer shows a message in place of the pressed one.
type answer func(*discordgo.Session, *discordgo.Interaction, *discordgo.InteractionResponseData) error

// update answers and edits in one request.
func update(s *discordgo.Session, in *discordgo.Interaction, m *discordgo.InteractionResponseData) error {
	return s.InteractionRespond(in, &discordgo.InteractionResponse{Type: discordgo.InteractionResponseUpdateMessage, Data: m})
}

// deferThenEdit takes two requests. The edit has a rate bucket of its own, since
// the library's InteractionResponseEdit would queue all edits behind one lock.
func deferThenEdit(s *discordgo.Session, in *discordgo.Interaction, m *discordgo.InteractionResponseData) error {
	if err := s.InteractionRespond(in, &discordgo.InteractionResponse{Type: discordgo.InteractionResponseDeferredMessageUpdate}); err != nil {
		return err
	}
	_, err := s.Request(http.MethodPatch, discordgo.EndpointWebhookMessage(in.AppID, in.Token, "@original"),
		&discordgo.WebhookEdit{Content: &m.Content, Components: &m.Components, AllowedMentions: m.AllowedMentions})
	return err
}

// diversion sends every request to the stand-in, whatever host the library names.
type diversion struct {
	to *url.URL
	http.RoundTripper
}

func (d diversion) RoundTrip(request *http.Request) (*http.Response, error) {
	request.URL.Scheme, request.URL.Host, request.Host = d.to.Scheme, d.to.Host, d.to.Host
	return d.RoundTripper.RoundTrip(request)
}

func startDiscord(transport http.RoundTripper, shown board, edit answer) error {
	standIn, err := url.Parse(os.Getenv("MANCALA_DISCORD_API_URL"))
	if err != nil || standIn.Host == "" {
		return errors.New("MANCALA_DISCORD_API_URL must name a stand-in")
	}
	s, err := discordgo.New("Bot " + os.Getenv("MANCALA_DISCORD_TOKEN"))
	if err != nil {
		return err
	}
	s.Client, s.Identify.Intents = &http.Client{Transport: diversion{standIn, transport}}, discordgo.IntentsNone
	s.AddHandler(func(s *discordgo.Session, event *discordgo.InteractionCreate) {
		if in := event.Interaction; in.Type == discordgo.InteractionMessageComponent {
			report(edit(s, in, discordMessage(shown, in.MessageComponentData().CustomID)))
		} else {
			report(s.InteractionRespond(in, &discordgo.InteractionResponse{
				Type: discordgo.InteractionResponseChannelMessageWithSource, Data: discordMessage(shown, ""),
			}))
		}
	})
	if err := s.Open(); err != nil {
		return err
	}
	_, err = s.ApplicationCommandBulkOverwrite(s.State.Application.ID, "", []*discordgo.ApplicationCommand{{
		Name: "mancala", Description: "Mancala", Options: []*discordgo.ApplicationCommandOption{
			{Type: discordgo.ApplicationCommandOptionSubCommand, Name: "board", Description: "Show the board"},
		},
	}})
	return err
}

func discordMessage(shown board, pressed string) *discordgo.InteractionResponseData {
	m := &discordgo.InteractionResponseData{
		Content: shown.Raw, AllowedMentions: &discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}},
	}
	for _, row := range keyboard(shown, pressed, func(label, data string) discordgo.MessageComponent {
		return discordgo.Button{Label: label, CustomID: data, Style: discordgo.SecondaryButton}
	}) {
		m.Components = append(m.Components, discordgo.ActionsRow{Components: row})
	}
	return m
}
