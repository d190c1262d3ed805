// Baseline is the bot that the benchmarks measure ours against: the same
// libraries answering each press and editing the message, with no game and no
// disk. It talks only to the stand-in that its environment names.
//
//	baseline STYLE BOARD
//
// STYLE is telegram-edit, discord-update or discord-defer. BOARD is the message to show, as JSON.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"

	"github.com/prometheus/client_golang/prometheus/promhttp"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/standin"
)

// connections is a pool that no burst of presses outgrows.
const connections = 1024

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "baseline:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 2 {
		return errors.New("give a style and a board")
	}
	var shown board
	if err := json.Unmarshal([]byte(args[1]), &shown); err != nil {
		return err
	}
	transport := &http.Transport{MaxIdleConnsPerHost: connections, DisableCompression: true}
	var err error
	switch args[0] {
	case "telegram-edit":
		err = startTelegram(context.Background(), transport, shown)
	case "discord-update":
		err = startDiscord(transport, shown, update)
	case "discord-defer":
		err = startDiscord(transport, shown, deferThenEdit)
	default:
		err = fmt.Errorf("no style %q", args[0])
	}
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	slog.Info("serving /metrics", "address", listener.Addr().String())
	return http.Serve(listener, promhttp.Handler())
}

// board is the one message that is ever shown.
type board standin.Message

// keyboard makes the buttons that follow a press. Only their revision changes.
func keyboard[Button any](b board, pressed string, key func(label, data string) Button) [][]Button {
	data, _ := button.Decode(chat.ButtonData(pressed))
	next := button.Data{Match: 1<<60 | data.Match, Revision: data.Revision + 1}
	stem := string(next.Encode())
	rows := make([][]Button, len(b.Buttons))
	for i, row := range b.Buttons {
		rows[i] = make([]Button, len(row))
		for j, each := range row {
			// The board's buttons hold only their verbs; the row and column keep their data apart.
			rows[i][j] = key(each.Label, each.Data+stem+":"+string(rune('A'+i*chat.MaxWideRow+j)))
		}
	}
	return rows
}

func report(err error) {
	if err != nil {
		slog.Error("a call failed", "type", fmt.Sprintf("%T", err))
	}
}
