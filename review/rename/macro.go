package rename

import (
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// checkMacros refuses a local that a macro in its scope may spell, under either name.
func (p *planner) checkMacros() {
	d := p.target
	if !p.linking.HasMacros {
		return
	}
	spelled, called := map[string]bool{}, map[string]bool{}
	for n := range d.Scope().Walk(nil) {
		if n.Is(syntax.NameNode, syntax.LabelNode) {
			spelled[n.Text()] = true
		}
	}
	for _, use := range d.Uses() {
		called[use.Parent().Name()] = use.Slot() == syntax.ArgumentSlot || called[use.Parent().Name()]
	}
	// A macro that spells a name passes it on to the macros that use that one.
	words := []string{d.Name, p.new}
	for i := 0; i < len(words); i++ {
		p.eachMacro(words[i], func(file string, m syntax.Macro) {
			switch spells := slices.Contains(m.Words, words[i]); {
			case i < 2 && m.Name == words[i], spells && spelled[m.Name]:
				p.doubtText(file, m.Offset, "this macro may reach the variable by its name")
			case spells && !slices.Contains(words, m.Name):
				words = append(words, m.Name)
			}
		})
	}
	for name, takesIt := range called {
		if takesIt {
			p.checkPasting(name)
		}
	}
}

// checkPasting doubts a macro that uses the spelling of its arguments, or hands them to one that does.
func (p *planner) checkPasting(macro string) {
	names := []string{macro}
	for i := 0; i < len(names); i++ {
		p.eachMacro(names[i], func(file string, m syntax.Macro) {
			if m.Name != names[i] {
				return
			} else if m.Pastes {
				p.doubtText(file, m.Offset, "this macro uses the spelling of its arguments")
			}
			for _, callee := range m.Callees {
				if !slices.Contains(names, callee) {
					names = append(names, callee)
				}
			}
		})
	}
}

// eachMacro visits the macros of the files that hold a word.
func (p *planner) eachMacro(word string, visit func(file string, m syntax.Macro)) {
	if word == "" {
		return
	}
	for _, file := range p.Search(word) {
		if _, known := p.macros[file]; !known && p.Speaks(file) {
			p.macros[file] = p.language.Macros(p.Text(file))
		}
		for _, m := range p.macros[file] {
			visit(file, m)
		}
	}
}
