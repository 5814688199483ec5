package lobby

type Lobby struct {
	waiting []string
	seen    map[string]int
}

func (l *Lobby) PeekPlayer() string { // want "l.waiting = l.waiting"
	first := l.waiting[0]
	l.waiting = l.waiting[1:]
	return first
}

func (l *Lobby) CountIdle() (idle int) { // want "delete"
	for name := range l.seen {
		delete(l.seen, name)
		idle++
	}
	return idle
}

func (l *Lobby) CountOthers(name string) int {
	others := maps.Clone(l.seen)
	delete(others, name)
	return len(others)
}
