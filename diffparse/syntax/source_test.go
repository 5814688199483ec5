package syntax

import (
	"errors"
	"strings"
	"testing"
)

func TestComponents(t *testing.T) {
	for _, test := range []struct {
		path, source string
		language     Language
	}{
		{"a.vue", "<template>\n <A¹ :b=\"b¹ + x.c\" c=\"c\" @d='d¹(\"c\")'>c {{ [...e¹] }}</A>\n</template>\n<!-- <script>let f</script> -->\n" +
			"<script setup>\nconst A¹ = 1, b¹ = 2, c¹ = 3, d¹ = 4, e¹ = 5\n</script>\n<style>a { b: c }</style>", JavaScript},
		{"a.vue", "<script setup lang=\"ts\" generic=\"T extends A<B>\">let type¹: T, a¹ = <T>b</script><p v-if=\"a¹ as T\" />", TypeScript},
		{"a.svelte", "<script>\n export let a¹, b¹, c¹, d¹;\n</script>\n{#if a¹}<p use:b¹ on:click={() => { f($c¹) }}>d</p>{/if}", JavaScript},
		{"a.vue", "<script setup>const a¹ = 1, b¹ = 2, c¹ = 3</script><template><p :a¹ :b¹ @d=\"c¹\" /></template>", JavaScript},
		{"a.vue", "<template><p>it's</p></template>", JavaScript},
	} {
		source, _ := unmark(test.source)
		if f := mustParse(t, test.path, source); mark(f) != test.source || f.Damaged || f.Language != test.language {
			t.Errorf("%s in %s, damaged: %v\n got %s\nwant %s", test.path, f.Language, f.Damaged, mark(f), test.source)
		}
	}
	d := find(t, mustParse(t, "a.vue", "<template>\n<p @a=\"go\">{{ a + b }}</p></template>\n<script>function go() {}</script>"), "go")
	if d.Line != 3 || d.Column != 18 || len(d.Uses()) != 1 || d.Uses()[0].Token().Line != 2 {
		t.Errorf("go is at %d:%d, with %d uses", d.Line, d.Column, len(d.Uses()))
	}
}

func TestSvelteProps(t *testing.T) {
	for _, test := range []outlineTest{
		{"A.svelte", "<script>let { data, b = 1, class: c, children } = $props(), { d } = f()</script>", "data b c"},
		{"+page.svelte", "<script>let { data, b } = $props()</script>", "b"},
		{"A.svelte", "<script lang='ts'>let { a }: Props = $props()</script>", ""},
		{"a.js", "let { a } = $props()", ""},
	} {
		var reviewed []string
		for _, d := range mustParse(t, test.path, test.source).Values() {
			if d.Exempt != "" {
				continue
			}
			if reviewed = append(reviewed, d.Name); d.ConventionAgainst("other") == "" {
				t.Errorf("%s: %s may be renamed", test.source, d.Name)
			}
		}
		if got := strings.Join(reviewed, " "); got != test.want {
			t.Errorf("%s: got %q, want %q", test.source, got, test.want)
		}
	}
}

func TestFilesKnownByName(t *testing.T) {
	checkOutlines(t, []outlineTest{
		{"Rakefile", "def a = 1", "function a"},
		{"fastlane/Fastfile", "def a = 1", "function a"},
		{"a.phtml", "<p><?php function a() { f(); } ?></p>", "function a"},
	})
}

func TestScripts(t *testing.T) {
	for source, want := range map[string]Language{
		"#!/usr/bin/python3.12 -u\ndef a(): f()":                     Python,
		"#!/usr/bin/env -S A=1 node --no-warnings\nfunction a() {}":  JavaScript,
		"#!/usr/bin/env -S uv -q run --script\ndef a(): f()":         Python,
		"#!/usr/bin/env -S pipx run\ndef a(): f()":                   Python,
		"#! /usr/bin/env ruby\ndef a = 1":                            Ruby,
		"#!/usr/bin/env php\n<?php function a() {}":                  PHP,
		"#!/usr/bin/env -S deno run\nfunction a(b: number): void {}": TypeScript,
	} {
		if f := mustParse(t, "v1.0/tool", source); f.Language != want || f.Damaged || find(t, f, "a").Line != 2 {
			t.Errorf("%q is read as %s, damaged: %v", source, f.Language, f.Damaged)
		}
	}
	for _, source := range []string{"", "python\n", "#!/bin/sh\n# python", "#!", "#!/usr/bin/uv tool"} {
		if _, err := Parse("tool", []byte(source)); !errors.Is(err, ErrLanguage) {
			t.Errorf("%q: got %v", source, err)
		}
	}
}
