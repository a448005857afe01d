# One library for each layer of src/. docs/architecture.md says what each is for.

# The layer is src/<folder> with all its subfolders, but for those after WITHOUT, which are layers of their own.
function(lastmove_layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "WITHOUT;NEEDS")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${folder}/*.cpp)
  foreach(subfolder IN LISTS layer_WITHOUT)
    list(FILTER sources EXCLUDE REGEX "/src/${folder}/${subfolder}/[^/]*$")
  endforeach()
  string(REPLACE "/" "_" name lastmove_${folder})
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC include PRIVATE src)
  target_link_libraries(${name} PRIVATE PkgConfig::FMT ${layer_NEEDS})
  set(layers ${layers} ${name} PARENT_SCOPE)
endfunction()

# The core. It needs no Z3, SQLite, server or file writers: tests/core_alone links just these.
lastmove_layer(base NEEDS PkgConfig::GMP PkgConfig::UTF8PROC Iconv::Iconv)
lastmove_layer(automata NEEDS lastmove_base)
lastmove_layer(expr NEEDS lastmove_automata)
lastmove_layer(language NEEDS lastmove_expr)
lastmove_layer(game NEEDS lastmove_language)
lastmove_layer(solvers NEEDS lastmove_game PkgConfig::HIGHWAY $<TARGET_NAME_IF_EXISTS:Threads::Threads>)
lastmove_layer(proof WITHOUT z3 without_z3 NEEDS lastmove_solvers)
lastmove_layer(sheets WITHOUT xlsx NEEDS lastmove_game)
lastmove_layer(queries NEEDS lastmove_proof lastmove_sheets)
lastmove_layer(play NEEDS lastmove_queries)
lastmove_layer(sweep WITHOUT running NEEDS lastmove_queries PkgConfig::HIGHWAY)
lastmove_layer(plot NEEDS lastmove_base)
lastmove_layer(wording NEEDS lastmove_play lastmove_sweep lastmove_plot)
lastmove_layer(formats WITHOUT files NEEDS lastmove_wording PkgConfig::JSON)
lastmove_layer(api/core NEEDS lastmove_formats)

set(LASTMOVE_CORE ${layers})

# The rest, each part round the libraries that only it sees.
# The core leaves make_decider to the program, which links one of these two.
if(LASTMOVE_Z3)
  lastmove_layer(proof/z3 NEEDS lastmove_proof PkgConfig::Z3 Threads::Threads)
  target_link_libraries(lastmove_proof PRIVATE lastmove_proof_z3)
else()
  lastmove_layer(proof/without_z3 NEEDS lastmove_proof)
  target_link_libraries(lastmove_proof PRIVATE lastmove_proof_without_z3)
endif()
lastmove_layer(sheets/xlsx NEEDS lastmove_sheets ${late_zip} PkgConfig::PUGIXML)
if(EMSCRIPTEN)
  return()  # Browser.cmake takes what it needs of the others
endif()
lastmove_layer(sweep/running NEEDS lastmove_sweep PkgConfig::SQLITE PkgConfig::JSON Threads::Threads)
lastmove_layer(formats/files
  NEEDS lastmove_formats ${late_xlsx} PkgConfig::PNG PkgConfig::FREETYPE PkgConfig::AGG PkgConfig::BASE64)
lastmove_layer(api WITHOUT core
  NEEDS lastmove_api_core lastmove_formats_files lastmove_sweep_running lastmove_sheets_xlsx PkgConfig::JSON)
lastmove_layer(server NEEDS lastmove_api ${late_httplib})
lastmove_layer(cli NEEDS lastmove_server PkgConfig::CLI11 Threads::Threads ${CMAKE_DL_LIBS})
target_compile_definitions(lastmove_cli PRIVATE "LASTMOVE_LATE_LIBRARIES=${late_libraries}")
foreach(layer lastmove_sheets_xlsx lastmove_formats_files lastmove_server)
  target_compile_options(${layer} PRIVATE -fplt)  # which late binding needs, and some systems turn off
endforeach()
