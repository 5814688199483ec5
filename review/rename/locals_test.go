package rename

import "testing"

func TestLocalsOfLanguagesThatAreNotLinked(t *testing.T) {
	checkAll(t, []renameTest{
		{"C", "n", "count", project{"a.c": "int f(S *s) {\n int ^n = s->n;\n n: return §n + g((T){.n = §n});\n}\nint n;\n"}},
		{"a C parameter", "n", "count", project{"a.h": "int f(int n);\n", "a.c": "int f(int ^n) { return §n; }\n"}},
		{"a C function", "f", "g", project{"a.c": "int ¿^f(void) { return 1; }\n"}},
		{"a macro's own parameter", "n", "count", project{"a.h": "#define TWICE(n) ((n) * 2)\n", "a.c": "int f(void) { int ^n = 1; return TWICE(§n); }\n"}},
		{"a macro that spells it", "n", "count", project{"a.h": "#define INNER n++\n#define ¿STEP() \\\n INNER\n", "a.c": "void f(void) { int ^n = 1; STEP(); }\n"}},
		{"a macro of the new name", "n", "count", project{"a.h": "#define ¿count 1\n", "a.c": "void f(void) { int ^n = 1; }\n"}},
		{"a macro that pastes", "n", "count", project{"a.h": "#define ¿LEN(a) a##_len\n", "a.c": "int f(int n_len) { int ^n = 1; return LEN(n); }\n"}},
		{"both sides of an #if", "n", "count", project{"a.c": "int f(void) {\n#if A\n int ¿^n = 1;\n#else\n int n = 2;\n#endif\n return n;\n}\n"}},
		{"C++", "n", "count", project{"a.cpp": "int A::f() {\n int ^n = this->n;\n S s(§n, m);\n return g([§n](int k) { return §n + k + B::n; });\n}\n"}},
		{"a C++ member that it would hide", "n", "count", project{"a.cpp": "int A::f() {\n int ^n = 1;\n return n + ¿count;\n}\n"}},
		{"Kotlin", "n", "count", project{"A.kt": "fun f(): String {\n val ^n = a.n\n g(n = §n)\n return \"$§n ${§n + 1} n\"\n}\n"}},
		{"a Kotlin parameter", "n", "count", project{"A.kt": "fun f(¿^n: Int) = n\n"}},
		{"a Kotlin function of its name", "n", "count", project{"A.kt": "fun f() {\n val ¿^n = 1\n n()\n}\n"}},
		{"Ruby", "n", "count", project{"a.rb": "def f\n ^n = @n\n a.each { |b| §n += b.n }\n n(n: \"#{§n}\")\nend\ndef g = n\n"}},
		{"Ruby's shorthand", "n", "count", project{"a.rb": "def f\n ^n = 1\n g(¿n:)\nend\n"}},
		{"Ruby's binding", "n", "count", project{"a.rb": "def f\n ¿^n = 1\n g(binding)\nend\n"}},
		{"a Ruby method that it would hide", "n", "count", project{"a.rb": "def f\n ^n = 1\n n + ¿count\nend\n"}},
		{"PHP", "n", "total", project{"a.php": "<?php function f() {\n $^n = n($a->n);\n g(function () use ($§n) { return \"$§n {$§n}\"; }, fn() => $a->$§n);\n return function () { $n = 1; };\n}\n"}},
		{"PHP's compact", "n", "total", project{"a.php": "<?php function f() {\n $¿^n = 1;\n return compact('n');\n}\n"}},
		{"a PHP closure that sets it first", "n", "total", project{"a.php": "<?php function f() {\n g(function () use (&$n) { $n = 1; });\n $¿^n = 2;\n}\n"}},
		{"a component's local", "n", "count", project{"a.vue": "<template>{{ n }}</template>\n<script>function f() { const ^n = 1; return §n; }</script>\n"}},
		{"what a template sees", "n", "count", project{"a.vue": "<template>{{ n }}</template>\n<script setup>const ¿^n = 1;</script>\n"}},
		{"what a component imports", "load", "read", project{"a.js": "export function ^load() {}\n", "b.svelte": "<script>import { ¿load } from './a.js';</script>\n"}},
		{"a script", "n", "count", project{"tool": "#!/usr/bin/env python3\ndef f():\n    ^n = 1\n    return §n\n"}},
	})
}
