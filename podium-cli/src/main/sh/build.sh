# shellcheck shell=sh disable=SC2154 # The launcher sets root.
# The part of the launcher that only a checkout needs: building Podium when its sources have changed.

# Maven leaves this file after each package, with the time at which that build began.
stamp=$root/podium-cli/target/built.stamp
lock=$root/podium-cli/target/build.lock
modules='podium-core podium-hadoop podium-cli'

# Folders are looked at too: deleting or renaming a file changes the time of its folder.
is_built() {
  set -- "$root/pom.xml"
  for module in $modules; do
    set -- "$@" "$root/$module/pom.xml" "$root/$module/src/main"
  done
  [ -f "$stamp" ] && [ -f "$lib/podium-cli.jar" ] && [ -z "$(find "$@" -newer "$stamp" 2>/dev/null)" ]
}

# The lock is a link to its owner's process id, so that one left by a killed build can be taken over.
take_lock() {
  mkdir -p "${lock%/*}" 2>/dev/null
  [ -w "${lock%/*}" ] || fail "Podium has to be built, but ${lock%/*} cannot be written."
  until problem=$(ln -s "$$" "$lock" 2>&1); do
    if owner=$(readlink "$lock"); then
      kill -0 "$owner" 2>/dev/null || { [ "$(readlink "$lock")" = "$owner" ] && rm -f "$lock"; }
      sleep 1
    else
      case $problem in *exists*) sleep 1 ;; *) fail "$problem" ;; esac
    fi
  done
}

build() {
  command -v mvn >/dev/null || fail 'Podium has to be built, and Maven was not found. Install it, and put mvn on the PATH.'
  take_lock
  trap 'rm -f "$lock"' EXIT
  trap 'exit 130' INT
  trap 'exit 143' HUP TERM
  if ! is_built; then
    echo 'podium: Building. This happens only when the sources have changed.' >&2
    rm -f "$stamp"
    # Maven would keep the copies of deleted resources, and jars that are no longer needed.
    for module in $modules; do
      rm -rf "$root/$module/target/classes"
    done
    rm -rf "$lib"
    (cd "$root" && mvn --batch-mode --quiet -Dquick -Dmaven.test.skip --projects podium-cli --also-make package) \
      </dev/null >&2 || fail 'The build failed. It needs JDK 17 or later, and a network the first time.'
  fi
  rm -f "$lock"
  trap - EXIT HUP INT TERM
}
