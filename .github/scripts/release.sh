#!/usr/bin/env bash
# Usage: release.sh VERSION [FOLDER]
#
# Builds this machine's release archive in FOLDER (default dist), and lists the
# checksums of all the archives there. The parsers are C, so each platform
# builds its own.
set -euo pipefail

version=${1:?usage: release.sh VERSION [FOLDER]}
mkdir -p "${2:-dist}"
destination=$(cd "${2:-dist}" && pwd)
cd "$(dirname "$0")/../.."
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

export CGO_ENABLED=1
os=$(go env GOOS)
tags=netgo,osusergo
linker="-s -w -X main.version=$version"
if [[ $os != darwin ]]; then
  linker+=" -linkmode external -extldflags -static" # runs whatever C library the machine has
else
  export MACOSX_DEPLOYMENT_TARGET=12.0 # as the wheels' tags promise
fi

notice() {
  printf '\n======== %s ========\n\n' "$1"
  shift
  cat "$@"
}

notices() {
  echo "misnomer contains the following software."
  notice "The Go standard library" "$(go env GOROOT)/LICENSE"
  go list -tags "$tags" -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}} {{.Dir}}{{end}}{{end}}' ./cmd/misnomer |
    LC_ALL=C sort -u | while read -r module release folder; do
      texts=()
      while read -r text; do texts+=("$text"); done < <(
        find "$folder" -maxdepth 1 -type f \( -iname 'licen[sc]e*' -o -iname 'copying*' -o -iname 'notice*' \) | LC_ALL=C sort)
      notice "$module $release" "${texts[@]:?$module has no licence file}"
    done
  notice "tree-sitter and its grammars" .github/scripts/tree-sitter-notice.txt
  notice "SCOWL and WordNet" model/weights/dictionary-notice.txt
}

go build -trimpath -tags "$tags" -ldflags "$linker" -o "$stage/" ./cmd/misnomer
notices > "$stage/THIRD_PARTY_NOTICES.txt"
cp LICENSE README.md "$stage"
archive=misnomer_${version}_${os}_$(go env GOARCH).tar.gz
(cd "$stage" && COPYFILE_DISABLE=1 tar -czf - -- *) > "$destination/$archive"

cd "$destination"
if command -v sha256sum > /dev/null; then sha256sum -- *.tar.gz; else shasum -a 256 -- *.tar.gz; fi > checksums.txt
echo "$destination/$archive"
