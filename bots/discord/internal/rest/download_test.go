package rest

import (
	"testing"

	"mancala/bots/internal/chat"
)

// This judges text alone, and sends no request.
func TestWhichAddressesAreOnTheFileHost(t *testing.T) {
	const local, remote = "http://127.0.0.1:8000", "https://proxy.invalid"
	for _, c := range []struct {
		api, file string
		want      bool
	}{
		{"", "https://cdn.discordapp.com/ephemeral-attachments/1/2/game.txt?ex=1&hm=2", true},
		{"", "https://media.discordapp.net/attachments/1/2/game.txt", true},
		{"", "http://cdn.discordapp.com/game.txt", false},
		{"", "https://cdn.discordapp.com:8443/game.txt", false},
		{"", "https://cdn.discordapp.com.invalid/game.txt", false},
		{"", "https://cdn.discordapp.com@other.invalid/game.txt", false},
		{"", "https://ann@cdn.discordapp.com/game.txt", false},
		{"", "https://discord.com/game.txt", false},
		{"", local + "/game.txt", false},
		{"", "", false},
		{local, local + "/game.txt", true},
		{local, "https://cdn.discordapp.com/game.txt", true},
		{local, "http://127.0.0.1:8001/game.txt", false},
		{remote, remote + "/game.txt", false},
	} {
		client := New(chat.Account{Token: "token", APIURL: c.api}, Timeouts{})
		if got := client.isFileHost(c.file); got != c.want {
			t.Errorf("with the API at %q, %q gave %v", c.api, c.file, got)
		}
	}
}
