package check

import "slices"

// Drift keeps the evidence against an old name that a rewrite of its body has
// brought about: what is about the code, and was not there before.
func Drift(before *Subject, evidence []*Evidence) []*Evidence {
	evidence = slices.DeleteFunc(evidence, func(e *Evidence) bool { return !e.Rule.Check.Drifts || e.Rule.Find(before) != nil })
	for _, e := range evidence {
		e.drifted = true
	}
	return evidence
}
