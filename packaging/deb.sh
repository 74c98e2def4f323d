#!/usr/bin/env bash
# Builds target/yellowline_VERSION_ARCHITECTURE.deb, with a menu entry and an icon.
# It needs dpkg-dev, and MAINTAINER as "Name <address>" unless git knows who you are.
set -euo pipefail
cd "$(dirname "$0")/.."
target=$(mkdir -p "${CARGO_TARGET_DIR:-target}" && cd "$_" && pwd)

cargo build --locked --release
version=$("$target/release/yellowline" --version | cut -d' ' -f2)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
root=$work/root share=$work/root/usr/share
umask 022

install -D "$target/release/yellowline" "$root/usr/bin/yellowline"
install -Dm644 packaging/yellowline.desktop -t "$share/applications"
packaging/icon.sh | install -Dm644 /dev/stdin "$share/icons/hicolor/scalable/apps/yellowline.svg"
install -Dm644 README.md CHANGELOG.md -t "$share/doc/yellowline"
install -Dm644 docs/*.md -t "$share/doc/yellowline/docs"
install -Dm644 examples/*.py examples/*.txt -t "$share/doc/yellowline/examples"
packaging/licenses.sh >"$share/doc/yellowline/copyright"

# dpkg-shlibdeps finds what is linked. The rest is loaded as the game runs.
install -Dm644 /dev/null "$work/debian/control"
linked=$(cd "$work" && dpkg-shlibdeps -O "$root/usr/bin/yellowline" 2>/dev/null | cut -d= -f2-)
architecture=$(dpkg --print-architecture)
install -Dm644 /dev/stdin "$root/DEBIAN/control" <<CONTROL
Package: yellowline
Version: $version
Architecture: $architecture
Maintainer: ${MAINTAINER:-$(git config user.name) <$(git config user.email)>}
Installed-Size: $(du -sk "$root" | cut -f1)
Depends: $linked, libx11-6, libxi6, libxkbcommon0, libgl1
Recommends: libpulse0 | libasound2
Section: games
Priority: optional
Description: chase game in which the predator shows you its plan
 Run from predators whose next steps are drawn on the board: in a free chase,
 an arcade and turn-by-turn puzzles. With a level editor, a lab that explains
 each chase, and matches for bots in any language.
CONTROL

deb=$target/yellowline_${version}_$architecture.deb
dpkg-deb --root-owner-group --build "$root" "$deb" >/dev/null
echo "$deb"
