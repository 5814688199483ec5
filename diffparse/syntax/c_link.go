package syntax

import (
	"regexp"
	"slices"
	"sync"
)

// Macros of the compilers and the system's headers. Those that take arguments matter only before a bracket.
const (
	cObjectMacros = `errno h_errno stdin stdout stderr unix linux i386 sun complex imaginary noreturn alignas alignof static_assert thread_local
		math_errhandling and_eq or_eq xor_eq not_eq st_atime st_ctime st_mtime h_addr s6_addr sa_handler sa_sigaction si_* d_fileno near far small interface
		I EOF BUFSIZ NAN INFINITY TRUE FALSE MIN MAX ERROR NDEBUG DEBUG DOMAIN OVERFLOW UNDERFLOW PAGE_SIZE CLOCKS_PER_SEC
		EXIT_* SEEK_* SIG* O_* S_I* AF_* SO_* SOCK_* LC_* M_* FP_* FLT_* DBL_* CHAR_* STDIN_* STDOUT_* STDERR_* __*`
	cFunctionMacros = "assert offsetof setjmp va_* alloca major minor min max isnan isinf isfinite signbit htons htonl ntohs ntohl"
	// These end with the name of a member.
	cMemberMacros = `offsetof __builtin_offsetof container_of CONTAINING_RECORD list_entry list_first_entry* list_last_entry list_next_entry
		list_for_each_entry* hlist_entry* hlist_for_each_entry* rb_entry LIST_* SLIST_* STAILQ_* TAILQ_*`
)

var cPatterns = sync.OnceValues(func() (include, constant *regexp.Regexp) {
	return regexp.MustCompile(`(?m)^[ \t]*#[ \t]*(?:include|import)\b`), regexp.MustCompile(`^(?:E[A-Z]{2,}|[A-Z\d]+_(?:MAX|MIN)|_[A-Z]\w*)$`)
})

func cLinking() *Linking {
	l := localLinking(cLocalConvention)
	l.HasMacros = true
	l.readers = map[string]func(node){
		"statement_identifier":       func(n node) { n.mark(MarkupUsage) },
		"preproc_arg":                func(n node) { n.mark(CodeUsage) },
		"type_parameter_declaration": func(n node) { n.lastPart().mark(TypeParameterUsage) },
		"struct_specifier union_specifier enum_specifier class_specifier": func(n node) {
			if name := n.field("name"); name.is("type_identifier") {
				name.mark(TypeUsage)
			}
		},
		"gnu_asm_expression": func(n node) { markStrings(n.field("assembly_code"), CodeUsage) },
		"call_expression": func(n node) {
			if n.field("function").text() == "_Pragma" {
				markStrings(n, CodeUsage)
			}
		},
	}
	return l
}

func markStrings(n node, usage Usage) {
	for i := n.span().Start; n.exists() && i < n.span().End; i++ {
		if n.file.Tokens[i].Class == String {
			n.file.Tokens[i].Usage = usage
		}
	}
}

func cLocalConvention(d *Declaration, name string) string {
	include, constant := cPatterns()
	isBeforeBracket := func(n Node) bool { return d.File.textAt(n.Span().End) == "(" }
	body := d.Scope().Child(BodySlot)
	switch {
	case d.hasNamesake(func(other *Declaration) bool { return other.Scope() == d.Scope() }):
		return "another side of an #if declares it too"
	case d.HasModifier("extern"):
		return "it names a variable that is defined elsewhere"
	case d.Kind == Variable && d.Scope().Is(FunctionNode) && d.NameToken < body.Span().Start && d.File.textAt(body.Span().Start-1) == ";":
		return "an old-style parameter list has the name too"
	case slices.ContainsFunc(d.Uses(), isMemberArgument):
		return "a macro may take the name for that of a member"
	case d.Scope().spells("using") != "" && containsAny(d.Scope().Text(), "::"+d.Name+";", "::"+name+";"):
		return "a using declaration in its scope may have either name"
	case include.MatchString(d.Scope().Text()):
		return "a file that is included in its scope may use either name"
	case listsField(cObjectMacros, name), constant.MatchString(name),
		listsField(cFunctionMacros, name) && (d.isFollowedBy("(") || slices.ContainsFunc(d.Uses(), isBeforeBracket)):
		return name + " may be a macro of the system"
	}
	return ""
}

func isMemberArgument(n Node) bool {
	return n.Slot() == ArgumentSlot && !n.Next().Exists() && listsField(cMemberMacros, n.Parent().Name())
}
