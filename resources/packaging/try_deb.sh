#!/usr/bin/env bash
# try_deb.sh PACKAGE.deb: install it in a bare Debian tree and run it there, window too, which proves
# its list of dependencies. Run it as root, on Debian.
set -euo pipefail

# The tree's /proc lives in a mount namespace of this script's own, and the window on a screen of its own.
if [[ ! -v TREE ]]; then
    "$(dirname "$0")/need.sh" debootstrap xauth xdotool xvfb
    TREE=$(mktemp -d)
    export TREE
    trap 'rm -rf --one-file-system "$TREE"' EXIT
    unshare --mount xvfb-run -a -s "-screen 0 1366x768x24" "$0" "$1"
    exit
fi

inside() {
    env -i PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 HOME=/tmp DISPLAY="$DISPLAY" XAUTHORITY=/tmp/xauthority \
        DEBIAN_FRONTEND=noninteractive "$(command -v chroot)" "$@"
}
as_user() { inside --userspec=nobody:nogroup "$TREE" "$@"; }

chmod 755 "$TREE"
debootstrap --variant=minbase "$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" "$TREE" >/dev/null
mount -t proc proc "$TREE/proc"
install -m 644 "$1" "$TREE/tmp/package.deb"
install -m 644 "$XAUTHORITY" "$TREE/tmp/xauthority"
inside "$TREE" apt-get -qq update
inside "$TREE" apt-get -qq install --yes --no-install-recommends /tmp/package.deb >/dev/null

echo "Every library is found, but for the GTK that an optional theme uses:"
found=$(inside "$TREE" env LD_LIBRARY_PATH=/opt/BayesCanvas/_internal \
    find /opt/BayesCanvas -type f -name '*.so*' ! -name libqgtk3.so -exec ldd {} +)
if grep 'not found' <<<"$found" | sort -u; then
    exit 1
fi

echo "The subcommands run:"
printf 'x,y,class\n0,0,a\n1,0,a\n0,1,a\n3,3,b\n4,3,b\n3,4,b\n' >"$TREE/tmp/points.csv"
as_user bayescanvas evaluate /tmp/points.csv --method logistic
as_user bayescanvas export /tmp/points.csv -o /tmp/figure.pdf
test -s "$TREE/tmp/figure.pdf"

echo "The window opens a scene, and quits:"
echo '{"format": 1}' >"$TREE/tmp/blank.bayes"
as_user timeout 120 bayescanvas /tmp/blank.bayes &
window=$(timeout 60 xdotool search --sync --onlyvisible --name '^blank')
xdotool getwindowname "$window" windowfocus --sync "$window" key ctrl+q
wait $!
echo "The package's dependencies are enough."
