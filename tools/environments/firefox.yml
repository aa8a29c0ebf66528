# Firefox's package declares none of the libraries that it loads, even when headless.
channels: [conda-forge, nodefaults]
dependencies:
  - firefox=157.0
  - gtk3=3
  - alsa-lib=1
  - dbus=1
