#!/usr/bin/env bash
# need.sh PACKAGE...: on Debian or Ubuntu, install those that are missing. Elsewhere, do nothing.
set -eu
[[ -e /etc/debian_version ]] || exit 0

# Newer releases add t64 to some names, and apt still finds those packages by the old ones.
installed=$(dpkg-query --show --showformat '<${db:Status-Status} ${Package}>' | sed 's/t64>/>/g')
missing=()
for package; do
    [[ $installed == *"<installed $package>"* ]] || missing+=("$package")
done
((${#missing[@]})) || exit 0

echo "Installing system packages: ${missing[*]}" >&2
apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o Acquire::Retries=3 -o DPkg::Lock::Timeout=120)
((EUID == 0)) || apt=(sudo "${apt[@]}")
# One unreachable source fails the update, though the others may have all that is needed.
"${apt[@]}" update >&2 || true
"${apt[@]}" install --yes --no-install-recommends "${missing[@]}" >&2
