package main

import (
	"context"
	"log/slog"
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/KimMachineGun/automemlimit/memlimit"
	"github.com/prometheus/procfs"
)

const (
	// autoSearchMB is cpu.memory: auto where no container is tighter. These count 2^20 bytes each, so with restMB it makes 298 million.
	autoSearchMB = 204
	// restMB is for everything but searching, and codeMB of it is the binary itself.
	restMB, codeMB = 80, 16
	// Below these, searches and the garbage collector would do little but thrash.
	minSearchMB, minRuntimeMB = 16, 32
)

// memoryPlan divides memory between searching and the Go runtime.
type memoryPlan struct{ searchMB, runtimeMB int }

func containerLimitMB() int {
	limit, err := memlimit.FromCgroup()
	if err != nil {
		return math.MaxInt32
	}
	return int(min(limit>>20, math.MaxInt32))
}

// limitMemory gives the Go runtime a soft limit, unless GOMEMLIMIT has, and
// returns the megabytes for searching. settingMB is 0 for auto.
func limitMemory(settingMB int) int {
	containerMB := containerLimitMB()
	plan := planMemory(settingMB, containerMB)
	if plan.searchMB+codeMB+minRuntimeMB > containerMB {
		slog.Warn("the container's memory limit is too low for cpu.memory", "limit_mb", containerMB, "cpu_memory_mb", plan.searchMB)
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(int64(plan.runtimeMB) << 20)
	}
	return plan.searchMB
}

func planMemory(settingMB, containerMB int) memoryPlan {
	searchMB := settingMB
	if searchMB == 0 {
		searchMB = max(min(autoSearchMB, containerMB/2), minSearchMB)
	}
	// The runtime does not count the solvers' tables, which are mapped outside its heap.
	inHeapMB := searchMB / 18
	otherMB := min(restMB, containerMB-searchMB) - codeMB
	return memoryPlan{searchMB, inHeapMB + max(otherMB, minRuntimeMB)}
}

// collector gives the garbage collector's settings. It may borrow half of what the solvers'
// tables do not use, and the other half lets them grow until the next adjustment.
func (p memoryPlan) collector(outsideHeapMB int) (limitMB, gcPercent int) {
	unusedMB := max(p.searchMB-outsideHeapMB, 0)
	return p.runtimeMB + unusedMB/2, 100 + 100*unusedMB/p.searchMB
}

// tuneCollector lends the garbage collector the memory that the solvers' tables are not using,
// on systems that have /proc. A fixed limit makes every move cost more: see docs/performance.md.
func tuneCollector(ctx context.Context, settingMB int) {
	containerMB := containerLimitMB()
	plan := planMemory(settingMB, containerMB)
	if os.Getenv("GOMEMLIMIT") != "" || os.Getenv("GOGC") != "" || plan.searchMB+plan.runtimeMB > containerMB {
		return
	}
	self, err := procfs.Self()
	for err == nil {
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Second):
		}
		var process procfs.ProcStat
		if process, err = self.Stat(); err == nil {
			var held runtime.MemStats
			runtime.ReadMemStats(&held)
			outside := max(int64(process.ResidentMemory())-int64(held.Sys-held.HeapReleased), 0)
			limitMB, percent := plan.collector(int(outside >> 20))
			debug.SetMemoryLimit(int64(limitMB) << 20)
			debug.SetGCPercent(percent)
		}
	}
}
