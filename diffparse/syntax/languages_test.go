package syntax

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestCDeclarations(t *testing.T) {
	checkOutlines(t, []outlineTest{
		{"a.c", "int a(void);\nstatic char *b(int x) { return f(x); }\nvoid (*c(int x))(int) { return g; }\nint main(void) { f(); }\n#define D(x) (x)\n",
			"function a stub borrowed; function b; function c; function main protocol; function/macro D stub"},
		{"a.h", "typedef struct { int x; } A;\ntypedef struct b { int x; } b_t;\nunion c { int x; };\nenum d { E };\ntypedef int (*f)(int);\nstruct g;\n",
			"class/struct A; class/struct b; class/alias b_t borrowed; class/struct c; class/enum d; class/alias f"},
		{"a.h", "#ifdef __cplusplus\nextern \"C\" {\n#endif\nMY_API int a(int x) NOTHROW;\n#ifdef __cplusplus\n}\n#endif\n", "function a stub borrowed"},
		{"a.c", "void a(void) {\n\tFOR_EACH(x, list) {\n\t\tf(x);\n\t}\n}\n", "function a"},
		{"a.h", "class MY_API A : public B {\n Q_OBJECT\npublic:\n A();\n ~A() { f(); }\n virtual int c() = 0;\n int d() override;\n int e();\n};\n",
			"class/class A; method A.A stub constructor; method A.A constructor; method A.c stub; method A.d stub override; method A.e stub borrowed"},
		{"a.cpp", "template <class T> int n::A<T>::b() { return 1; }\nbool operator<(A a, A b) { return f(); }\nextern \"C\" int c() { return 1; }\nusing D = int;",
			"method A.b; function operator protocol; function c ffi; class/alias D"},
		{"a.cpp", "template <> struct std::hash<A> { int x; };\nstruct B { using value_type = int; int *begin() { return p; } };\nTEST(A, B) { f(); }",
			"class/struct hash override; class/struct B; class/alias B.value_type protocol; method B.begin protocol"},
		{"a.c", "START_TEST(a) { f(); }\nEND_TEST\nSTART_TEST(b) { f(); }\nEND_TEST\nstruct c { int d; } MY_END_PACK;\n", "class/struct c"},
		{"a.cpp", "int A::b() { return c; }\nvoid A::b(int d) { c = d; }\nint A::b(int d, int e) { return d; }", "method A.b; method/setter A.b; method A.b"},
		{"a_test.cc", "int a() { return 1; }", "function a test"},
		{"a.pb.cc", "int a() { return 1; }", "function a generated"},
		{"a.c", "/* A Bison parser, made by GNU Bison 3.8.  */\nint a() { return 1; }", "function a generated"},
	})
}

func TestKotlinDeclarations(t *testing.T) {
	checkOutlines(t, []outlineTest{
		{"A.kt", "data class A(val x: Int) {\n fun b() = 1\n companion object {\n  fun c() = 1\n }\n}\nfun String.d() = 1\nobject E {\n val x = 1\n}\ntypealias F = Int",
			"class/record A; method A.b; method A.c; function d; class/class E; class/alias F"},
		{"A.kt", "class A\n@Composable\n@Deprecated\nprivate fun B() {\n val c = f()\n}\n\n@Composable\n@Preview\nprivate fun D() {\n f()\n}\n",
			"class/class A stub; function B deprecated; function D"},
		{"A.kt", "@A\n@B\npublic class C {\n fun d() = 1\n}\n\n@A @B(c) sealed interface E\n\n@A(b)\nfun f() {\n g()\n}\n\nclass H", "class/class C; method C.d; class/interface E stub; function f; class/class H stub"},
		{"A.kt", "import a.B\n\nclass C @Inject constructor(\n  ", ""},
		{"A.kt", "interface A {\n fun b()\n}\nenum class C { X }\nfun d(): Int = TODO()", "class/interface A; method A.b stub; class/enum C; function d stub"},
		{"A.kt", "class A : B() {\n override fun c() = 1\n operator fun plus(o: A) = 1\n external fun d()\n @Deprecated(\"\") fun e() = 1\n}\nfun main() = f()",
			"class/class A; method A.c override; method A.plus protocol; method A.d stub ffi; method A.e deprecated; function main protocol"},
		{"A.kt", "class A {\n @Test fun `adds two`() = f()\n}", "class/class A test; method A.`adds two` test framework"},
	})
}

