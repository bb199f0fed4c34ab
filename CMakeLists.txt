cmake_minimum_required(VERSION 3.21)
project(fray VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "A referee and odds engine for tabletop combat")

option(FRAY_WERROR "Treat warnings as errors" OFF)
option(FRAY_SANITIZE "Build with ASan and UBSan" OFF)
option(FRAY_LTO "Optimise across files" ON)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_C_FLAGS_RELEASE "-O3")
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Fused multiply-adds would make the odds differ from one machine to another in their last digits.
add_compile_options(-ffp-contract=off -fno-math-errno
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2 -Wvla -Wundef
  -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wno-missing-field-initializers
  -Wno-overlength-strings)
if(FRAY_WERROR)
  add_compile_options(-Werror)
endif()
if(FRAY_SANITIZE)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
elseif(FRAY_LTO)
  include(CheckIPOSupported)
  check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION)
endif()

# GCC can keep ordinary code beside its own, which spares each test program a link of the whole.
if(CMAKE_INTERPROCEDURAL_OPTIMIZATION AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
  set(CMAKE_C_COMPILE_OPTIONS_IPO -flto=auto -ffat-lto-objects)
  set(PARTIAL_LINK_FLAGS -flto=auto -flinker-output=nolto-rel)
elseif(CMAKE_INTERPROCEDURAL_OPTIMIZATION)
  set(PARTIAL_LINK_FLAGS -flto)
endif()
function(without_lto target)
  if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
    set_target_properties(${target} PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
    target_link_options(${target} PRIVATE -fno-lto)
  endif()
endfunction()

find_package(PkgConfig REQUIRED)
pkg_check_modules(YAML REQUIRED IMPORTED_TARGET yaml-0.1)
pkg_check_modules(UCHARDET REQUIRED IMPORTED_TARGET uchardet)
pkg_check_modules(EDIT REQUIRED IMPORTED_TARGET libedit)
pkg_check_modules(CRITERION IMPORTED_TARGET criterion)
find_package(OpenMP COMPONENTS C)

# data/ is parsed here, once, so that no run of the program has to.
file(GLOB TEXT_SOURCES CONFIGURE_DEPENDS src/text/*.c)
add_executable(embed_data tools/embed_data.c ${TEXT_SOURCES})
target_include_directories(embed_data PRIVATE include src)
target_link_libraries(embed_data PRIVATE PkgConfig::YAML PkgConfig::UCHARDET m)
without_lto(embed_data)
file(GLOB_RECURSE DATA_FILES CONFIGURE_DEPENDS data/*.yaml)
add_custom_command(OUTPUT data.c COMMAND embed_data data.c ${DATA_FILES}
  DEPENDS embed_data ${DATA_FILES})

file(GLOB_RECURSE CORE_SOURCES CONFIGURE_DEPENDS src/*.c)
add_library(fray_core STATIC ${CORE_SOURCES} ${PROJECT_BINARY_DIR}/data.c)
target_include_directories(fray_core PUBLIC include PRIVATE src)
target_link_libraries(fray_core PUBLIC PkgConfig::YAML PkgConfig::UCHARDET m)

file(GLOB CLI_SOURCES CONFIGURE_DEPENDS cli/*.c)
add_executable(fray ${CLI_SOURCES})
target_compile_definitions(fray PRIVATE _DEFAULT_SOURCE)
target_link_libraries(fray PRIVATE fray_core PkgConfig::EDIT $<TARGET_NAME_IF_EXISTS:OpenMP::OpenMP_C>)

# Each folder of tests/ that holds *_test.c files is one program: build/tests/FOLDER.
if(CRITERION_FOUND)
  file(GLOB SUPPORT_SOURCES CONFIGURE_DEPENDS tests/support/*.c)
  add_library(test_support STATIC EXCLUDE_FROM_ALL ${SUPPORT_SOURCES})
  target_include_directories(test_support PUBLIC src tests)
  target_compile_definitions(test_support PUBLIC _DEFAULT_SOURCE
    PROJECT_ROOT="${PROJECT_SOURCE_DIR}" FRAY_PROGRAM="$<TARGET_FILE:fray>")
  target_link_libraries(test_support PUBLIC fray_core PkgConfig::CRITERION)
  without_lto(test_support)
  add_custom_target(tests)
  file(GLOB TEST_FILES CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/tests tests/*/*_test.c)
  list(TRANSFORM TEST_FILES REPLACE "/.*" "" OUTPUT_VARIABLE SUITES)
  list(REMOVE_DUPLICATES SUITES)
  foreach(suite ${SUITES})
    file(GLOB sources CONFIGURE_DEPENDS tests/${suite}/*.c)
    add_executable(test_${suite} EXCLUDE_FROM_ALL ${sources})
    set_target_properties(test_${suite} PROPERTIES
      OUTPUT_NAME ${suite} RUNTIME_OUTPUT_DIRECTORY tests)
    target_link_libraries(test_${suite} PRIVATE test_support)
    without_lto(test_${suite})
    add_dependencies(test_${suite} fray)
    add_dependencies(tests test_${suite})
  endforeach()
endif()

file(GLOB BENCH_SOURCES CONFIGURE_DEPENDS bench/*.c)
if(BENCH_SOURCES)
  add_executable(bench EXCLUDE_FROM_ALL ${BENCH_SOURCES})
  add_executable(tune EXCLUDE_FROM_ALL bench/tune/tune.c bench/mirrors.c bench/bench.c bench/hand_loop.c)
  foreach(tool bench tune)
    target_sources(${tool} PRIVATE cli/threads.c cli/files.c)
    target_include_directories(${tool} PRIVATE src cli)
    target_compile_definitions(${tool} PRIVATE _DEFAULT_SOURCE PROJECT_ROOT="${PROJECT_SOURCE_DIR}")
    target_link_libraries(${tool} PRIVATE fray_core $<TARGET_NAME_IF_EXISTS:OpenMP::OpenMP_C>)
  endforeach()
endif()

include(packaging/install.cmake)
