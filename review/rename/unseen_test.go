package rename

import "testing"

func TestNewNameMeetsSomethingOutOfSight(t *testing.T) {
	checkAll(t, []renameTest{
		{"a submodule", "f", "util", project{"p/__init__.py": "def ¿^f(): pass\n", "p/util.py": ""}},
		{"a submodule where it is passed on", "f", "util", project{"p/__init__.py": "from .a import ¿f\n", "p/a.py": "def ^f(): pass\n", "p/util.py": ""}},
		{"a module beside it", "f", "util", project{"p/__init__.py": "", "p/a.py": "def ^f(): pass\n", "p/util.py": ""}},
		{"a global that a class's body reads", "a", "b", project{"a.py": "b = 1\nclass C:\n    ^a = 2\n    c = ¿b\n"}},
		{"a local that a class's body reads", "a", "b", project{"a.py": "def f():\n    ^a = 1\n    class C:\n        ¿b = a\n"}},
		{"an attribute of the class around a local", "a", "b", project{"a.py": "class C:\n    b = 1\n    def f(self):\n        ^a = 1\n        return §a\n"}},
		{"arguments", "a", "arguments", project{"a.js": "function f() { const ¿^a = 1; return function () { return a } }\n"}},
		{"a member of the window", "title", "name", project{"a.js": "var ¿^title = 1\n"}},
		{"a module's variable", "title", "name", project{"a.js": "export var ^title = 1\n"}},
		{"a global that is set on the window", "n", "total", project{"a.js": "var ^n = 1\n", "b.js": "window.¿total = 2\n"}},
		{"a store", "a", "b", project{"a.svelte": "<script>const b = s()\nfunction f() { const ¿^a = 1; return a + $b }</script>\n"}},
		{"beside a store", "a", "b", project{"a.svelte": "<script>const c = s()\nfunction f() { const ^a = 1; return §a + $c }</script>\n"}},
		{"errno", "e", "errno", project{"a.c": "int f(void) { int ¿^e = 0; return e; }\n"}},
		{"an error's number", "e", "EINVAL", project{"a.c": "int f(void) { int ¿^e = 0; return e; }\n"}},
		{"a macro with arguments", "check", "assert", project{"a.c": "void f(F ¿^check) { check(0); }\n"}},
		{"such a macro without them", "n", "max", project{"a.c": "int f(int ^n) { return §n; }\n"}},
	})
}

func TestOldNameIsReadOutOfSight(t *testing.T) {
	const descriptor = "class D:\n    def __set_name__(self, owner, name): pass\n"
	checkAll(t, []renameTest{
		{"a descriptor", "a", "b", project{"a.py": descriptor + "class C:\n    ¿^a = D()\n"}},
		{"a column", "a", "b", project{"a.py": "from orm import Column\nclass C:\n    ¿^a = Column()\n"}},
		{"a plain instance", "a", "b", project{"a.py": "class D: pass\nclass C:\n    ^a = D()\n"}},
		{"a pattern", "a", "b", project{"a.py": "import re\nclass C:\n    ^a = re.compile('x')\n"}},
		{"a window's handler", "onerror", "report", project{"a.js": "var ¿^onerror = () => 1\n"}},
		{"a route's closure", "id", "key", project{"a.php": "<?php Route::get('/u/{id}', function ($¿^id) { return $id; });\n"}},
		{"a closure with a named argument", "id", "key", project{"a.php": "<?php function f() { $g = fn($¿^id) => $id; return $g(id: 1); }\n"}},
		{"a closure that is called in order", "id", "key", project{"a.php": "<?php function f() { $g = fn($^id) => $§id; return $g(1); }\n"}},
		{"a closure for array_map", "id", "key", project{"a.php": "<?php function f($all) { return array_map(fn($^id) => $§id, $all); }\n"}},
		{"a closure for a collection", "id", "key", project{"a.php": "<?php function f($all) { return $all->map(function ($^id) { return $§id; }); }\n"}},
		{"extern", "a", "b", project{"a.c": "int f(void) { extern int ¿^a; return a; }\n"}},
		{"assembly", "a", "b", project{"a.c": "void f(int ^a) {\nasm(\"incl %[¿a]\" : [a] \"+r\"(a)); }\n"}},
		{"an operand of assembly", "r", "b", project{"a.c": "void f(int ^r) { asm(\"incl %0\" : \"+r\"(§r)); }\n"}},
		{"_Pragma", "a", "b", project{"a.c": "void f(int ^a) {\n_Pragma(\"omp atomic(¿a)\");\na++; }\n"}},
		{"#include", "a", "b", project{"a.c": "void f(int ¿^a) {\n#include \"x.inc\"\n}\n"}},
		{"an old-style parameter", "a", "b", project{"a.c": "int f(a) char *¿^a; { return a[0]; }\n"}},
		{"include!", "a", "b", project{"a.rs": "fn f(¿^a: u8) -> u8 { include!(\"x.in\") }\n"}},
		{"include! beside an item", "a", "b", project{"a.rs": "fn ¿^a() {}\ninclude!(\"x.in\");\n"}},
		{"include! out of scope", "a", "b", project{"a.rs": "include!(\"x.in\");\nfn f(^a: u8) -> u8 { §a }\n"}},
		{"a named format argument", "a", "b", project{"a.rs": "fn f(^a: u8) {\nprintln!(\"{¿a}\", a=a+2); }\n"}},
	})
}
