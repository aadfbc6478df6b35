# Makes include/ of the build tree and of the installation from our headers and AMD's, and places
# AMD's hipify-perl. Sets ANYHIP_HAS_rocprim, _hipcub, _rocthrust, _rocrand, _hiprand and _hipify.

set(ANYHIP_AMD_HEADERS "${ANYHIP_DOWNLOADS}/amd" CACHE PATH
    "A folder laid out like ROCm's, with the headers of rocPRIM and its kin, and hipify-perl")

# Removes the links that an earlier run made, and the folders that this leaves empty.
function(remove_links path)
  if(IS_SYMLINK "${path}")
    file(REMOVE "${path}")
  elseif(IS_DIRECTORY "${path}")
    file(GLOB entries "${path}/*")
    foreach(entry IN LISTS entries)
      remove_links("${entry}")
    endforeach()
    execute_process(COMMAND rmdir --ignore-fail-on-non-empty "${path}")
  endif()
endfunction()

# Links what is in SOURCE into include/FOLDER of the build tree, unless the name is taken.
function(link_entries source folder)
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/include/${folder}")
  file(GLOB names CONFIGURE_DEPENDS RELATIVE "${source}" "${source}/*")
  foreach(name IN LISTS names)
    set(link "${PROJECT_BINARY_DIR}/include/${folder}/${name}")
    if(NOT EXISTS "${link}")
      file(CREATE_LINK "${source}/${name}" "${link}" SYMBOLIC)
    endif()
  endforeach()
endfunction()

# Where a header of ours has the same path as AMD's, ours is used.
function(take_headers folder)
  link_entries("${PROJECT_SOURCE_DIR}/include/${folder}" ${folder})
  link_entries("${ANYHIP_AMD_HEADERS}/include/${folder}" ${folder})
  file(GLOB ours "${PROJECT_SOURCE_DIR}/include/${folder}/*")
  set(exclusions)
  foreach(header IN LISTS ours)
    cmake_path(GET header FILENAME name)
    list(APPEND exclusions PATTERN "${name}" EXCLUDE)
  endforeach()
  install(DIRECTORY "${ANYHIP_AMD_HEADERS}/include/${folder}/" DESTINATION include/${folder} ${exclusions})
endfunction()

function(take_program name)
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  file(REAL_PATH "${ANYHIP_AMD_HEADERS}/bin/${name}" program)
  file(CREATE_LINK "${program}" "${PROJECT_BINARY_DIR}/bin/${name}" SYMBOLIC)
  install(PROGRAMS "${program}" DESTINATION bin RENAME ${name})
endfunction()

# take_from_amd(NAME include|bin ENTRY), with the licence, which must travel with the files.
function(take_from_amd name kind entry)
  file(GLOB found CONFIGURE_DEPENDS "${ANYHIP_AMD_HEADERS}/${kind}/${entry}")
  if(NOT found)
    set(missing_from_amd ${missing_from_amd} ${name} PARENT_SCOPE)
    return()
  endif()
  if(kind STREQUAL bin)
    take_program(${entry})
  else()
    take_headers(${entry})
  endif()
  install(DIRECTORY "${ANYHIP_AMD_HEADERS}/share/doc/${name}/" DESTINATION share/doc/${name}
          OPTIONAL FILES_MATCHING PATTERN "LICENSE*" PATTERN "NOTICE*")
  set(ANYHIP_HAS_${name} ON PARENT_SCOPE)
endfunction()

remove_links("${PROJECT_BINARY_DIR}/include")
remove_links("${PROJECT_BINARY_DIR}/bin/hipify-perl")
set(missing_from_amd)
take_from_amd(rocprim include rocprim)
take_from_amd(hipcub include hipcub)
take_from_amd(rocthrust include thrust)
take_from_amd(rocrand include rocrand)
take_from_amd(hiprand include hiprand)
take_from_amd(hipify bin hipify-perl)
link_entries("${PROJECT_SOURCE_DIR}/include" .)

set(ANYHIP_HAS_ROCM5_HEADERS 0)
if(ANYHIP_HAS_rocprim)
  file(STRINGS "${ANYHIP_AMD_HEADERS}/include/rocprim/rocprim_version.hpp" old_version
       REGEX "^#define ROCPRIM_VERSION_MAJOR 2$")
  list(LENGTH old_version ANYHIP_HAS_ROCM5_HEADERS)
endif()

if(missing_from_amd)
  list(JOIN missing_from_amd ", " missing_from_amd)
  message(WARNING "This build lacks ${missing_from_amd}, which are not in ${ANYHIP_AMD_HEADERS}. "
                  "Run `make dependencies`, or name a copy with -DANYHIP_AMD_HEADERS=FOLDER.")
endif()