func TestRubyDeclarations(t *testing.T) {
	checkOutlines(t, []outlineTest{
		{"a.rb", "module A\n class B::C < D\n  def e? = 1\n  def f! = 1\n  def g=(x)\n 1\n end\n  def self.h = 1\n  def i; end\n end\nend\ndef j = 1",
			"class/trait A; class/class A.C; method C.e?; method C.f!; method/setter C.g; method C.h; method C.i stub; function j"},
		{"a.rb", "class A\n def initialize = f\n def to_s = f\n def <=>(o) = f\n def b = super\n def c = raise(NotImplementedError)\nend",
			"class/class A; method A.initialize constructor; method A.to_s protocol; method A.<=> protocol; method A.b override; method A.c stub"},
		{"a.rb", "class AsController < B\n before_action :set_a\n def index = f\n private\n def set_a = f\n def b = f\nend",
			"class/class AsController; method AsController.index framework; method AsController.set_a; method AsController.b"},
		{"a.rb", "A = Struct.new(:b) do\n def c = 1\nend", "class/class A; method A.c"},
		{"a.rb", "A = Class.new do\n def c = 1\nend", "method c"},
		{"spec/a.rb", "def a = 1", "function a test"},
		{"db/schema.rb", "def a = 1", "function a generated"},
	})
}

func TestPHPDeclarations(t *testing.T) {
	checkOutlines(t, []outlineTest{
		{"a.php", "<?php trait A { function b() { f(); } } interface C { function d(); }\nenum E {\n case X;\n const Y = 1;\n}\nfunction g() { f(); }",
			"class/trait A; method A.b; class/interface C; method C.d stub; class/enum E; function g"},
		{"a.php", "<?php class A extends Model { function __construct() { f(); } function __get($x) { f(); } function scopeB($q) { f(); } function getCAttribute() { f(); } function d() { parent::d(); } }",
			"class/class A; method A.__construct constructor; method A.__get protocol; method A.scopeB override; method A.getCAttribute framework; method A.d override"},
		{"a.php", "<?php class A extends TestCase { function b() { f(); } }", "class/class A test; method A.b test"},
	})
}

