//go:build unix

package endtoend

import (
	"slices"
	"testing"

	"mancala/bots/internal/testkit/standin"
)

func askForAnyone(t *testing.T, p *platform, who standin.Person) {
	t.Helper()
	_, err := p.Type(who, p.Direct(who), "/play kalah against=anyone", "")
	must(t, err)
}

func sees(t *testing.T, p *platform, who standin.Person, text string) {
	t.Helper()
	await(t, text, func() bool { return slices.ContainsFunc(p.Messages(who, p.Direct(who)), saying(text)) })
}

func TestAWaitForAnOpponentOutlastsAKillAndCrossesPlatforms(t *testing.T) {
	t.Parallel()
	here, there := newPlatform(t, telegram, strict), newPlatform(t, discord, strict)
	ann, bob := here.Person("ann", "Ann"), there.Person("bob", "Bob")
	h := newHost(t, here, there)
	first := h.serve()
	askForAnyone(t, here, ann)
	sees(t, here, ann, "Looking for someone")
	first.kill()
	h.serve()
	askForAnyone(t, there, bob)
	sees(t, here, ann, "to move")
	sees(t, there, bob, "to move")
}

func TestNobodyIsPairedWithSomeoneOnAPlatformThatIsOff(t *testing.T) {
	t.Parallel()
	here, there := newPlatform(t, telegram, strict), newPlatform(t, discord, strict)
	ann, bob := here.Person("ann", "Ann"), there.Person("bob", "Bob")
	h := newHost(t, here, there)
	both := h.serve()
	askForAnyone(t, here, ann)
	sees(t, here, ann, "Looking for someone")
	both.terminate()
	h.platforms = []*platform{there}
	h.serve()
	askForAnyone(t, there, bob)
	sees(t, there, bob, "Looking for someone")
}
