# misnomer finds the change itself, so it runs even for a commit that only deletes.
# The file names tell it of --all-files and --files. Without verbose, pre-commit
# would hide warnings.
- &staged
  id: misnomer
  name: misnomer
  description: Reviews the names that a commit, a push or a range declares, or all names under --all-files.
  entry: misnomer check --pre-commit
  args: [--]
  language: golang
  require_serial: true
  always_run: true
  verbose: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0

- <<: *staged
  id: misnomer-all
  name: misnomer (every name)
  description: Reviews every name in the work tree.
  entry: misnomer check --all
  args: []
  pass_filenames: false
  stages: [manual]

- <<: *staged
  id: misnomer-system
  description: The misnomer hook with the misnomer on PATH, which needs no compiler.
  language: system

- <<: *staged
  id: misnomer-wheel
  description: The misnomer hook with the wheel named in additional_dependencies, which needs no compiler.
  language: python
