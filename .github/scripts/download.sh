#!/usr/bin/env bash
# Installs the release that belongs to the action's ref. If there is none, it
# tells the action's later steps to build the source.
set -euo pipefail

case $RUNNER_OS in
  Windows) os=windows program=misnomer.exe ;;
  macOS) os=darwin program=misnomer ;;
  *) os=linux program=misnomer ;;
esac
case $RUNNER_ARCH in
  X64) arch=amd64 ;;
  ARM64) arch=arm64 ;;
  *) arch=$RUNNER_ARCH ;;
esac

sha256() {
  if command -v sha256sum > /dev/null; then sha256sum; else shasum -a 256; fi | cut -c 1-64
}

output() { echo "$1=$2" >> "$GITHUB_OUTPUT"; }

fetch() {
  curl --fail --silent --location --retry 3 --connect-timeout 20 --max-time 300 --output "$1" \
    "$GITHUB_SERVER_URL/$repository/releases/download/$tag/$1"
}

folder=$RUNNER_TEMP/misnomer
mkdir -p "$folder"
cd "$folder"
output binary "$folder/$program"

# Inside another composite action, github.action_repository and github.action_ref
# are the outer one's. The folder that the runner unpacked this action to is its own.
repository='' tag=''
if [[ ${ACTION_PATH//\\//} =~ /_actions/([^/]+/[^/]+)/(v[0-9]+\.[0-9]+\.[0-9]+[-.0-9A-Za-z]*)/?$ ]]; then
  repository=${BASH_REMATCH[1]} tag=${BASH_REMATCH[2]}
fi

archive=misnomer_${tag}_${os}_$arch.tar.gz
if [[ -n $tag ]] && fetch checksums.txt && fetch "$archive"; then
  if ! grep --quiet --line-regexp --fixed-strings "$(sha256 < "$archive")  $archive" checksums.txt; then
    echo "::error title=misnomer::$archive does not match its checksum."
    exit 2
  fi
  tar -xzf "$archive" "$program"
  exit
fi

cd "$ACTION_PATH"
source_hash=$(find go.mod go.sum cmd diffparse hook model review -type f | LC_ALL=C sort | tr '\n' '\0' | xargs -0 cat | sha256)
output build-key "misnomer-$os-$arch-${ImageOS:-other}-$source_hash"
# Any Go that knows GOTOOLCHAIN can fetch the version that go.mod asks for.
if [[ -z $(cd "$folder" && go env GOTOOLCHAIN 2> /dev/null) ]]; then
  output needs-go true
fi
