package discord

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"mancala/bots/internal/chat"
)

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
