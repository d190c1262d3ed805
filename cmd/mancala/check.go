package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"mancala/bots"
	"mancala/cmd/mancala/internal/config"
	"mancala/store"
)

type checkCommand struct{}

// checklist prints a line for each thing tried.
type checklist struct {
	in       *invocation
	problems int
}

func (c *checklist) line(mark, subject, text string) {
	c.in.report(c.in.stdout, fmt.Sprintf("%-4s  %-9s ", mark, subject), text)
}

func (c *checklist) add(subject, finding string, err error) {
	if err != nil {
		c.problems++
		c.line("FAIL", subject, err.Error())
		return
	}
	c.line("ok", subject, finding)
}

// Run changes nothing, and is safe beside a running bot.
func (checkCommand) Run(in *invocation) error {
	c := &checklist{in: in}
	s, err := in.settings(true)
	c.add("settings", cmp.Or(s.File, "no config file"), err)
	if err == nil {
		for _, warning := range s.Warnings {
			c.line("note", "settings", warning)
		}
		if hasToken(s) && s.Contact == "" {
			c.line("note", "privacy", "contact is not set, so players cannot reach you about their data")
		}
		if hasToken(s) && s.PrivacyURL == "" {
			c.line("note", "privacy", "privacy_url is not set, and both platforms require a privacy policy")
		}
		c.folders(s)
		c.tokens(s)
	}
	if c.problems > 0 {
		return fmt.Errorf("%s to mend", count(c.problems, "problem"))
	}
	return nil
}

func (c *checklist) folders(s config.Settings) {
	err := writable(s.DataDir, "data_dir")
	c.add("folder", s.DataDir, err)
	if err != nil {
		return
	}
	counts, err := store.Inspect(s.DataDir)
	running := false
	switch {
	case errors.Is(err, fs.ErrNotExist):
		c.add("games", "none yet", checkNotLost(s.DataDir, s.BackupDir))
	case errors.Is(err, store.ErrLocked):
		if asked := askBot(c.in.ctx, s.DataDir, http.MethodGet, healthPath, io.Discard); asked == nil || errors.Is(asked, errUnhealthy) {
			running, err = true, nil
		}
		c.add("games", "held by the running bot; \"mancala health\" asks how it is", err)
	default:
		c.add("games", describeCounts(counts), err)
	}
	if s.BackupEvery > 0 {
		c.add("backups", s.BackupDir, writable(s.BackupDir, "backup.dir"))
	}
	if s.Listen != "" && !running {
		listener, err := listen(s.Listen)
		if err == nil {
			err = listener.Close()
		}
		c.add("http", s.Listen, err)
	}
}

// writable tries a write in a folder or, if that has yet to be made, in the nearest one above.
func writable(dir, key string) error {
	existing := dir
	for {
		if _, err := os.Stat(existing); !errors.Is(err, fs.ErrNotExist) || existing == filepath.Dir(existing) {
			break
		}
		existing = filepath.Dir(existing)
	}
	probe, err := os.CreateTemp(existing, ".mancala-check-")
	if err == nil {
		_, err = probe.WriteString("mancala")
		err = errors.Join(err, probe.Sync(), probe.Close(), os.Remove(probe.Name()))
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("%s cannot be written (%w): check its owner and free space, or change %s", dir, failed.Err, key)
	}
	return err
}

func (c *checklist) tokens(s config.Settings) {
	if !hasToken(s) {
		c.add("tokens", "", errors.New("none is set, so only the terminal can play: "+howToSetToken))
		return
	}
	accounts, err := c.in.accounts(s)
	if err != nil {
		c.add("tokens", "", err)
	}
	ctx, cancel := context.WithTimeout(c.in.ctx, 30*time.Second)
	defer cancel()
	for _, result := range bots.Check(ctx, accounts) {
		c.add(result.Platform, "the token is that of "+result.Bot, result.Err)
		for _, note := range result.Notes {
			c.line("note", result.Platform, note)
		}
	}
}
