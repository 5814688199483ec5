package model_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/misnomer-dev/misnomer/diffparse/property"
	"github.com/misnomer-dev/misnomer/model"
	"github.com/misnomer-dev/misnomer/model/feature/featuretest"
	"github.com/misnomer-dev/misnomer/model/naming"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// In each source NAME is declared, documented, used recursively and used by a neighbour.
var renamed = []struct {
	path   string
	style  subtoken.Case
	source string
}{
	{"tree.go", subtoken.Pascal, `package tree
type Node struct { left, right *Node; userURL string }
func (n *Node) CountLeaves() int { return n.left.CountLeaves() + 1 }
// NAME returns the depth of the tree; NAME is slow.
func (n *Node) NAME() int {
	if n == nil { log.Print("NAME: empty tree"); return 0 }
	return 1 + max(n.left.NAME(), n.right.NAME())
}
func (n *Node) IsDeepTree() bool { depth := n.NAME(); return depth > 9 }`},
	{"cache.go", subtoken.Pascal, `package cache
// NAME keeps entries until they expire.
type NAME struct { entries map[string]int; next *NAME }
func NewNAME() *NAME { return &NAME{} }
func (c *NAME) Evict(key string) *NAME { delete(c.entries, key); return c }
type Server struct { store *NAME }`},
	{"Shapes.java", subtoken.Camel, `class Shapes {
	int sides;
	/** See {@link #NAME}. Counts the items. */
	int NAME(int depth) { return depth == 0 ? sides : this.NAME(depth - 1) + NAME(); }
	int NAME() { return NAME(0); }
	int countSides() { int total = NAME(2); return total + Shapes::NAME; }
}`},
	{"Outer.java", subtoken.Pascal, `/** A NAME reads lines. */
class NAME extends Reader {
	static final Logger LOG = Logger.of(NAME.class);
	NAME(Reader in) { this.in = in; }
	NAME copy() { return new NAME(in); }
	static class Builder { NAME build() { return new NAME(null); } }
}`},
	{"walk.py", subtoken.Snake, `def NAME(node, depth=0):
    """NAME(node) yields every node."""
    yield node
    for child in node.children:
        yield from NAME(child, depth + 1)

def count_nodes(tree):
    nodes = list(map(NAME, tree))
    return len(nodes)
`},
	{"box.py", subtoken.Snake, `class Box:
    @property
    def NAME(self):
        return self._depth
    @NAME.setter
    def NAME(self, depth):
        self._depth = depth
    def tree_size(self):
        return self.NAME * 2
`},
	{"list.js", subtoken.Camel, `/** NAME flattens a tree. */
export const NAME = (items) => items.flatMap((item) => Array.isArray(item) ? NAME(item) : item);
export function countItems(tree) { return tree.map(NAME).length; }`},
	{"queue.ts", subtoken.Camel, `class Queue {
	/** Calls NAME until empty. */
	async NAME(): Promise<void> { if (this.items.pop()) await this.NAME(); }
	close() { return this.NAME(); }
}`},
	{"lib.rs", subtoken.Snake, "struct Tree { depth: u32 }\nimpl Tree {\n" +
		"    /// `NAME` counts nodes.\n    pub fn NAME(&self, n: u32) -> u32 { if n == 0 { self.depth } else { Self::NAME(self, n - 1) + self.NAME(0) } }\n" +
		"    fn is_empty(&self) -> bool { self.NAME(0) == 0 }\n}"},
	{"Store.cs", subtoken.Pascal, `class Store {
	/// <summary>Loads users. <see cref="NAME"/></summary>
	public User NAME(int id) { Log(nameof(NAME)); return id < 0 ? NAME(-id) : users[id]; }
	public int CountUsers() { var user = this.NAME(1); return user.Count; }
}`},
	{"tree.c", subtoken.Snake, `static int NAME(struct node *n);
/* NAME counts nodes. */
static int NAME(struct node *n) { return n ? 1 + NAME(n->left) : 0; }
int is_deep(struct node *n) { int depth = NAME(n); return depth > 9; }`},
	{"tree.cpp", subtoken.Camel, `class Tree { int NAME(int n); int depth; };
int Tree::NAME(int n) { return n ? this->NAME(n - 1) + Tree::NAME(0) : depth; }
bool Tree::isDeep() { return NAME(1) > 9; }`},
	{"Tree.kt", subtoken.Camel, `/** See [NAME]. */
private fun NAME(node: Node): Int = if (node.isLeaf) 1 else NAME(node.left)
fun count(tree: Tree) = tree.entries.map(::NAME).sum() + NAME(tree.root)`},
	{"tree.rb", subtoken.Snake, `class Tree
  before_save :NAME
  # NAME counts nodes.
  def NAME(depth = 0)
    depth > 9 ? self.NAME : NAME(depth + 1)
  end
  def deep?
    total = NAME
    total > 9
  end
end`},
	{"Tree.php", subtoken.Camel, `<?php class Tree {
	/** @see NAME() */
	function NAME($depth) { return $depth ? $this->NAME($depth - 1) : static::NAME(0); }
	function isDeep() { $total = $this->NAME(1); return $total > 9; }
}`},

	// Values. TITLE is the name with a capital, as an accessor has it.
	{"local.go", subtoken.Camel, `package tree
func walk(root *Node, userURL string) int {
	NAME := root.Depth()
	if NAME > 9 { log.Printf("NAME: %d", NAME) }
	for _, item := range root.entries { left := NAME + item.Depth(); use(left, NAME) }
	return NAME
}`},
	{"field.go", subtoken.Camel, `package tree
type Tree struct {
	// NAME is the deepest level; see TITLE.
	NAME int
	left *Tree
}
func NewTree(NAME int, left *Tree) *Tree { return &Tree{NAME: NAME, left: left} }
func (t *Tree) TITLE() int { return t.NAME }
func (t *Tree) Grow() { t.NAME = t.left.TITLE() + 1 }`},
	{"Field.java", subtoken.Camel, `class User {
	/** The {@link #getTITLE NAME} of a user. */
	private final String NAME;
	int depth;
	User(String NAME) { this(NAME, 0); }
	/** @param NAME where the user lives */
	User(String NAME, int depth) { this.NAME = check(NAME, "NAME"); this.depth = depth; }
	String getTITLE() { return NAME; }
	void setTITLE(String NAME) { this.NAME = NAME; }
	boolean same(User other) { return NAME.equals(other.NAME) && other.getTITLE() != NAME; }
}`},
	{"parameter.py", subtoken.Snake, `def walk(node, NAME=0):
    """Yields nodes, NAME deep.

    :param NAME: how far to go
    """
    if NAME < 0:
        raise ValueError(f"NAME is {NAME}")
    for item in node.entries:
        yield from walk(item, NAME=NAME - 1)

def count(tree, depth):
    return len(walk(tree, NAME=depth))
`},
	{"field.py", subtoken.Snake, `class Box:
    def clear(self):
        self.NAME = []
    def __init__(self, NAME, depth):
        self.NAME = NAME or []
        self.depth = depth
    def get_NAME(self):
        return self.NAME
    def same(self, other):
        return self.NAME == other.NAME
    def copy(self):
        return Box(NAME=self.NAME, depth=self.depth)
`},
	{"lambda.js", subtoken.Camel, `export const urls = (users) => users.map((NAME) => ({ NAME, url: NAME.url }));
export const first = (entries) => entries.find((item) => item.url);`},
	{"property.ts", subtoken.Camel, `class Queue {
	constructor(private readonly NAME: Item[], private depth: number) {}
	take() { const item = this.NAME.pop(); return item; }
}`},
	{"field.rs", subtoken.Snake, `struct Tree { NAME: u32, left: Node }
impl Tree {
    fn new(NAME: u32, left: Node) -> Self { Self { NAME, left } }
    fn NAME(&self) -> u32 { self.NAME }
    fn grow(&mut self) { self.NAME += 1; println!("{}", self.NAME); }
}`},
	{"field.rb", subtoken.Snake, `class Box
  attr_reader :NAME
  def initialize(NAME, depth)
    @NAME = NAME # the NAME of a box
    @depth = depth
  end
  def same?(box)
    NAME == box.NAME
  end
end`},
	{"Field.php", subtoken.Camel, `<?php class User {
	private Url $NAME;
	function __construct(Url $NAME) { $this->NAME = $NAME; }
	function getTITLE() { return $this->NAME; }
	function show(User $user) { $link = $user->getTITLE(); print($link); }
}`},
	{"Field.cs", subtoken.Camel, `class Store {
	private readonly Url NAME;
	public Store(Url NAME) { this.NAME = NAME ?? throw new ArgumentNullException(nameof(NAME)); }
	public Url TITLE => NAME;
	public User Load(int depth) => NAME.Get(depth);
}`},
}

func TestRenamingChangesNoSuggestion(t *testing.T) {
	m, err := model.Embedded()
	if err != nil {
		t.Fatal(err)
	}
	// Words that the sources use too, since those are the ones that could leak.
	word := rapid.SampledFrom(strings.Fields("depth tree user url left node item entries zork"))
	for _, c := range renamed {
		t.Run(c.path, func(t *testing.T) {
			suggest := func(t featuretest.Failer, words ...string) []naming.Suggestion {
				name := subtoken.Join(words, c.style, subtoken.Title)
				site := featuretest.Site(t, c.path, strings.NewReplacer("NAME", name, "TITLE", subtoken.Title(name)).Replace(c.source), name)
				decoder := m.Network.Decoder(site)
				defer decoder.Close()
				return naming.Suggest(decoder, site, 5)
			}
			want := suggest(t, "frobnicate")
			if len(want) != 5 {
				t.Fatalf("got %d suggestions, want 5", len(want))
			}
			property.Check(t, func(t *rapid.T) {
				words := rapid.SliceOfN(word, 3, 4).Draw(t, "words")
				if diff := cmp.Diff(want, suggest(t, words...)); diff != "" {
					t.Fatal(diff)
				}
			})
		})
	}
}
