package syntax

func cLinking() *Linking {
	l := localLinking(func(d *Declaration, _ string) string {
		if d.hasNamesake(func(other *Declaration) bool { return other.Scope() == d.Scope() }) {
			return "another side of an #if declares it too"
		}
		return ""
	})
	l.HasMacros = true
	l.readers = map[string]func(node){
		"statement_identifier":       func(n node) { n.mark(MarkupUsage) },
		"preproc_arg":                func(n node) { n.mark(CodeUsage) },
		"type_parameter_declaration": func(n node) { n.lastPart().mark(TypeParameterUsage) },
	}
	return l
}
