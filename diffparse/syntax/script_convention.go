package syntax

import (
	"path"
	"slices"
	"strings"
)

func scriptConvention(d *Declaration, name string) string {
	isTag := func(use Node) bool {
		before := d.File.Tokens[max(use.Span().Start-1, 0)]
		return before.Class == Punctuation && d.File.Source[before.Start] == '<' && use.Token().Roles&TypeName == 0
	}
	stem := strings.TrimSuffix(path.Base(d.File.Path), path.Ext(d.File.Path))
	switch {
	case isElementName(name) && !isElementName(d.Name) && !d.IsMember() && (d.Public || slices.ContainsFunc(d.Uses(), isTag)) && d.Kind != Field,
		isElementName(name) && slices.ContainsFunc(d.Uses(), isTag):
		return "it may be used as a tag, and a tag in lower case is an HTML element"
	case d.HasModifier("declare"), !d.IsLocal() && !d.IsMember() && (d.File.OnlyDescribes() || d.Scope() != d.File.Root() && !d.Scope().Enclosing(FunctionNode).Exists()),
		d.isClass("interface") && d.File.SharesGlobals():
		return "it may describe, or merge with, something that is declared elsewhere"
	case d.Kind == Method && (listsWord("next return throw", d.Name) || listsWord("next return throw", name)) && strings.Contains(d.File.Source, "terator]"):
		return "loops call an iterator's methods by name"
	case d.Form == EnumMemberForm && !d.Initialiser.Is(LiteralNode):
		return "an enum maps its numbers back to these names"
	case !d.IsMember() && (listsWord("arguments async eval", name) || d.Name == "arguments"),
		!d.IsMember() && d.Scope() == d.File.Root() && listsWord("exports module require then __dirname __filename", name),
		d.Kind == Field && d.IsMember() && listsWord("accessor async get set static", name) && !d.Initialiser.Exists():
		return "the name has a special meaning"
	case isImplicitInMarkup(d, d.Name), isImplicitInMarkup(d, name):
		return "the tags in its scope are compiled to calls that have one of the names"
	case leaksFromBlock(d, d.Name), leaksFromBlock(d, name), sharesCatch(d):
		return "the declaration may reach beyond its block"
	case d.isGlobal() && (isWindowMember(d.Name) || isWindowMember(name)):
		return "a script's globals are members of the window, which has one of either name"
	case path.Ext(d.File.Path) == ".svelte" && (name[0] == '$' || HasWord(d.Scope().Text(), "$"+d.Name) || HasWord(d.Scope().Text(), "$"+name)):
		return "a $ before a name reads the store of that name"
	case d.Kind == Parameter && strings.HasPrefix(d.Name, "$"):
		return "a framework may inject the parameter by name"
	case d.IsExported() && (listsField("page layout route middleware +*", stem) || containsAny("/"+d.File.Path, "/pages/", "/routes/", ".config.", ".stories.")):
		return "a framework may read the exports of this file"
	}
	return ""
}

// isWindowMember reports whether a browser acts on a global, or will not let a script have it.
func isWindowMember(name string) bool {
	const members = `closed crypto document event external frames history innerHeight innerWidth length localStorage location name navigator
		opener origin parent performance screen scrollX scrollY self sessionStorage status top window undefined NaN Infinity`
	const events = `abort before* blur change click close contextmenu dblclick drag* drop error focus hashchange input key* load message mouse*
		offline online page* pointer* popstate reset resize scroll select storage submit touch* unhandledrejection unload wheel`
	event, isHandler := strings.CutPrefix(name, "on")
	return listsField(members, name) || isHandler && listsField(events, event)
}

// isImplicitInMarkup reports whether the tags in d's scope are compiled to calls that have a name.
func isImplicitInMarkup(d *Declaration, name string) bool {
	f := d.File
	isFactory := name == "React" || containsAny(f.Source, "@jsx "+name, "@jsxFrag "+name) ||
		name == "h" && slices.ContainsFunc(f.Imports, func(i Import) bool { return i.Name == name })
	return isFactory && !d.IsMember() && containsAny(d.Scope().Text(), "</", "/>")
}

// leaksFromBlock reports whether d is a function in a block, and the code around the
// block has a name. Outside strict mode, the function is declared there too.
func leaksFromBlock(d *Declaration, name string) bool {
	f, block := d.File, d.Scope()
	if d.Kind != Function || d.Form != "" || block.Is(FunctionNode) {
		return false
	}
	around := block.Enclosing(FunctionNode).Or(f.Root()).Span()
	for i := around.Start; i < around.End; i++ {
		if !block.Span().Contains(i) && f.Text(i) == name && f.isBare(i) && (name != d.Name || f.DeclarationOf(i) == nil || !f.DeclarationOf(i).IsLocal()) {
			return true
		}
	}
	return false
}

// sharesCatch reports whether a var in a catch clause has the name of its parameter, and so sets that.
func sharesCatch(d *Declaration) bool {
	redeclares := func(caught, v *Declaration) bool {
		return caught.Form == CatchForm && v.HasModifier("var") && caught.Scope().Span().Contains(v.NameToken)
	}
	return d.Kind.IsValue() && slices.ContainsFunc(d.File.Named(d.Name), func(other *Declaration) bool { return redeclares(d, other) || redeclares(other, d) })
}
