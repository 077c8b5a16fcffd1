#!/bin/sh
# Starts Sobremesa on the Python in this folder. It takes the flags of `sobremesa serve`, or
# another command, such as `backup games.db`.

@SHARED@

# Prints each argument on a line, and exits once whoever is at the terminal has read them.
fail() {
  printf '%s\n' "$@" >&2
  if [ -t 0 ] && [ -t 2 ]; then
    printf '\n%s\n' "Press Enter to close. / Presiona Enter para cerrar. / Aperte Enter para fechar." >&2
    read -r _
  fi
  exit 1
}

system=@SYSTEM@
python=$here/program/@PYTHON@

if ! [ -f "$python" ] || ! [ -f "$here/program/start.py" ]; then
  fail "This file needs the rest of its folder. Extract the whole zip, and open it from there." \
    "Este archivo necesita el resto de su carpeta. Extrae todo el zip y ábrelo desde ahí." \
    "Este arquivo precisa do resto da pasta. Extraia o zip inteiro e abra por lá."
fi

# Some programs that unzip drop the permission to run.
[ -x "$python" ] || tool chmod +x "$python"
# The user has let this file run. Or else macOS would ask again for each library in the folder.
if [ "$system" = macos ]; then
  tool xattr -d -r com.apple.quarantine "$here/program" 2>/dev/null
fi

if ! "$python" -I -c "" </dev/null; then
  fail "" "Sobremesa cannot run here. Move its folder to your own disk, and check that you have:" \
    "Sobremesa no funciona aquí. Mueve su carpeta a tu propio disco y revisa que tengas:" \
    "O Sobremesa não funciona aqui. Mova a pasta para o seu disco e confira se você tem:" \
    "    @NEEDS@"
fi

exec "$python" -I "$here/program/start.py" "$@"
