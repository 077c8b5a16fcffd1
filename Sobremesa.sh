#!/bin/sh
# Double-click to start Sobremesa on Linux. On macOS, Sobremesa.command runs this file.
# It finds a Python that will do, and runs `scripts/play --reuse` with its own arguments.

# scripts/bundle copies the marked part into the zips' launcher. It cannot be a file of its own,
# since it must also work when this one has left its folder.

# Start of the shared part.
# The usual programs, whatever the user's PATH has or lacks.
tool() (PATH=/usr/bin:/bin:$PATH && exec "$@")

me=$0
while [ -L "$me" ]; do
  link=$(tool readlink -- "$me")
  case $link in
    /*) me=$link ;;
    *) me=$(tool dirname -- "$me")/$link ;;
  esac
done
here=$(CDPATH='' cd -P -- "$(tool dirname -- "$me")" && pwd)

# A desktop, no terminal and no arguments: a file manager started this, and would show no error.
# So start again in a terminal window, if the desktop has a program for one.
if [ -n "$DISPLAY$WAYLAND_DISPLAY" ] && [ $# = 0 ] && ! [ -t 0 ] && ! [ -t 1 ] && ! [ -t 2 ]; then
  for terminal in xdg-terminal-exec "x-terminal-emulator -e" "gnome-terminal --" "ptyxis --" \
    "kgx --" "konsole -e" "xfce4-terminal -x" "mate-terminal -x" "qterminal -e" "xterm -e"; do
    # The path is relative because some terminals split their command at every space.
    # shellcheck disable=SC2086
    command -v "${terminal% *}" >/dev/null && cd -- "$here" && exec $terminal /bin/sh "./${me##*/}"
  done
fi
# End of the shared part.

system=$(uname)

# Prints the user's languages, best first, as src/sobremesa/cli/language.py finds them.
preferred_languages() {
  echo "$LANGUAGE ${LC_ALL:-${LC_MESSAGES:-$LANG}}"
  [ "$system" = Darwin ] && defaults read -g AppleLanguages 2>/dev/null
}

# Prints the one of its arguments (English, Spanish, Portuguese) that the user would rather read.
say() {
  for language in $(preferred_languages | tr ':(",)' '     '); do
    case ${language%%[-_.]*} in
      en) break ;;
      es) shift 1 && break ;;
      pt) shift 2 && break ;;
    esac
  done
  printf '%s\n' "$1" >&2
}

# Exits with the given status, once whoever is at the terminal has read why.
fail() {
  if [ -t 0 ] && [ -t 2 ]; then
    echo >&2
    say "Press Enter to close." "Presiona Enter para cerrar." "Aperte Enter para fechar."
    read -r _
  fi
  exit "$1"
}

# Prints the path of the first 64-bit Python that is 3.11 or newer.
find_python() (
  is_suitable='import sys; sys.exit(sys.version_info < (3, 11) or sys.maxsize < 2**32)'
  # What a double-click starts may get a shorter PATH than the user's shell has.
  folders=$PATH:$HOME/.local/bin:$HOME/.pyenv/shims
  if [ "$system" = Darwin ]; then
    folders="$folders:/Library/Frameworks/Python.framework/Versions/*/bin"
    folders=$folders:/opt/homebrew/bin:/usr/local/bin:/opt/local/bin
  fi
  IFS=:
  for folder in $folders; do
    # Apple's python3 is 3.9, or else a stub that asks to install the developer tools.
    [ "$system:$folder" = Darwin:/usr/bin ] && continue
    for python in "$folder"/python3 "$folder"/python3.[1-9][0-9]; do
      if "$python" -c "$is_suitable" </dev/null >/dev/null 2>&1; then
        printf '%s\n' "$python"
        return 0
      fi
    done
  done
  return 1
)

say_what_to_get() {
  say "Sobremesa needs Python 3.11 or newer, 64-bit, and did not find it on this computer." \
    "Sobremesa necesita Python 3.11 o posterior, de 64 bits, y no lo encontró en este equipo." \
    "O Sobremesa precisa do Python 3.11 ou mais novo, de 64 bits, e não o achou neste computador."
  if [ "$system" = Darwin ]; then
    say "It is free. Download it here, install it, and open Sobremesa again:" \
      "Es gratis. Descárgalo aquí, instálalo y vuelve a abrir Sobremesa:" \
      "É grátis. Baixe aqui, instale e abra o Sobremesa de novo:"
    echo "    https://www.python.org/downloads/" >&2
  else
    say "Install it, and open Sobremesa again. On Debian 12, Ubuntu 24.04 or later, type:" \
      "Instálalo y vuelve a abrir Sobremesa. En Debian 12, Ubuntu 24.04 o posterior, escribe:" \
      "Instale e abra o Sobremesa de novo. No Debian 12, Ubuntu 24.04 ou mais novo, digite:"
    echo "    sudo apt install python3 python3-venv" >&2
  fi
}

if ! [ -f "$here/scripts/play" ]; then
  say "This file needs the rest of its folder. Extract the whole zip, and open it from there." \
    "Este archivo necesita el resto de su carpeta. Extrae todo el zip y ábrelo desde ahí." \
    "Este arquivo precisa do resto da pasta. Extraia o zip inteiro e abra por lá."
  fail 1
fi

if ! python=$(find_python); then
  say_what_to_get
  fail 1
fi

set -- "$python" "$here/scripts/play" --reuse "$@"
# With no window to keep open, become the server, so that the caller's signals reach it.
[ -t 0 ] || exec "$@"
trap : INT # Ctrl-C reaches the server too, and is its to answer.
"$@" || fail $?
