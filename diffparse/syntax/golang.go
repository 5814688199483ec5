package syntax

import (
	"go/token"
	"slices"
	"strings"

	"github.com/smacker/go-tree-sitter/golang"
)

func describeGo() *Description {
	return &Description{
		Name: "go", Title: "Go", Family: Go,
		Styles: goStyles, CapitalExports: true, PlainDocs: true, Initialisms: true, SecondResultIsStatus: true,
		Inheritance: Inheritance{Structural: true, FolderIsPackage: true},
		spelling:    goSpelling(),
		dialects:    []dialect{{extensions: ".go", parser: golang.GetLanguage}},
		rules:       goRules, knowledge: goKnowledge, linking: goLinking(),
		redeclaringAssigns: true, typesAreValues: true, keysMayBeValues: true, lendsBy: "&", writesResults: true,
		spansPackage: func(*Declaration) bool { return true },
		allowsName: func(d *Declaration, name string) bool {
			return !Go.IsReserved(name) && (d.IsMember() || d.Kind > Field || name != "init" && name != "main")
		},
		isConstant:    func(d *Declaration) bool { return d.HasModifier("const") },
		isPublic:      func(d *Declaration) bool { return token.IsExported(d.Name) },
		loopsOverKeys: func(*Declaration) bool { return true },
		isConditional: hasGoBuildConstraint,
		isTestName:    func(stem string) bool { return strings.HasSuffix(stem, "_test") },
	}
}

func hasGoBuildConstraint(f *File) bool {
	const platforms = `aix android darwin dragonfly freebsd illumos ios js linux netbsd openbsd plan9 solaris wasip1 windows
		386 amd64 arm arm64 loong64 mips mips64 mips64le mipsle ppc64 ppc64le riscv64 s390x wasm`
	for i := 0; i < len(f.Tokens) && f.Tokens[i].Class == Comment; i++ {
		if hasAnyPrefix(f.Text(i), "//go:build ", "// +build ") {
			return true
		}
	}
	stem := strings.TrimSuffix(strings.TrimSuffix(f.Path, ".go"), "_test")
	i := strings.LastIndexByte(stem, '_')
	return i >= 0 && slices.Contains(strings.Fields(platforms), stem[i+1:])
}

func goStyles(d *Declaration) []Style {
	if d.Public {
		return []Style{PascalCase}
	}
	return []Style{CamelCase}
}

func goSpelling() spelling {
	return spelling{
		lineComment: "//", quotings: []quoting{blockComment, {"`", "`", false}},
		headers: headerPatterns(`func +(?:\([^)\n]*\) *)?NAME[(\[]`, `type +NAME`),
		modernisms: []modernism{
			rewrite(`\b(new)\((?:[^\[*\w]|\d|\*\w+[.(]|\[\]\w+[{(]|\w+[.(){\[]|\w+ *[-+*/%<>=!&|])`, "___"), // new(value)
			rewrite(`^(?:type |\t+)\w+\[\w[^=\n]* [^=\n]*\] (=) `),                                          // a generic alias
			rewrite(`^func \([^)\n]*\) \w+(\[[^(\n]*\])\(`),                                                 // a generic method
		},
	}
}

