# shellcheck shell=bash
# Sourced by the scripts that need Python for Windows. On Debian, with micromamba on the path, it
# sets that Python up under Wine in $windows, once, and defines `windows_python`.
windows=${LOKOGEN_WINDOWS:-${XDG_CACHE_HOME:-$HOME/.cache}/lokogen-windows}
export WINEPREFIX=$windows/prefix WINEDEBUG=-all LANG=C.UTF-8
export WINEPATH="Z:$windows/python;Z:$windows/python/Library/bin"
# numpy calls functions that Wine 8's C runtime lacks, so Microsoft's is used.
export WINEDLLOVERRIDES="ucrtbase=n,b;mscoree=;mshtml="

# Python may stop with "Invalid handle" unless it reads from nothing and writes to pipes.
windows_python() { wine "$windows/python/python.exe" "$@" </dev/null 2>&1 | cat; }

windows_install() {
  python3 -m pip install --quiet --upgrade --target "$windows/python/Lib/site-packages" \
    --platform win_amd64 --python-version 3.12 --only-binary :all: "$@"
}

if ! { command -v wine && command -v x86_64-w64-mingw32-gcc; } >/dev/null; then
  sudo=$([ "$(id -u)" = 0 ] || echo sudo)
  $sudo apt-get update -qq
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    wine wine64 gcc-mingw-w64-x86-64
fi

if [ ! -e "$windows/ready" ]; then
  micromamba create -y -q -p "$windows/python" --platform win-64 -c conda-forge python=3.12
  rm -f "$windows/python/DLLs/_wmi.pyd" # it hangs under Wine
  # Wine 8 lacks this function, and shutil can do without it.
  echo "import _winapi; del _winapi.CopyFile2" >"$windows/python/Lib/site-packages/wine.pth"
  wine wineboot --init
  wine winecfg -v win10
  wineserver --wait
  # What Wine lacks goes where Windows has it.
  system=$WINEPREFIX/drive_c/windows/system32
  cp --remove-destination "$windows/python/ucrtbase.dll" "$system"
  # Wheels built with Rust import this function, which Wine 8 lacks.
  x86_64-w64-mingw32-gcc -shared -x c - -ladvapi32 -o "$system/bcryptprimitives.dll" <<'C'
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) {
  return SystemFunction036(data, (ULONG)size);
}
C
  touch "$windows/ready"
fi

# pip judges a wheel's markers by this system, so it would leave colorama out.
mapfile -t needed < <(python3 -c '
import tomllib
print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["dependencies"], "colorama", sep="\n")')
echo "Z:$PWD/generator" >"$windows/python/Lib/site-packages/lokogen.pth"
unset PYTHONPATH
