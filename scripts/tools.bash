# shellcheck shell=bash
# Sourced from the project's root. Chooses where the compiler and the libraries come from: apt, or else conda-forge.
# LASTMOVE_TOOLS=conda-forge passes over apt, and LASTMOVE_TOOLS=own installs nothing.

conda_forge_program=(cxx-compiler=2 cmake ninja pkg-config gettext-tools font-ttf-dejavu)
while read -r _ _ _ _ package; do conda_forge_program+=("$package"); done < <(grep '^[A-Z]' packaging/libraries.txt)

# use_conda_forge FOLDER [PACKAGE...]: makes CMake and pip build with conda-forge's tools, in that folder.
use_conda_forge() {
  if [[ $1 == *[[:space:]]* ]]; then
    echo "conda-forge's compilers do not work in a path with spaces. Move this folder to one without: $PWD" >&2
    return 3
  fi
  scripts/from-conda-forge "$@" "${conda_forge_program[@]}" || return
  export PATH=$1/bin:$PATH CC=$1/bin/cc CXX=$1/bin/c++ CMAKE_PREFIX_PATH=$1
  export PKG_CONFIG_LIBDIR=$1/lib/pkgconfig:$1/share/pkgconfig PKG_CONFIG_PATH=
}

# set_up_tools program [tests]. Once build-tools/ is there it is used, since a build cannot change its compiler.
set_up_tools() {
  local folder=$PWD/build-tools status=0
  case ${LASTMOVE_TOOLS:-} in
    own) return ;;
    conda-forge) ;;
    "") if [[ ! -d $folder ]] && scripts/install-packages "$@" >&2; then return; fi ;;
    *) echo "LASTMOVE_TOOLS may be conda-forge or own, and is $LASTMOVE_TOOLS." >&2 && return 2 ;;
  esac
  use_conda_forge "$folder" gtest || status=$?
  if ((status == 3)) && [[ -z ${LASTMOVE_TOOLS:-} ]] && command -v cmake >/dev/null; then
    echo "Going on with this system's own tools. LASTMOVE_TOOLS=own does that without these messages." >&2
    return
  fi
  ((status == 0)) || return 2
  grep -qsF "$folder/" build/CMakeCache.txt || rm -f build/CMakeCache.txt build/build.ninja
  if [[ $* == *tests* ]]; then
    # In a folder of its own, so that it does not stand before your Python on the PATH.
    # It must load a C++ library as new as the module's before any other package loads the system's.
    local python=(python=3.13)
    [[ $(uname) != Linux ]] || python+=(libstdcxx)
    scripts/from-conda-forge "$folder/python" "${python[@]}"
    export PYTHON=$folder/python/bin/python
  fi
}