func TestBindingsOfLaterLanguages(t *testing.T) {
	for _, test := range [][2]string{
		{"a.c", "int f(int a¹, char *b¹[]) { int c¹[a¹], *d¹ = c¹; for (int a² = 0; a² < 1; a²++) g(a², s->a); a: return a¹ + *d¹ + b¹[0]; }"},
		{"a.c", "struct item { int a¹; };\nvoid f(void (*g¹)(int b¹), int a²) { struct item t¹ = { .a = a² }; g¹(t¹.a¹, b); }"},
		{"a.cpp", "struct A { A(int a¹) : a²(a¹) {} int a²; int f() { return a² + this->a²; } };"},
		{"a.cpp", "void f(V a¹) { S b¹(a¹, c); for (auto &[d¹, e¹] : a¹) g([b² = b¹, d¹](int h¹) { return b² + d¹ + e¹ + h¹; }); try { } catch (E &i¹) { g(i¹); } }"},
		{"A.kt", "class A(val a¹: Int, b¹: Int) {\n val b² = b¹\n fun f(c¹: Int, d¹: Int = c¹) = g(c = a¹ + b² + d¹)\n}"},
		{"A.kt", "fun f(a¹: T) {\n val a² = a¹\n for ((b¹, c¹) in a²) g { d¹ -> \"$b¹ ${c¹.a} $d¹\" }\n try { } catch (e¹: E) { g(e¹) }\n when (val h¹ = a²) { else -> h¹ }\n}"},
		{"A.kt", "fun f() {\n do {\n val a¹ = g()\n } while (a¹)\n}"},
		{"a.rb", "a¹ = 1\ndef f(b¹, c¹: b¹)\n d¹ = a\n b¹.each { |e¹| d¹ += e¹; g¹ = \"#{d¹}\" }\n d(g, d: c¹)\nrescue => h¹\n h¹\nend"},
		{"a.rb", "class A\n attr_reader :a¹\n B¹ = 1\n def f(a²)\n  @a¹ = a²\n  @c¹ = B¹\n end\n def g = a¹ + @c¹\nend"},
		{"a.rb", "module M\n class A\n  @@a¹ = 1\n  @b¹ = 2\n  def self.f = @@a¹ + @b¹\n end\nend"},
		{"a.rb", "class A\n B = Struct.new(:c¹) do\n  def f = c¹\n end\n def g = B.new(c)\nend"},
		{"a.rb", "def f(a¹)\n g do\n  class_attribute :a²\n  h(a¹)\n end\nend"},
		{"a.php", "<?php function f($a¹) { global $b; $a¹[] = $b[] = 1; $c¹[] = 1; $c¹[] = 2; $_GET[] = $d[0] = 1; return $c¹; }"},
		{"a.php", "<?php $a¹ = 1; function f($b¹) { foreach ($b¹ as $c¹ => $d¹) { $e¹ = \"$c¹ {$d¹->e}\"; } return e($a, $e¹, $b¹->$c¹); }"},
		{"a.php", "<?php function f($a¹, $b¹) { g(function () use (&$a¹) { $a¹ = 1; $b² = 2; }, fn($c¹) => $b¹ + $c¹); }"},
		{"a.php", "<?php class A { const B¹ = 1; private $c¹; function __construct(private int $d¹, $c²) { $this->c¹ = $c² + $d¹ + self::B¹; } function f() { return $this->d¹; } }"},
	} {
		source, _ := unmark(test[1])
		if f := mustParse(t, test[0], source); mark(f) != test[1] || f.Damaged {
			t.Errorf("%s, damaged: %v\n got %s\nwant %s", test[0], f.Damaged, mark(f), test[1])
		}
	}
}

func TestValuesOfLaterLanguages(t *testing.T) {
	for _, test := range []outlineTest{
		{"a.c", "#define A 1\n#define GUARD\nextern int b;\nchar *c, d[3], **e;\nint f[2], g;\nbool h;\nsize_t i;\nenum { J };",
			"A constant unknown; b global unknown borrowed; c global text; d global text; e global unknown; f global unknown; g global unknown; h global yes/no; i global number; J enum member unknown"},
		{"a.cpp", "void f(const std::vector<A> &a, std::unique_ptr<Item> b, int *c) { auto d = 1.0; constexpr int e = 1; }",
			"a many; b one thing; c unknown; d number; e constant number"},
		{"A.kt", "const val A = 1\nclass B(val c: List<Int>?, d: (Int) -> Unit) {\n override val e = \"\"\n var f = mapOf(1 to 2)\n companion object {\n  val i = 1\n }\n}\nenum class G { H }",
			"A constant number; c property many; d function; e text override; f map; i number; H enum member unknown"},
		{"a.rb", "class A\n attr_accessor :b\n C = %w[a]\n def d\n  @d ||= f\n  @e = Item.new\n  g = h.empty?\n end\nend",
			"b property unknown; C constant many; e assigned one thing; g yes/no"},
		{"a.rb", "class A < Struct.new(:b)\n @@c = 1\n @d = []\n self.table_name = 1\n class_attribute :e, default: :x\n cattr_accessor :f\n mattr_accessor :g\n @@g = 1\nend\nH = Data.define(:i)\nStruct.new(:j).new",
			"b property unknown; c assigned number; d assigned many; e property unknown; f property unknown; g property unknown; i property unknown"},
		{"a.php", `<?php define('A', 1); function f() { \define("B", 'b'); } define("C$d", 1); define('E' . F, 1); define('', 1); $g->define('H', 1);`,
			"A constant number; B constant text"},
		{"a.php", "<?php class A { const B = 'b'; protected $fillable = []; function __construct(private ?bool $c, array $d, \\E\\Item $f) { } }",
			"B constant text; fillable unknown framework; c property yes/no; d unknown; f one thing"},
	} {
		var got []string
		for _, d := range mustParse(t, test.path, test.source).Values() {
			got = append(got, strings.Join(strings.Fields(fmt.Sprintln(d.Name, d.Form, d.Type().Shape, d.Exempt)), " "))
		}
		if strings.Join(got, "; ") != test.want {
			t.Errorf("%s:\n got %s\nwant %s", test.source, strings.Join(got, "; "), test.want)
		}
	}
}

