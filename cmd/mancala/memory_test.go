package main

import (
	"context"
	"math"
	"runtime"
	"runtime/debug"
	"testing"
	"testing/synctest"
	"time"
)

func TestMemoryFitsTheContainer(t *testing.T) {
	const none = math.MaxInt32
	for _, c := range []struct{ setting, container, search, runtime int }{
		{0, none, 204, 75},
		{0, 2048, 204, 75},
		{0, 256, 128, 71},
		{0, 128, 64, 51},
		{0, 24, 16, 32},
		{1800, none, 1800, 164},
		{1800, 256, 1800, 132},
	} {
		if plan := planMemory(c.setting, c.container); plan != (memoryPlan{c.search, c.runtime}) {
			t.Errorf("%+v: got %+v", c, plan)
		}
	}
}

func TestTheDefaultPlanIsUnder300MillionBytes(t *testing.T) {
	plan := planMemory(0, math.MaxInt32)
	if bytes := (plan.searchMB - plan.searchMB/18 + plan.runtimeMB + codeMB) << 20; bytes >= 300e6 {
		t.Errorf("%+v comes to %d bytes", plan, bytes)
	}
}

func TestGOMEMLIMITIsLeftAlone(t *testing.T) {
	const given = 1 << 40
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(given))
	for _, variable := range []string{"1TiB", ""} {
		t.Setenv("GOMEMLIMIT", variable)
		limitMemory(0)
		if limit := debug.SetMemoryLimit(-1); (limit == given) != (variable != "") {
			t.Errorf("with %q, the limit is %d", variable, limit)
		}
	}
}

func TestTheCollectorBorrowsWhatTheTablesDoNotUse(t *testing.T) {
	plan := planMemory(0, math.MaxInt32)
	for _, c := range []struct{ outside, limit, percent int }{{0, 177, 200}, {102, 126, 150}, {204, 75, 100}, {900, 75, 100}} {
		if limit, percent := plan.collector(c.outside); limit != c.limit || percent != c.percent {
			t.Errorf("%+v: got %d MB and %d%%", c, limit, percent)
		}
	}
}

func TestTheCollectorIsTunedUnlessTheOperatorHas(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs /proc")
	}
	const given = 1 << 40
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(given))
	defer debug.SetGCPercent(debug.SetGCPercent(100))
	for _, c := range []struct {
		limit, percent string
		tuned          bool
	}{{"1TiB", "", false}, {"", "100", false}, {"", "", true}} {
		t.Setenv("GOMEMLIMIT", c.limit)
		t.Setenv("GOGC", c.percent)
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), 1500*time.Millisecond)
			defer cancel()
			tuneCollector(ctx, 0)
		})
		if limit := debug.SetMemoryLimit(-1); (limit != given) != c.tuned {
			t.Errorf("%+v: the limit is %d", c, limit)
		}
	}
}
