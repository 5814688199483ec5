package syntax

import (
	"path"
	"strings"
)

func javaLinking() *Linking {
	return &Linking{
		DollarInNames: true,
		Serialisers:   strings.Fields("json Json JSON gson yaml xstream javax.xml.bind jakarta kryo springframework ObjectOutputStream reflect beans ibatis hibernate"),
		callers:       ".kt .kts .scala .groovy .gradle .clj .jsp .aj",
		declarers:     "class interface enum record",
		inert: `Override Deprecated SuppressWarnings SuppressLint SafeVarargs FunctionalInterface Nullable NonNull Nonnull NotNull
			VisibleForTesting Slf4j Log4j2 SneakyThrows Test ParameterizedTest Before* After* Disabled Ignore DisplayName`,
		shallow: `Service Component Repository Controller RestController Configuration Singleton RequiredArgsConstructor AllArgsConstructor
			NoArgsConstructor RequestMapping GetMapping PostMapping PutMapping DeleteMapping PatchMapping ResponseBody Transactional
			Validated PostConstruct PreDestroy Scheduled Async EventListener Api ApiOperation Operation Tag RunWith ExtendWith`,
		emptyBases: "Object Serializable Cloneable Runnable Callable Closeable AutoCloseable Comparable",
		fieldless: `Comparator Iterator Iterable Function BiFunction Supplier Consumer BiConsumer Predicate ThreadFactory InvocationHandler FileFilter
			FilenameFilter ActionListener ChangeListener OnClickListener`,
		standard: `Array ArrayList Boolean Buffer Byte Calendar Character Class Clock Collection Color Comparator Component Condition Connection Console
			Consumer Currency Date Deque Dictionary Double Duration Entry Enum Error Event Exception Executor File Files Float Font Formatter Frame Function
			Future HashMap Image Instant Integer Iterator Label List Locale Lock Long Map Math Menu Module Month Node Number Object Observer Optional
			Package Path Pattern Period Point Predicate Process Properties Queue Random Reader Record Rectangle Runtime Scanner Set Shape Socket Stack
			State Statement Stream String Supplier System Thread Timer Vector Window Writer Year`,
		rootNames:  "clone equals finalize getClass hashCode notify notifyAll toString wait values valueOf name ordinal",
		messengers: "print* trace debug info warn warning error severe fine fail checkArgument checkState checkNotNull requireNonNull",
		inspectors: "add put remove contains containsKey indexOf equals assert* requireNonNull checkNotNull",
		reflectors: "getMethod* getDeclaredMethod* getField getFields getDeclaredField* forName",
		delayers:   "Optional Future CompletableFuture CompletionStage ListenableFuture Mono AtomicReference WeakReference ThreadLocal",
		readers: map[string]func(node){
			"import_declaration":  readJavaImport,
			"package_declaration": markPath,
			"type_parameter":      func(n node) { n.child("type_identifier").mark(TypeParameterUsage) },
			"labeled_statement break_statement continue_statement": markLabel,
		},
		module:     namespaceOf,
		locate:     rootNamespace,
		root:       namespaceCalled,
		sees:       func(d *Declaration, _ string) bool { return !d.HasModifier("private") },
		reflects:   func(*Declaration) bool { return true },
		convention: javaConvention,
		supplies:   isStaticImport,
		spellings:  beanProperty,
	}
}

func markLabel(n node) {
	if n.firstPart().is("identifier") {
		n.firstPart().mark(MarkupUsage)
	}
}

func markPath(n node) { markPathAs(n, MarkupUsage) }

func markPathAs(n node, usage Usage) {
	for _, token := range n.names() {
		n.file.Tokens[token].Usage = usage
	}
}

func namespaceOf(f *File) Module { return Module{Kind: Namespace, Name: f.Package} }

func rootNamespace(Layout, *File, Import) Module { return Module{Kind: Namespace} }

func namespaceCalled(_ Layout, _ *File, name string, _ int) Module {
	return Module{Kind: Namespace, Name: name}
}

func readJavaImport(n node) {
	i := Import{Module: ".", Path: n.firstPart().names()}
	if n.child("asterisk").exists() {
		i.Name = AllNames
	}
	n.addImport(i, n.absent())
}

// isStaticImport reports whether an import takes the members of a type, and not the types of a namespace.
func isStaticImport(f *File, i Import, _ string) bool {
	return len(i.Path) > 0 && f.textAt(f.CodeBefore(i.Path[0])) == "static"
}

// beanProperty returns the size of getSize, setSize and isSize.
func beanProperty(d *Declaration) []string {
	for prefix, parameters := range map[string]int{"get": 0, "is": 0, "set": 1} {
		rest, ok := strings.CutPrefix(d.Name, prefix)
		if ok && d.Kind == Method && d.Public && !d.HasModifier("static") && len(d.Parameters) == parameters && rest != "" && IsShouted(rest[:1]) {
			return []string{strings.ToLower(rest[:1]) + rest[1:]}
		}
	}
	return nil
}

func javaConvention(d *Declaration, name string) string {
	switch {
	case d.Kind == Parameter && d.Parent != nil && d.Parent.Exempt == Constructor && d.Parent.Parent.isClass("record"):
		return "a record's constructor takes the names of its components"
	case d.Kind == Method && name == "yield", d.Kind == Class && listsWord("permits record sealed var yield", name):
		return name + " has a special meaning"
	case d.Kind == Method && d.Parent.isClass("enum") && listsWord("compareTo describeConstable getDeclaringClass", name):
		return "every enum already has " + name
	case d.Form == EnumMemberForm:
		return "the names of an enum's members are its stored form"
	case d.Parent.isClass("annotation"), d.Parent.isClass("record") && !d.HasModifier("static") && (d.Kind == Field || d.File.Member(d.Container, d.Name).Kind == Field):
		return "the name is also that of a value of " + d.Container
	case d.Kind == Field && !d.HasModifier("static", "transient") && d.Parent.isClass() && overlaps(d.Parent.Supertypes, []string{"Serializable"}):
		return "the class is serialised with the names of its fields"
	case d.Kind == Class && isTestClassName(d.Name) != isTestClassName(name), d.Kind == Method && d.Test && len(d.Annotations) == 0 && strings.HasPrefix(d.Name, "test") != strings.HasPrefix(name, "test"):
		return "test runners go by the name"
	}
	return ""
}

// PathIfNamed returns the path that d's file must have if d takes another name.
func (d *Declaration) PathIfNamed(name string) string {
	if folder, file := path.Split(d.File.Path); file == d.Name+".java" && d.Kind == Class && d.Parent == nil {
		return folder + name + ".java"
	}
	return d.File.Path
}