func TestNamesThatFrameworksImpose(t *testing.T) {
	for _, test := range []outlineTest{
		{"a.c", "JNIEXPORT jint JNICALL Java_a_B_c(JNIEnv *d) { return 1; }\nvoid HAL_GPIO_EXTI_Callback(int e) { f(); }\nvoid USART1_IRQHandler(void) { f(); }\nvoid g(void) { f(); }",
			"Java_a_B_c ffi; d ffi; HAL_GPIO_EXTI_Callback framework; e framework; USART1_IRQHandler framework; g"},
		{"a.h", "class A {\n void paintEvent(QPaintEvent *) { f(); }\n static const int npos = 1;\nsignals:\n void b(int c);\nprivate slots:\n void on_okButton_clicked() { f(); }\n void on_read_done() { f(); }\n void d();\n};",
			"A; paintEvent override; npos protocol; b; c; on_okButton_clicked framework; on_read_done; d borrowed"},
		{"A.kt", "class A {\n private val _b = f()\n val b = _b\n private val _c = 1\n val `in` = 1\n actual val d = 1\n @JavascriptInterface fun e() = 1\n}",
			"A; _b borrowed; b; _c; `in` framework; d override; e ffi"},
		{"build.gradle.kts", "val A: String by project\nval b = 1", "A framework; b"},
		{"a.rb", "class A\n def to_key = 1\n def items_attributes=(b)\n  f\n end\n def c = 1\nend", "A; to_key framework; items_attributes framework; b framework; c"},
		{"a.php", "<?php trait A { function initializeA() {} function scopeB($c) {} function d(): Attribute {} #[Scope] function e() {} function f($_locale, $g) {} }",
			"A; initializeA framework; scopeB framework; c framework; d framework; e framework; f; _locale framework; g"},
		{"a.php", "<?php class A extends Component { function updatedB() {} function c() {} }", "A; updatedB override; c"},
		{"a.php", "<?php add_action('wp_head', 'my_wp_head'); add_filter('wp_ajax_get_a', [$this, 'get_a']); add_action('init', 'b'); function my_wp_head() {} function get_a() {} function b() {}",
			"my_wp_head framework; get_a framework; b"},
	} {
		f, got := mustParse(t, test.path, test.source), []string(nil)
		for _, d := range f.Names() {
			got = append(got, strings.TrimSpace(d.Name+" "+string(d.Exempt)))
		}
		if strings.Join(got, "; ") != test.want || f.Damaged {
			t.Errorf("%s, damaged: %v\n got %s\nwant %s", test.source, f.Damaged, strings.Join(got, "; "), test.want)
		}
	}
}

func TestResultsOfLaterLanguages(t *testing.T) {
	for _, test := range []struct {
		path, source string
		want         Shape
	}{
		{"a.rb", "class A\n def a = [1]\nend", Many},
		{"a.rb", "class A\n before_save :b, :a\n def a = [1]\nend", Unknown},
		{"a.php", "<?php\n/** @return string[] */\nfunction a(): array { return f(); }", Many},
		{"a.php", "<?php\n/**\n * @return bool whether\n */\nfunction a() { return f(); }", Boolean},
		{"a.php", "<?php\n/** @return array{b: int} */\nfunction a(): array { return f(); }", Unknown},
		{"a.php", "<?php function a(): HasMany { return f(); }", Many},
		{"A.kt", "fun a(): Single<List<B>> = f()", Many},
		{"a.cpp", "Item *a() { return new Item[3]; }", Unknown},
	} {
		if got := find(t, mustParse(t, test.path, test.source), "a").Type().Shape; got != test.want {
			t.Errorf("%s: got %v, want %v", test.source, got, test.want)
		}
	}
}

