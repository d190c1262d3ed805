package view_test

import (
	"fmt"
	"testing"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/viewtest"
	"mancala/bots/internal/view"
)

func TestSetupPagesFit(t *testing.T) {
	r := viewtest.NewChecker(t)
	english := viewtest.Renderer(r.Localizers[0], view.Emoji, 0)
	for i, rules := range viewtest.Extremes() {
		for j, s := range viewtest.Setups(rules) {
			if testing.Short() && j != i%3 {
				continue
			}
			for _, verb := range []button.Verb{button.Setup, button.Defaults} {
				check := func(page string) bool {
					_, exists := view.DrawSetup(english, verb, s, page)
					if exists {
						r.Somewhere(fmt.Sprintf("page %q of %s", page, s.Code()), func(p view.Renderer) chat.View {
							v, _ := view.DrawSetup(p, verb, s, page)
							return v
						})
					}
					return exists
				}
				if !check(view.CustomPage) || verb == button.Setup && (!check(view.QuickPage) || !check("^")) {
					t.Errorf("%s lacks a first page", s.Code())
				}
				for _, f := range s.Fields() {
					sheets := 0
					for check(fmt.Sprintf("%s.%d", f.Name, sheets)) {
						sheets++
					}
					if sheets == 0 && verb == button.Setup {
						t.Errorf("%s has no page for %s", s.Code(), f.Name)
					}
				}
			}
		}
	}
}
