package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"strings"

	"github.com/bwmarrin/discordgo"

	"mancala/bots/discord/internal/rest"
	"mancala/bots/internal/chat"
)

// interaction is the part of the event that we use. The library's own type
// lacks the channel, the context and the installs.
type interaction struct {
	ID        string                    `json:"id"`
	App       string                    `json:"application_id"`
	Type      discordgo.InteractionType `json:"type"`
	Token     string                    `json:"token"`
	Guild     string                    `json:"guild_id"`
	ChannelID string                    `json:"channel_id"`
	Channel   struct {
		ID     string                `json:"id"`
		Type   discordgo.ChannelType `json:"type"`
		Parent string                `json:"parent_id"`
	} `json:"channel"`
	Context *interactionContext `json:"context"`
	Owners  struct {
		Guild string `json:"0"`
		User  string `json:"1"`
	} `json:"authorizing_integration_owners"`
	AppPermissions permissions    `json:"app_permissions"`
	Member         member         `json:"member"`
	User           discordgo.User `json:"user"`
	Locale         string         `json:"locale"`
	GuildLocale    string         `json:"guild_locale"`
	Message        struct {
		ID    string                 `json:"id"`
		Flags discordgo.MessageFlags `json:"flags"`
	} `json:"message"`
	Data struct {
		CustomID string   `json:"custom_id"`
		Name     string   `json:"name"`
		Options  []option `json:"options"`
		// Target is the person whose menu the command was picked from.
		Target   string `json:"target_id"`
		Resolved struct {
			Users       map[string]discordgo.User              `json:"users"`
			Members     map[string]member                      `json:"members"`
			Attachments map[string]discordgo.MessageAttachment `json:"attachments"`
		} `json:"resolved"`
	} `json:"data"`
}

type member struct {
	User        discordgo.User `json:"user"`
	Nick        string         `json:"nick"`
	Permissions permissions    `json:"permissions"`
}

type option struct {
	Name    string                                 `json:"name"`
	Type    discordgo.ApplicationCommandOptionType `json:"type"`
	Value   json.RawMessage                        `json:"value"`
	Options []option                               `json:"options"`
}

// decodeInteraction accepts a command or a press. It passes over a field of an
// unexpected type, as long as what is left says who acted, and where.
func decodeInteraction(event []byte) (*interaction, error) {
	in := new(interaction)
	if err := json.Unmarshal(event, in); err != nil {
		if _, partial := errors.AsType[*json.UnmarshalTypeError](err); !partial {
			return nil, errors.New("it is not JSON")
		}
	}
	in.ChannelID = cmp.Or(in.ChannelID, in.Channel.ID)
	in.User = cmp.Or(in.Member.User, in.User)
	switch {
	case !in.isPress() && in.Type != discordgo.InteractionApplicationCommand:
		return nil, errors.New("it is neither a command nor a press")
	case !isID(in.ID) || in.Token == "":
		return nil, errors.New("it cannot be answered")
	case !isID(in.User.ID) || !isID(in.ChannelID) || in.Guild != "" && !isID(in.Guild):
		return nil, errors.New("it names no person or no place")
	case in.isPress() && !isID(in.Message.ID):
		return nil, errors.New("it names no message")
	}
	return in, nil
}

func (in *interaction) isPress() bool { return in.Type == discordgo.InteractionMessageComponent }

func (in *interaction) origin(bot string) chat.Origin {
	return chat.Origin{
		ID:            chat.EventID(prefix + in.ID),
		Place:         in.place(),
		From:          personOf(in.User, in.Member.Nick, bot),
		Language:      chat.Language(in.Locale),
		SpaceLanguage: chat.Language(in.GuildLocale),
	}
}

func personOf(u discordgo.User, nick, bot string) chat.Person {
	person := chat.Person{ID: chat.PersonID(prefix + u.ID), Name: cmp.Or(nick, u.GlobalName, u.Username), Handle: u.Username}
	switch {
	case u.ID == bot:
		person.Kind = chat.ThisBot
	case u.Bot:
		person.Kind = chat.OtherBot
	}
	return person
}

func (in *interaction) command(origin chat.Origin, bot string, client *rest.Client) chat.Command {
	if isID(in.Data.Target) {
		return chat.Command{Origin: origin, Awaited: true, Name: "play", Named: in.resolve(in.Data.Target, bot)}
	}
	name, options := in.Data.Name, in.Data.Options
	if len(options) == 1 && options[0].Type == discordgo.ApplicationCommandOptionSubCommand {
		name, options = options[0].Name, options[0].Options
	}
	command := chat.Command{Origin: origin, Awaited: true, Name: strings.ToLower(name)}
	var words []string
	for _, given := range options {
		var value string
		if json.Unmarshal(given.Value, &value) != nil {
			value = string(given.Value)
		}
		if given.Type == discordgo.ApplicationCommandOptionUser && isID(value) {
			command.Named = in.resolve(value, bot)
			continue
		}
		if given.Type == discordgo.ApplicationCommandOptionAttachment {
			command.File = in.attachment(value, client)
			continue
		}
		words = append(words, given.Name+"="+strings.Join(strings.Fields(value), " "))
	}
	command.Words = strings.Join(words, " ")
	return command
}

// resolve describes a person whom the command names.
func (in *interaction) resolve(id, bot string) *chat.Person {
	named := in.Data.Resolved.Users[id]
	named.ID = id
	return new(personOf(named, in.Data.Resolved.Members[id].Nick, bot))
}

// attachment describes a file that the command names. One that Discord left unresolved fails when it is read.
func (in *interaction) attachment(id string, client *rest.Client) *chat.Attachment {
	file := in.Data.Resolved.Attachments[id]
	return &chat.Attachment{Name: file.Filename, Size: file.Size, Read: func(ctx context.Context) ([]byte, error) {
		return client.Download(ctx, file.URL)
	}}
}
