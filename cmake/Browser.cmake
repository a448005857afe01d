# The engine for the web file: engine.js and engine.wasm. It is the core, the file formats and src/browser/.
file(GLOB shell CONFIGURE_DEPENDS src/api/*.cpp src/browser/*.cpp src/formats/files/*.cpp)
list(FILTER shell EXCLUDE REGEX "/painter.cpp$")
add_executable(engine ${shell} src/sweep/running/run.cpp)
target_include_directories(engine PRIVATE src)
lastmove_optimise(engine ${light_optimising})
lastmove_bundle(lastmove_for_browser)
target_link_libraries(engine PRIVATE lastmove_for_browser PkgConfig::FMT PkgConfig::JSON PkgConfig::PNG)
# Linking at -O2 runs Binaryen's optimiser, and conda-forge pairs Emscripten with a Binaryen too old for it.
target_link_options(engine PRIVATE
  -O1 --no-entry -sMODULARIZE -sEXPORT_NAME=startEngine -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0
  -sEXPORTED_FUNCTIONS=_lastmove_call,_free -sEXPORTED_RUNTIME_METHODS=ccall,stringToNewUTF8,HEAPU8
  -sSTACK_SIZE=8MB -sINITIAL_MEMORY=32MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB)