func goKnowledge() knowledge {
	return knowledge{
		reserved: `break case chan const continue default defer else fallthrough for func go goto if import interface
			map package range return select struct switch type var`,
		functions: map[Exemption]string{Protocol: "main init _ TestMain"},
		methods: map[Exemption]string{
			Protocol: `_ ServeHTTP MarshalJSON UnmarshalJSON MarshalJSONTo UnmarshalJSONFrom MarshalText UnmarshalText AppendText
				MarshalBinary UnmarshalBinary AppendBinary MarshalXML UnmarshalXML MarshalXMLAttr UnmarshalXMLAttr MarshalYAML
				UnmarshalYAML MarshalTOML UnmarshalTOML MarshalBSON UnmarshalBSON GobEncode GobDecode GoString LogValue`,
			Framework: `DeepCopyInto DeepCopyObject ProtoMessage ProtoReflect GRPCStatus MarshalLogObject MarshalLogArray
				MarshalZerologObject TableName/0 SetupSuite TearDownSuite SetupTest TearDownTest`,
		},
		builtins:   "append cap clear close complex copy delete error imag len make max min new panic print real recover string int bool byte rune any",
		plainBases: "Mutex RWMutex WaitGroup Once error Stringer", serviceBase: "Unimplemented*",
		shapes: map[Shape]string{
			Unknown: "any",
			Boolean: "bool",
			Numeric: "int int8 int16 int32 int64 uint uint8 uint16 uint32 uint64 uintptr float32 float64 byte rune",
			Text:    "string",
			Many:    "Seq",
		},
		results: map[Shape]string{
			Boolean: "Contains ContainsFunc ContainsAny HasPrefix HasSuffix EqualFold DeepEqual MatchString IsNotExist IsZero ParseBool",
			Numeric: "len cap int int32 int64 uint uint32 uint64 float32 float64 Atoi ParseInt ParseFloat Unix UnixMilli UnixNano Len",
			Text:    "string Sprintf Sprint Itoa ToLower ToUpper TrimSpace TrimPrefix TrimSuffix ReplaceAll EncodeToString",
			Many:    "SplitN Split ReadDir Glob FindAllString FindAllStringSubmatch",
		},
		keepers:     "append",
		makers:      "make new",
		mutators:    "Store Delete Add Set Put Push PushBack Pop Remove Reset Insert Append",
		fileWriters: "WriteFile Mkdir MkdirAll RemoveAll",
	}
}

// standardGoSignatures returns the signatures, as "parameters:results", that
// the standard library's interfaces give to methods of this name.
func standardGoSignatures(name string) string {
	switch name {
	case "String", "Error", "Network":
		return ":string"
	case "Unwrap":
		return ":error :[]error"
	case "Is":
		return "error:bool"
	case "As":
		return "any:bool"
	case "Timeout", "Temporary", "IsDir":
		return ":bool"
	case "Format":
		return "fmt.State,rune:"
	case "Len":
		return ":int"
	case "Less":
		return "int,int:bool"
	case "Swap":
		return "int,int:"
	case "Push":
		return "any:"
	case "Pop", "Sys":
		return ":any"
	case "Read", "Write":
		return "[]byte:int,error"
	case "Close":
		return ":error"
	case "Seek":
		return "int64,int:int64,error"
	case "ReadAt", "WriteAt":
		return "[]byte,int64:int,error"
	case "ReadFrom":
		return "io.Reader:int64,error []byte:int,net.Addr,error"
	case "WriteTo":
		return "io.Writer:int64,error []byte,net.Addr:int,error"
	case "ReadByte":
		return ":byte,error"
	case "WriteByte":
		return "byte:error"
	case "ReadRune":
		return ":rune,int,error"
	case "WriteString":
		return "string:int,error"
	case "Scan":
		return "any:error fmt.ScanState,rune:error"
	case "Value":
		return ":driver.Value,error any:any"
	case "Set":
		return "string:error"
	case "RoundTrip":
		return "*http.Request:*http.Response,error"
	case "Header":
		return ":http.Header"
	case "WriteHeader":
		return "int:"
	case "Hijack":
		return ":net.Conn,*bufio.ReadWriter,error"
	case "Accept":
		return ":net.Conn,error"
	case "Addr", "LocalAddr", "RemoteAddr":
		return ":net.Addr"
	case "SetDeadline", "SetReadDeadline", "SetWriteDeadline":
		return "time.Time:error"
	case "Deadline":
		return ":time.Time,bool"
	case "ModTime":
		return ":time.Time"
	case "Mode":
		return ":fs.FileMode :os.FileMode"
	case "Open":
		return "string:fs.File,error string:http.File,error"
	case "Stat":
		return ":fs.FileInfo,error :os.FileInfo,error"
	case "Handle":
		return "context.Context,slog.Record:error"
	case "Enabled":
		return "context.Context,slog.Level:bool"
	case "WithAttrs", "WithGroup":
		return "[]slog.Attr:slog.Handler string:slog.Handler"
	case "Visit":
		return "ast.Node:ast.Visitor"
	}
	return ""
}
