package standin

import (
	"cmp"
	"net/http"
)

// FileHost is an App on which people can send files.
type FileHost interface {
	App
	// Attach is Type with a file. The line may be empty where a file can be sent by itself.
	Attach(who Person, room Room, line string, file Upload) (Action, error)
	// Downloads counts the bot's requests for the contents of files, whatever came of them.
	Downloads() int
}

// Upload is a file that a person sends. The fields after Data make the platform misbehave.
type Upload struct {
	Name string
	Data []byte
	// Size, if set, is claimed in place of the true size.
	Size int
	// Address, if set, is given in place of the file's URL on Discord, or its path on Telegram.
	Address string
	// Serve, if set, answers the download.
	Serve http.HandlerFunc
}

// ClaimedSize is the size that the platform tells the bot.
func (u Upload) ClaimedSize() int { return cmp.Or(u.Size, len(u.Data)) }

// ServeHTTP answers a download of the file.
func (u Upload) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if u.Serve != nil {
		u.Serve(w, r)
		return
	}
	_, _ = w.Write(u.Data) // The bot may stop reading.
}
