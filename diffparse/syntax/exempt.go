package syntax

import (
	"slices"
	"strconv"
	"strings"
	"sync"
)

// knowledge lists the names that a language and its usual libraries have
// claimed. Lists are separated by white space. A function or method is given
// as "name", as "name/2" if it must take two parameters, or as "prefix*".
type knowledge struct {
	reserved    string
	functions   map[Exemption]string
	methods     map[Exemption]string
	inherited   map[string]string // the methods that library types impose
	plainBases  string            // the library types that impose no others
	serviceBase string            // a pattern for the types that RPC compilers write for servers
	annotations map[Exemption]string
	tests       string // the annotations of test code
	fields      map[Exemption]string
	types       map[Exemption]string
	serialisers string // the annotations that put a name in a wire or storage format
	builtins    string // the standard names that a variable would hide

	shapes      map[Shape]string // of the standard types
	wrappers    string           // types that only delay their first argument, or make it optional
	results     map[Shape]string // of standard functions, and of properties after a dot
	keepers     string           // functions that give back the type of their object or first argument
	pickers     string           // functions that give back one of its elements
	makers      string           // functions whose first argument is the type that they make
	mutators    string           // methods that change their object
	fileWriters string
}

// claim is one entry of a list of functions or methods.
type claim struct {
	name       string
	kind       Kind
	parameters int      // or -1 for any number
	supertypes []string // the method's type must have one of these, if any
	reason     Exemption
}

// claims is knowledge arranged for look-up.
type claims struct {
	reserved, tests map[string]bool
	byName          map[string][]claim
	byPrefix        []claim
	annotations     map[string]Exemption
	plainBases      map[string]bool
	serviceBase     string

	shapes, results                                                                  map[string]Shape
	wrappers, keepers, pickers, makers, mutators, fileWriters, serialisers, builtins map[string]bool
}

func lazyClaims(describe func() knowledge) func() *claims {
	return sync.OnceValue(func() *claims {
		k := describe()
		c := &claims{reserved: wordSet(k.reserved), tests: wordSet(k.tests), byName: map[string][]claim{}, annotations: byWord(k.annotations)}
		c.shapes, c.results = byWord(k.shapes), byWord(k.results)
		c.wrappers, c.keepers, c.pickers, c.makers = wordSet(k.wrappers), wordSet(k.keepers), wordSet(k.pickers), wordSet(k.makers)
		c.mutators, c.fileWriters = wordSet(k.mutators), wordSet(k.fileWriters)
		c.serialisers, c.builtins = wordSet(k.serialisers), wordSet(k.builtins)
		c.plainBases, c.serviceBase = wordSet(k.plainBases), k.serviceBase
		for reason, names := range k.fields {
			c.add(names, claim{kind: Field, reason: reason})
		}
		for reason, names := range k.types {
			c.add(names, claim{kind: Class, reason: reason})
		}
		for reason, names := range k.functions {
			c.add(names, claim{kind: Function, reason: reason})
		}
		for reason, names := range k.methods {
			c.add(names, claim{kind: Method, reason: reason})
		}
		for supertypes, names := range k.inherited {
			c.add(names, claim{kind: Method, reason: Override, supertypes: strings.Fields(supertypes)})
		}
		return c
	})
}

func byWord[Value comparable](lists map[Value]string) map[string]Value {
	values := map[string]Value{}
	for value, words := range lists {
		for word := range strings.FieldsSeq(words) {
			values[word] = value
		}
	}
	return values
}

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

func (c *claims) add(entries string, base claim) {
	for entry := range strings.FieldsSeq(entries) {
		name, count, counted := strings.Cut(entry, "/")
		base.name, base.parameters = strings.TrimSuffix(name, "*"), -1
		if counted {
			base.parameters, _ = strconv.Atoi(count) // the tables hold only digits
		}
		if base.name == name {
			c.byName[name] = append(c.byName[name], base)
		} else {
			c.byPrefix = append(c.byPrefix, base)
		}
	}
}

func (c claim) covers(d *Declaration) bool {
	return c.kind == d.Kind && (c.parameters < 0 || c.parameters == len(d.Parameters)) &&
		(c.supertypes == nil || overlaps(c.supertypes, d.Supertypes))
}

// IsReserved reports whether the language forbids name as an identifier.
func (l Language) IsReserved(name string) bool { return descriptions[l].claims().reserved[name] }

// exempt records a reason unless d already has a weightier one.
func (d *Declaration) exempt(reason Exemption) {
	if reason.weight() > d.Exempt.weight() {
		d.Exempt = reason
	}
}

func (e Exemption) weight() int {
	return slices.Index([]Exemption{"", Ignored, Deprecated, Borrowed, Foreign, Framework, Override, Protocol, Constructor, Generated, Minified, Vendored}, e)
}

// applyExemptions settles which declarations are exempt and which are tests.
func applyExemptions(f *File, byPlace Exemption) {
	for _, d := range f.Declarations {
		f.Language.Description().claim(d)
		f.Test = f.Test || d.Test && f.Language.Description().testsHaveOwnFiles
	}
	f.Exempt = originOf(f, byPlace)
	for _, d := range f.Declarations {
		d.Test = d.Test || f.Test
		if parent := d.Parent; parent != nil {
			d.Test = d.Test || parent.Test
			if parent.Exempt == Deprecated || parent.Exempt == Generated {
				d.exempt(parent.Exempt)
			}
		}
		if f.Exempt != "" {
			d.Exempt = f.Exempt
		}
	}
}

// claim exempts d if the language or one of its frameworks chose the name.
func (l *Description) claim(d *Declaration) {
	if l.claims().apply(d); l.imposes != nil {
		d.exempt(l.imposes(d))
	}
}

func (c *claims) apply(d *Declaration) {
	for _, claim := range c.byName[d.Name] {
		if claim.covers(d) {
			d.exempt(claim.reason)
		}
	}
	for _, claim := range c.byPrefix {
		if strings.HasPrefix(d.Name, claim.name) && claim.covers(d) {
			d.exempt(claim.reason)
		}
	}
	for _, annotation := range d.Annotations {
		d.exempt(c.annotations[annotation])
		d.Test = d.Test || c.tests[annotation]
	}
}
