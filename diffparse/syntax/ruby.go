package syntax

import (
	"strings"

	"github.com/smacker/go-tree-sitter/ruby"
)

func describeRuby() *Description {
	return &Description{
		Name: "ruby", Title: "Ruby", Family: Ruby,
		Styles: rubyStyles, ImplicitThis: true,
		Inheritance:  Inheritance{ByName: true},
		spansPackage: func(d *Declaration) bool { return d.Kind == Class }, // any file may reopen one
		spelling: spelling{
			lineComment: "#", quotings: []quoting{{"\n=begin", "\n=end", false}}, selectors: "&.", sigils: "@",
			headers:    headerPatterns(`def +(?:self\.)?NAME`, `(?:class|module) +NAME`),
			modernisms: []modernism{rewrite(`\bdef (super)\b`, "_____"), rewrite(`(,)\s*(&)\n`)},
			toolOutput: railsOutput,
		},
		dialects: []dialect{{extensions: ".rb .rake .gemspec .ru", fileNames: "Rakefile Fastfile", interpreters: "ruby jruby", parser: ruby.GetLanguage}},
		rules:    rubyRules, knowledge: rubyKnowledge, linking: rubyLinking(),
		valueSeesName: true, fieldsByAssignment: true, typesAreValues: true, topLevelIsLocal: true, callsNeedNoBrackets: true,
		hides: func(scope Node, _ string) bool {
			return listsWord("def class module", scope.file.Text(scope.Span().Start))
		},
		kindsAt: func(f *File, token int) KindSet {
			if f.Tokens[token].Roles&Called != 0 {
				return CallableKinds | 1<<Field
			}
			return AllKinds
		},
		isConstant: func(d *Declaration) bool { return d.Kind == Field && IsShouted(d.Name[:1]) },
		isProperty: func(d *Declaration) bool { return d.File.sigil(d.NameToken) == ':' },
		isPublic:   func(*Declaration) bool { return true },
		constructed: func(call Node) string {
			if strings.HasSuffix(call.Name(), "?") {
				return "Boolean"
			} else if class := call.Object().Name(); call.Name() == "new" && isTypeSpelling(class) {
				return class
			}
			return ""
		},
		isTestName: func(stem string) bool {
			return hasAnySuffix(stem, "_spec", "_test", "spec_helper", "test_helper") || strings.HasPrefix(stem, "test_")
		},
		testFolders: "spec step_definitions",
	}
}

func rubyStyles(d *Declaration) []Style {
	switch {
	case d.Kind == Class:
		return []Style{PascalCase}
	case d.Form == ConstantForm:
		return []Style{UpperCase, PascalCase} // it may name a type
	case d.Kind.IsCallable() && isTypeSpelling(d.Name):
		return []Style{SnakeCase, PascalCase} // a conversion, as Integer()
	}
	return []Style{SnakeCase}
}

func railsOutput(f *File) Exemption {
	if strings.Contains(f.Path, "db/") && strings.HasSuffix(f.Path, "schema.rb") {
		return Generated
	}
	return ""
}

func rubyLinking() *Linking {
	l := localLinking(func(d *Declaration, name string) string {
		switch reader := d.Scope().spells("binding eval instance_eval class_eval module_eval local_variables"); {
		case d.Kind == Parameter && d.isFollowedBy(":"):
			return namedByCallers
		case reader != "":
			return reader + " can read variables by their names"
		case containsAny(d.Scope().Text(), "(?<"+d.Name+">", "(?<"+name+">"):
			return "a regular expression may set it"
		case IsShouted(name[:1]), name == "it", len(name) == 2 && name[0] == '_' && !isLetter(name[1]):
			return name + " would not be a plain variable"
		}
		return ""
	})
	l.readers = map[string]func(node){"hash_key_symbol": func(n node) {
		if !n.parent().field("value").exists() {
			n.mark(QuotedUsage)
		}
	}}
	return l
}

func rubyKnowledge() knowledge {
	return knowledge{
		reserved: `alias and begin break case class def do else elsif end ensure false for if in module next nil not or redo rescue retry return
			self super then true undef unless until when while yield`,
		functions: map[Exemption]string{Protocol: "main"},
		methods: map[Exemption]string{
			Constructor: "initialize initialize_copy initialize_dup initialize_clone",
			Protocol: `to_s to_str to_a to_ary to_h to_hash to_i to_int to_f to_sym to_proc to_io to_path to_json as_json inspect hash/0 eql? each call
				coerce method_missing respond_to_missing? respond_to? const_missing included extended prepended inherited method_added deconstruct
				deconstruct_keys marshal_dump marshal_load encode_with init_with pretty_print succ readpartial`,
			Framework: `perform to_key to_model cache_key cache_version human_attribute_name to_param to_partial_path persisted? validate_each default_url_options table_name table_name_prefix model_name
				after_sign_* serializable_hash ransackable_* visit_* on_* do_GET do_POST do_PUT do_DELETE`,
		},
		inherited:  map[string]string{"Migration": "change up down", "Channel": "subscribed unsubscribed receive"},
		types:      map[Exemption]string{Framework: "ClassMethods InstanceMethods Application*"},
		plainBases: "Object StandardError RuntimeError ArgumentError Struct Comparable Enumerable ApplicationRecord ApplicationController",
		shapes: map[Shape]string{
			Unknown: "Object Class Struct Module", Boolean: "Boolean", Text: "String", Many: "Array Set Queue", Map: "Hash", Callable: "Proc",
		},
		results: map[Shape]string{
			Numeric:  "size length count to_i to_f",
			Text:     "to_s strip downcase upcase gsub chomp strftime",
			Many:     "map flat_map filter_map split to_a keys pluck",
			Callable: "lambda proc",
			Map:      "to_h group_by index_by",
		},
		keepers:     "dup freeze select reject sort sort_by uniq compact",
		mutators:    "push pop shift unshift concat delete clear store merge! save save! update update! destroy destroy! create create!",
		fileWriters: "mkdir mkdir_p rm_rf rm_f",
	}
}
