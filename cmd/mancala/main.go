// Mancala plays Ali Guli Mane, Kalah and their kin on Discord, on Telegram and
// in the terminal. Run "mancala --help" for its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"mancala/cmd/mancala/internal/config"
)

// Exit codes besides 0.
const (
	exitFailure = 1
	exitUsage   = 2
)

type commandLine struct {
	Start   startCommand   `cmd:"" default:"1" hidden:""`
	Serve   serveCommand   `cmd:"" help:"Run the bot on each platform that has a token."`
	Play    playCommand    `cmd:"" help:"Play in the terminal, against the CPU or two at one keyboard."`
	Replay  replayCommand  `cmd:"" help:"Draw a game move by move, or animate it as a GIF."`
	Analyze analyzeCommand `cmd:"" aliases:"analyse" help:"Value each legal move of a position."`
	Check   checkCommand   `cmd:"" help:"Try the settings, the data folder and each token."`
	Health  healthCommand  `cmd:"" help:"Ask the running bot how it is. Exits 0 if it is well."`
	Backup  backupCommand  `cmd:"" help:"Copy all games to a file, whether or not the bot is running."`
	Restore restoreCommand `cmd:"" help:"Check a backup and put it in place, keeping the file that it replaces."`
	Forget  forgetCommand  `cmd:"" help:"Erase a person's data on their behalf, whether or not the bot is running."`
	Version versionCommand `cmd:"" help:"Print the release."`

	Config      string           `placeholder:"FILE" group:"Settings" help:"The config file; by default config.yaml, if there is one. ($$MANCALA_CONFIG)"`
	VersionFlag kong.VersionFlag `name:"version" hidden:""`
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // so that a second signal ends the process at once
	stderr := config.NewRedactor(os.Stderr)
	in := &invocation{ctx: ctx, stdin: os.Stdin, stdout: os.Stdout, stderr: stderr}
	err := run(in, os.Args[1:])
	if err == nil {
		return
	}
	if errors.Is(err, context.Canceled) {
		err = errors.New("interrupted")
	}
	in.report(stderr, "mancala: ", firstLinesOnly(err.Error(), os.Args[1:]))
	if _, misused := errors.AsType[*kong.ParseError](err); misused {
		fmt.Fprintln(stderr, `Run "mancala --help" for the commands, and "mancala COMMAND --help" for their flags.`)
		os.Exit(exitUsage)
	}
	os.Exit(exitFailure)
}

func run(in *invocation, args []string) error {
	var line commandLine
	flags := newSettingFlags()
	parser, err := kong.New(&line,
		kong.Name("mancala"),
		kong.Description("Mancala for Discord, Telegram and the terminal. With no command, it serves if a token is set, and otherwise plays here."),
		kong.Embed(flags.holder.Addr().Interface()),
		kong.ExplicitGroups([]kong.Group{settingsGroup}),
		kong.Vars{"version": versionLine()},
		kong.Writers(in.stdout, in.stderr),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, FlagsLast: true, WrapUpperBound: 120}),
		kong.Help(printHelp),
	)
	if err != nil {
		return err
	}
	if len(args) > 0 && args[0] == "help" {
		args = append(args[1:], "--help")
	}
	parsed, err := parser.Parse(args)
	if err != nil {
		return err
	}
	in.sources = config.Sources{File: line.Config, Environment: os.Environ(), Flags: flags.values()}
	command := parsed.Selected().Name
	if command == "replay" || command == "version" || command == "check" { // check reports on the settings itself
		return parsed.Run(in)
	}
	s, err := in.settings(command != "analyze")
	if err != nil {
		return err
	}
	// A bot puts the warnings in its log.
	if serves := hasToken(s) && (command == "serve" || command == "start"); !serves {
		for _, warning := range s.Warnings {
			in.report(in.stderr, "mancala: warning: ", warning)
		}
	}
	return parsed.Run(in, s)
}
