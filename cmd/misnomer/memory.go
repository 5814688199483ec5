package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
)

// A review collects once its garbage is this much more than a share of its live
// data. So a typical commit never collects, and a large job stays near its live size.
const (
	garbageBytes   = 24 << 20
	garbagePercent = 30
)

// paceCollector leaves the choice to a user who has set GOGC.
var paceCollector = sync.OnceFunc(func() {
	if os.Getenv("GOGC") == "" {
		setNextCollection(struct{}{})
	}
})

// setNextCollection runs again after each collection, since Go has no setting for a least heap size.
func setNextCollection(struct{}) {
	const leastHeap = 4 << 20 // the runtime's own, which the percentage also scales
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(garbagePercent + int(100*garbageBytes/max(live[0].Value.Uint64(), leastHeap)))
	runtime.AddCleanup(new(*byte), setNextCollection, struct{}{})
}
