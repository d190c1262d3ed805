package main

import (
	"errors"
	"fmt"
	"io"
	"net/http"

	"mancala/bots"
	"mancala/cmd/mancala/internal/config"
	"mancala/store"
)

type backupCommand struct {
	File string `arg:"" help:"Where to write the backup. A file already there is replaced once the new one is whole."`
}

func (c backupCommand) Run(in *invocation, s config.Settings) error {
	if c.File == "-" {
		return errors.New("a backup is checked once it is written, so it needs the name of a file")
	}
	counts, err := store.Backup(s.DataDir, c.File, func(w io.Writer) error {
		if err := askBot(in.ctx, s.DataDir, http.MethodGet, backupPath, w); !errors.Is(err, errNotRunning) {
			return err
		}
		return stoppedBotError(s.DataDir, store.Copy(s.DataDir, w))
	})
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(in.stdout, "Saved %s: %s.\n", c.File, describeCounts(counts))
	return err
}

type restoreCommand struct {
	File         string `arg:"" help:"The backup."`
	AllowDamaged bool   `help:"Restore even if some of its records are damaged. Only those are lost."`
}

func (c restoreCommand) Run(in *invocation, s config.Settings) error {
	dir := s.DataDir
	counts, kept, err := store.Restore(dir, c.File, c.AllowDamaged)
	switch {
	case errors.Is(err, store.ErrDamaged):
		return fmt.Errorf("nothing was restored: %w: use another backup, or add --allow-damaged to restore the rest", err)
	case errors.Is(err, store.ErrLocked):
		return fmt.Errorf("nothing was restored: %s or the backup is in use: stop the bot first", dir)
	case err != nil:
		return fmt.Errorf("nothing was restored: %w", err)
	}
	text := fmt.Sprintf("Restored %s into %s: %s.\n", c.File, dir, describeCounts(counts))
	if kept != "" {
		text += fmt.Sprintf("The file that it replaced is kept as %s.\n", kept)
	}
	if _, err = io.WriteString(in.stdout, text); err != nil || !store.HasErasures(dir) {
		return err
	}
	// Now rather than at the next start, so that no backup made in between holds them.
	if err := withStoppedBot(in, s, func(options bots.Options) error { return bots.ResumeErasures(in.ctx, options) }); err != nil {
		return fmt.Errorf("the backup is restored, but those erased since it was made are not erased again until the next start: %w", err)
	}
	_, err = io.WriteString(in.stdout, "Whoever has been erased since it was made stays erased.\n")
	return err
}

func describeCounts(c store.Census) string {
	text := fmt.Sprintf("%s in play, %d finished, %s", count(c.Live, "game"), c.Ended, count(c.People, "profile"))
	if c.Damaged > 0 {
		text += ", " + count(c.Damaged, "damaged record")
	}
	return text
}

// count gives a number and an English noun whose plural is regular.
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
