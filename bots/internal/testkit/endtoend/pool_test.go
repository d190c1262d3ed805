//go:build unix

package endtoend

import (
	"slices"
	"strings"
	"testing"

	"mancala/bots/internal/testkit/standin"
)

func TestAWaitForAnOpponentOutlastsAKillAndCrossesPlatforms(t *testing.T) {
	t.Parallel()
	here, there := newPlatform(t, telegram, strict), newPlatform(t, discord, strict)
	ann, bob := here.Person("ann", "Ann"), there.Person("bob", "Bob")
	ask := func(p *platform, who standin.Person) {
		if _, err := p.Type(who, p.Direct(who), "/play kalah against=anyone", ""); err != nil {
			t.Fatal(err)
		}
	}
	sees := func(p *platform, who standin.Person, text string) {
		t.Helper()
		await(t, text, func() bool {
			return slices.ContainsFunc(p.Messages(who, p.Direct(who)), func(m standin.Message) bool { return strings.Contains(m.Text, text) })
		})
	}
	h := newHost(t, here, there)
	first := h.serve()
	ask(here, ann)
	sees(here, ann, "Looking for someone")
	first.kill()
	h.serve()
	ask(there, bob)
	sees(here, ann, "to move")
	sees(there, bob, "to move")
}