func TestStyledName(t *testing.T) {
	for _, test := range []outlineTest{
		{"a.c", "void Lib_doThing(int My_value) { static int s_calls; }\nvoid get_userName() {}\nint g_count, MAX_SIZE;", "doThing My_value calls get_userName count MAX_SIZE"},
		{"a.php", "<?php class My_Plugin_Admin {}", "Admin"},
		{"a.php", "<?php namespace A; class My_Admin {}", "My_Admin"},
	} {
		var got []string
		for _, d := range mustParse(t, test.path, test.source).Names() {
			got = append(got, d.StyledName())
		}
		if strings.Join(got, " ") != test.want {
			t.Errorf("%s: got %v, want %s", test.source, got, test.want)
		}
	}
}

func TestItemsInRustConditions(t *testing.T) {
	checkOutlines(t, []outlineTest{
		{"a.rs", "cfg_if::cfg_if! {\n if #[cfg(a)] { fn b() { f(\"}\") } } else { struct C(u8); }\n}\ncfg_select! {\n unix => { fn d() { f() } }\n}\ncfg_rt! {\n fn e() { f() }\n}\nquote! { fn g() {} }",
			"function b; class/struct C; function d; function e"},
	})
}

func TestMacrosLeaveNoGaps(t *testing.T) {
	far := strings.Repeat("int far;\n", 40)
	for _, test := range [][2]string{
		{"a.c", "void a(UNUSED Item *b, int c UNUSED) {\n STEP(b)\n STEP(c)\n STEP(d)\n f();\n}\n"},
		{"a.c", "struct a {\n TAILQ_ENTRY(a) link;\n};\nint b(va_list c) { return *va_arg(c, int *); }\n"},
		{"a.cpp", "class A {\n A(A &&b) MY_NOEXCEPT : c(new B*[1]) {};\n MY_API friend void d();\npublic slots:\n void e();\n};\n"},
		{"a.c", "static my_noreturn void\na(__unused enum e b, G_UNUSED unsigned int c) { f(); }\nstatic int printflike(1, 2) d(char *, ...);\nbool e(int) _MUSTCHECK;\n"},
		{"a.c", "void a(void) {\n b = container_of(c, struct d, e);\n f = CAST(const struct g *, h);\n check(i, ==, 1);\n j = (K){0};\n if (l) STEP(m);\n n = (int) MAX;\n}\n"},
		{"a.c", "#define A(b /* c */) \\\n d; /* e */ \\\n f\nenum g {\n#define X(h) h,\n ITEMS\n#undef X\n};\nTESTS = {\n {\"a\", a},\n};\n"},
		{"a.cpp", "MY_NS\n\nvoid a() { log(\"%\" PRIu64 \" ms\" STR(B), c); delete[] (T*)d; (e->*f)(); g = new LLC(1); }\n\nMY_NS_END\n"},
		{"a.c", "void a(void) {\n if (b\n#if C && \\\n D\n || e\n#endif\n ) f();\n}\n"},
		{"A.kt", "class A\n@Inject\nconstructor(\n private val b: B,\n) : C(b) {\n fun d() {\n  e()\n   ?.f = 1\n }\n}\n"},
		{"A.kt", "fun a() = when {\n b.c eq d -> suspend { e }\n (f == g) -> List<H>::add\n annotation is I -> annotation.j\n}\nval k: L\n by m\n"},
		{"a.cpp", "[[nodiscard]] MY_PURE std::map<A, B> MY_CALL a(const char *my_restrict b) { f(); };\nMY_WARNINGS_BEGIN\n#include <c>\nmy_private item_t *d();\n"},
		{"a.cpp", "class [[nodiscard]] MY_API A {\n MY_NEW_DELETE\n\n A() : b(1) { }\n MY_INLINE ~A() { SECTION(\"c\") {\n d = unsigned(e); } }\n};\n"},
		{"a.c", "#define A(b, c...) f(c)\nenum d {\n E,\n#define F 1\n G\n};\nint h __P((char *));\nint i(void) { return cast(item_t *, j); }\n"},
		{"A.kt", "fun a(b: suspend context(C) () -> D) = when (e) {\n 0b01 -> f\n in 1..2 -> g { annotation -> h }\n is I<*> if j -> $$\"${k:l}\"\n}\n"},
		{"a.php", "<?php interface A { public ?int $b { get; } }\nenum C: int { case D = E::F->value; }"},
		{"a.rb", "def a(&)\n b c: 1, &\nend"},
		{"a_fr.ts", "<?xml version=\"1.0\"?>\n<TS></TS>"},
		{"a.c", "typedef enum a : unsigned char {\n B,\n KEYS(C),\n} A;\nMY_FLAG(double, d, 2.0, \"e\");\n"},
		{"a.c", "#if A\nint a;\n#else\nint b;\n#endif\n" + far + "void c(void) {\n#if A\n if (d) {\n#endif\n f();\n#if A\n }\n#endif\n}\n"},
	} {
		if f := mustParse(t, test[0], test[1]); f.Damaged {
			t.Errorf("%s\nhas the gaps %v", test[1], f.Gaps)
		}
	}
}

