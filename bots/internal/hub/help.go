package hub

import (
	"slices"
	"strconv"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/request"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
)

// helpTopics names the groups of commands, in their order.
var helpTopics = []words.Key{"help.basics", "help.playing", "help.study", "help.people", "help.settings"}

func (t *routes) help(r *request.Request) (request.Response, error) {
	page, ok := r.Data.Index(0, len(t.groups))
	if r.IsPress() && !ok {
		return request.Response{}, request.ErrBadButton
	}
	return request.Card(func(p view.Renderer) chat.View { return helpView(p, t.groups, page, r.Place.Direct) }), nil
}

// helpView lists one group of commands, with a button for each of the others.
func helpView(p view.Renderer, groups [][]command, page int, direct bool) chat.View {
	var commands, example []chat.Line
	for _, c := range groups[page] {
		if !direct || !slices.Contains(groupsOnly, c.name) {
			commands = append(commands, view.Join(" – ", chat.Line{{Text: c.name, Markup: chat.Usage}}, p.Say(words.Key("command").With(c.name))))
		}
	}
	if page == 0 {
		example = p.Lines("help.examples")
	}
	var buttons []chat.Button
	for i, topic := range helpTopics {
		if i != page {
			buttons = append(buttons, p.Button(p.Text(topic), button.Help, strconv.Itoa(i)))
		}
	}
	onward := p.Button(p.Text("button.play"), button.Open, "play")
	if direct {
		onward = p.Button(p.Text("button.home"), button.Home)
	}
	buttons = append(buttons, p.Button(p.Text("button.privacy"), button.Open, "privacy"), view.Toned(onward, chat.Primary))
	if direct && p.Bot.GroupURL != "" {
		buttons = append(buttons, chat.Button{Label: p.Text("button.group"), Kind: chat.OpenURL, Target: p.Bot.GroupURL})
	}
	title := view.Join(" · ", p.Say("help.title"), p.Say(helpTopics[page]))
	return chat.View{Lines: view.Paragraphs(view.Lines(title), commands, example), Buttons: slices.Collect(slices.Chunk(buttons, 2))}
}
