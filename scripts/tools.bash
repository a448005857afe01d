# shellcheck shell=bash
# Sourced from the project's root. Chooses where the compiler and the libraries come from: apt, or else conda-forge.
# LASTMOVE_TOOLS=conda-forge passes over apt, and LASTMOVE_TOOLS=own installs nothing.

conda_forge_program=(cxx-compiler=2 cmake ninja pkg-config gettext-tools font-ttf-dejavu)
while read -r _ _ _ _ package; do conda_forge_program+=("$package"); done < <(grep '^[A-Z]' packaging/libraries.txt)

# Makes CMake and pip build with what conda-forge has put in that folder.
use_folder() {
  export PATH=$1/bin:$PATH CC=$1/bin/cc CXX=$1/bin/c++ CMAKE_PREFIX_PATH=$1
  export PKG_CONFIG_LIBDIR=$1/lib/pkgconfig:$1/share/pkgconfig PKG_CONFIG_PATH=
}

# set_up_tools program [tests]. Once build-tools/ is there it is used, since a build cannot change its compiler.
set_up_tools() {
  local folder=$PWD/build-tools
  case ${LASTMOVE_TOOLS:-} in
    own) return ;;
    conda-forge) ;;
    "") if [[ ! -d $folder ]] && scripts/install-packages "$@" >&2; then return; fi ;;
    *) echo "LASTMOVE_TOOLS may be conda-forge or own, and is $LASTMOVE_TOOLS." >&2 && return 2 ;;
  esac
  scripts/from-conda-forge "$folder" "${conda_forge_program[@]}" gtest || {
    [[ ! -d $folder ]] && command -v cmake >/dev/null || return 2
    echo "Going on with this system's own tools. LASTMOVE_TOOLS=own does that without these messages." >&2
    return
  }
  use_folder "$folder"
  grep -qsF "$folder/" build/CMakeCache.txt || rm -f build/CMakeCache.txt build/build.ninja
  if [[ $* == *tests* ]]; then
    [[ -d .venv/conda-meta ]] || rm -rf .venv
    scripts/from-conda-forge "$PWD/.venv" python=3.13 pip
  fi
}
