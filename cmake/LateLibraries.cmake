# The libraries for the server and for workbooks bring OpenSSL with them, and loading it takes longer than solving a
# small game. So the program is linked without them, and cli/late_libraries.cpp loads them for the commands that need
# them. Their functions are bound at the first call; so our code may call them, but not take their addresses.
set(late_libraries "")
set(late_link_options "")

# Sets `variable` to what a layer links in place of PkgConfig::<target>. ARGN are patterns of the library's symbols.
function(lastmove_late variable target)
  set(${variable} PkgConfig::${target} PARENT_SCOPE)
  if(NOT LASTMOVE_LOAD_LATE)
    return()
  endif()
  list(GET ${target}_LINK_LIBRARIES 0 file)
  execute_process(COMMAND ${CMAKE_OBJDUMP} -p ${file} OUTPUT_VARIABLE headers COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "SONAME +([^\n]+)" line "${headers}")
  list(TRANSFORM ARGN PREPEND "LINKER:--export-dynamic-symbol=")
  set(late_libraries "${late_libraries}\"${CMAKE_MATCH_1}\"," PARENT_SCOPE)
  set(late_link_options ${late_link_options} ${ARGN} PARENT_SCOPE)
  set(${variable} "$<$<NOT:$<BOOL:$<TARGET_PROPERTY:LOADS_LATE>>>:PkgConfig::${target}>" PARENT_SCOPE)
endfunction()

lastmove_late(late_zip ZIP "zip_*")
lastmove_late(late_xlsx XLSX "workbook_*" "worksheet_*" "format_*" "lxw_*")
lastmove_late(late_httplib HTTPLIB "_Z*7httplib*")

function(lastmove_load_late program)
  if(LASTMOVE_LOAD_LATE)
    set_target_properties(${program} PROPERTIES LOADS_LATE ON)
    target_link_options(${program} PRIVATE
      LINKER:--unresolved-symbols=ignore-in-object-files LINKER:-z,lazy ${late_link_options})
  endif()
endfunction()
