package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestNoErrorEchoesMoreThanALineOfItsInput(t *testing.T) {
	lines, long := "first\n\"second\" line\r\nthird line", strings.Repeat("q", 50_000)
	for _, input := range []string{lines, long, strings.Repeat("q", 150) + " " + goodToken + " " + long} {
		for _, args := range [][]string{
			{input}, {"--" + input}, {"replay", input}, {"replay", "--rules", input}, {"replay", "--from", input},
			{"replay", "--file", input}, {"replay", "--file", "-"}, {"replay", "--gif=absent/" + input, "A"},
			{"analyze", "--time", input}, {"restore", input}, {"check", "--config", input}, {"check", "--log-level", input},
		} {
			command := exec.Command("mancala", args...)
			command.Dir, command.Stdin = t.TempDir(), strings.NewReader(input+": x")
			command.Env = []string{"MANCALA_DATA_DIR=data", "GORACE=atexit_sleep_ms=0", "PATH=" + os.Getenv("PATH")}
			out, err := command.CombinedOutput()
			if text := string(out); err == nil || !strings.Contains(text, "mancala: ") || len(text) > 2*maxLine ||
				strings.Contains(text, "third line") || strings.Contains(text, "good-good") {
				t.Errorf("%.30q gave %v and %d bytes: %.500s", args, err, len(text), text)
			}
		}
	}
}
