package main

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/text/encoding/unicode"
)

// goodToken is the one that the scripts' Telegram takes.
const goodToken = "123456789:good-good-good-good-good-good-good"

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"mancala": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			platforms := httptest.NewServer(http.HandlerFunc(quietPlatforms))
			env.Defer(platforms.Close)
			env.Setenv("MANCALA_DISCORD_API_URL", platforms.URL)
			env.Setenv("MANCALA_TELEGRAM_API_URL", platforms.URL)
			env.Setenv("MANCALA_DATA_DIR", filepath.Join(env.WorkDir, "data"))
			env.Setenv("GOOD_TOKEN", goodToken)
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"await": await, "get": get, "notepad": notepad},
	})
}

// quietPlatforms is a Telegram on which nobody speaks, and a Discord that takes
// no token. The conversation itself is tested in bots, on the full stand-ins.
func quietPlatforms(w http.ResponseWriter, r *http.Request) {
	_, _ = io.Copy(io.Discard, r.Body)
	w.Header().Set("Content-Type", "application/json")
	if !strings.HasPrefix(r.URL.Path, "/bot"+goodToken+"/") {
		w.WriteHeader(http.StatusUnauthorized)
		fmt.Fprint(w, `{"ok":false,"error_code":401,"description":"Unauthorized","code":0,"message":"401: Unauthorized"}`)
		return
	}
	result := "true"
	switch path.Base(r.URL.Path) {
	case "getMe":
		result = `{"id":123456789,"is_bot":true,"first_name":"Mancala","username":"quiet_bot"}`
	case "getWebhookInfo":
		result = `{"url":""}`
	case "getUpdates":
		select {
		case <-r.Context().Done():
		case <-time.After(200 * time.Millisecond):
		}
		result = "[]"
	}
	fmt.Fprintf(w, `{"ok":true,"result":%s}`, result)
}

// await PATTERN COMMAND... runs a command until what it prints matches, however it exits.
func await(ts *testscript.TestScript, _ bool, args []string) {
	pattern := regexp.MustCompile(args[0])
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		_ = ts.Exec(args[1], args[2:]...)
		if pattern.MatchString(ts.ReadFile("stdout")) {
			return
		}
	}
	ts.Fatalf("%q never printed %s", args[1:], pattern)
}

// get LOG PATH asks the HTTP listener whose address is in a log, and prints the status and the body.
func get(ts *testscript.TestScript, _ bool, args []string) {
	address := regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(ts.ReadFile(args[0]))
	response, err := http.Get("http://" + address + args[1])
	ts.Check(err)
	fmt.Fprintln(ts.Stdout(), response.Status)
	_, err = io.Copy(ts.Stdout(), response.Body)
	ts.Check(errors.Join(err, response.Body.Close()))
}

// notepad FILE saves a file again as UTF-16 with CRLF.
func notepad(ts *testscript.TestScript, _ bool, args []string) {
	text := strings.ReplaceAll(ts.ReadFile(args[0]), "\n", "\r\n")
	saved, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	ts.Check(errors.Join(err, os.WriteFile(ts.MkAbs(args[0]), []byte(saved), 0o600)))
}
