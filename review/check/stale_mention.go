package check

// The rules about prose, which package stale applies.
var (
	RemovedNameRule = &Rule{
		ID: "stale-mention/removed-name", Check: StaleMention,
		Doc: "A change renames or removes a function or type, and a comment or a page still names it: the README still says `loadConfig()`. " +
			"Ordinary uses of the word, changelogs and \"formerly called\" remarks are left alone. It is always a warning.",
	}
	CopiedCommentRule = &Rule{
		ID: "stale-mention/copied-comment", Check: StaleMention,
		Doc: "A new declaration's doc comment starts with the name of the one that it was copied from.",
	}
)