func TestAttributeMacrosAreBlanked(t *testing.T) {
	for _, test := range [][2]string{
		{"MY_API BOOL WINAPI f(HANDLE h UNUSED);", "BOOL f(HANDLE h );"},
		{"static size_t ATTR_UNUSED MAX_SIZE = 1;", "static size_t MAX_SIZE = 1;"},
		{"MY_EXPORT(A) unsigned long f();", "unsigned long f();"},
		{"static my_inline item_t __my_hash(int a __unused);", "static item_t __my_hash(int a );"},
		{"MY_INLINE void operator+=(A b);\nMY_PUSH\nMY_IGNORE\n\nMY_API void (*c)(int);", "void operator+=(A b); void (*c)(int);"},
		{"x = A_B * C_D * e_f & G_H;", ""},
		{"enum {\n ONLY_ONE\n};", ""},
		{"MY_RESULT\nmy_read(void) { if (a) return MY_OK; else MY_FAIL(b); }", ""},
		{"#if A\nmy_int\n#else\nmy_long\n#endif\nmy_read();", ""},
		{"#define MY_A my_b my_c my_d\n", ""},
	} {
		text := []byte(test[0])
		prepareC(text)
		if got, want := strings.Fields(string(text)), strings.Fields(cmp.Or(test[1], test[0])); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestHeaderLanguage(t *testing.T) {
	for source, want := range map[string]Language{
		"/* class A, as in a::b */\nint new(int class);": PlainC, "namespace a {}": CPlusPlus, "std::string a();": CPlusPlus, "#include <vector>\n": CPlusPlus,
	} {
		if f := mustParse(t, "a.h", source); f.Language != want || f.Damaged {
			t.Errorf("%q is read as %s, damaged: %v", source, f.Language, f.Damaged)
		}
	}
}

func TestStylesOfLaterLanguages(t *testing.T) {
	var habit strings.Builder
	for i := range 12 {
		fmt.Fprintf(&habit, "void ReadPart%d() {}\n", i)
	}
	for _, test := range []struct {
		path, source, name string
		want               []Style
	}{
		{"a.c", "void read_all() {}", "read_all", []Style{SnakeCase}},
		{"a.c", habit.String() + "void read_all() {}", "read_all", []Style{PascalCase}},
		{"a.c", habit.String() + "void read_all() {}\nvoid read_one() {}", "read_all", []Style{PascalCase, SnakeCase}},
		{"a.c", habit.String() + "void Part_readAll() {}", "Part_readAll", []Style{PascalCase, CamelCase}},
		{"A.kt", "@Composable fun Screen() { f() }", "Screen", []Style{PascalCase, CamelCase}},
		{"A.kt", "fun Screen() { f() }", "Screen", []Style{CamelCase}},
		{"a.php", "<?php class A { function read_all() { } function read_one() { } }", "read_all", []Style{SnakeCase, CamelCase}},
		{"a.rb", "def readAll = 1", "readAll", []Style{SnakeCase}},
		{"a.php", "<?php class A { function read_all() { } }", "read_all", []Style{CamelCase}},
	} {
		f := mustParse(t, test.path, test.source)
		if got := f.Language.Description().Styles(find(t, f, test.name)); !slices.Equal(got, test.want) {
			t.Errorf("%s in %s: got %v, want %v", test.name, test.path, got, test.want)
		}
	}
}
