package watch

import "time"

func pause(delayMs time.Duration) { time.Sleep(delayMs * time.Millisecond) }

func tick(intervalSeconds time.Duration) { time.Sleep(time.Second * intervalSeconds) }
