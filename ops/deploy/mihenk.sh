#!/bin/sh
# For /usr/local/sbin/mihenk. Runs a command as the service's user and with its variables.
set -ae
. /etc/mihenk.env
cd /
exec runuser -u mihenk -- /opt/mihenk/current/node_modules/.bin/mihenk "$@"
