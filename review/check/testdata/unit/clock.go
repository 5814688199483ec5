package clock

import "time"

func microsecondsElapsed(start time.Time) float64 { // want "wrong.*try millisecondsElapsed"
	nanos := time.Since(start).Nanoseconds()
	return float64(nanos) / 1e6
}

func wait(retryMillis, timeout int) { // want "missing.*try timeoutSeconds"
	delaySeconds := retryMillis // want "try delayMillis"
	pauseSeconds := retryMillis / 1000
	sleep(delaySeconds, pauseSeconds, timeout*1000)
}

func retry(backoffMillis, graceSeconds int) { // want "used in.*try backoffSeconds"
	time.Sleep(time.Duration(backoffMillis) * time.Second)
	time.Sleep(time.Duration(graceSeconds) * time.Second)
}

type Policy struct {
	MaxAgeDays time.Duration // want "span.*try MaxAge"
	GraceDays  int
}

const (
	lifetimeSeconds = 5 * 60 * 1000 // want "try lifetimeMillis"
	fiveMinutes     = 5 * 60 * 1000
	partSizeMB      = 8 * 1024 * 1024 // want "is in bytes"
)
