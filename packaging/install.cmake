# What `make install` and `make package` give. Every path is relative, so the tree can be moved.
include(CMakePackageConfigHelpers)

# Both libraries are made of one object, so that the static one too keeps all but the API to itself.
add_custom_command(OUTPUT fray.o DEPENDS fray_core COMMAND_EXPAND_LISTS
  COMMAND ${CMAKE_C_COMPILER} -r -nostdlib -fPIC ${PARTIAL_LINK_FLAGS} $<TARGET_OBJECTS:fray_core>
          -o fray.o
  COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=fray_\\* fray.o)
add_library(fray_static STATIC ${PROJECT_BINARY_DIR}/fray.o)
add_library(fray_shared SHARED ${PROJECT_BINARY_DIR}/fray.o)
add_dependencies(fray_shared fray_static) # or both would make the object at once
target_link_libraries(fray_shared PRIVATE PkgConfig::YAML PkgConfig::UCHARDET m)
target_include_directories(fray_shared INTERFACE $<INSTALL_INTERFACE:include>)
set_target_properties(fray_static fray_shared PROPERTIES OUTPUT_NAME fray LINKER_LANGUAGE C)
# Every release keeps the API of 1.0, so a program built against any earlier one runs with this.
set(ABI 1)
set_target_properties(fray_shared PROPERTIES EXPORT_NAME fray
  VERSION ${ABI}.${PROJECT_VERSION} SOVERSION ${ABI})

add_executable(describe packaging/describe.c)
target_include_directories(describe PRIVATE src)
target_link_libraries(describe PRIVATE fray_core)
without_lto(describe)
add_custom_command(OUTPUT fray.1 fray.bash fray.fish DEPENDS describe
  COMMAND describe man > fray.1 COMMAND describe bash > fray.bash COMMAND describe fish > fray.fish)
add_custom_target(installed ALL DEPENDS fray.1 fray.bash fray.fish)

configure_file(packaging/fray.pc.in fray.pc @ONLY)
write_basic_package_version_file(fray-config-version.cmake COMPATIBILITY AnyNewerVersion)

set(built ${PROJECT_BINARY_DIR})
install(TARGETS fray DESTINATION bin)
install(TARGETS fray_shared EXPORT fray DESTINATION lib)
install(EXPORT fray FILE fray-config.cmake NAMESPACE fray:: DESTINATION lib/cmake/fray)
install(FILES ${built}/fray-config-version.cmake DESTINATION lib/cmake/fray)
install(TARGETS fray_static DESTINATION lib)
install(FILES ${built}/fray.pc DESTINATION lib/pkgconfig)
install(FILES ${built}/fray.1 DESTINATION share/man/man1)
install(FILES ${built}/fray.bash DESTINATION share/bash-completion/completions RENAME fray)
install(FILES ${built}/fray.fish DESTINATION share/fish/vendor_completions.d)
install(FILES ${built}/fray.html DESTINATION share/fray OPTIONAL)
install(FILES README.md DESTINATION share/doc/fray)
install(FILES LICENSE DESTINATION share/doc/fray RENAME copyright)
install(DIRECTORY docs DESTINATION share/doc/fray)
install(DIRECTORY include/fray DESTINATION include)
install(DIRECTORY examples data DESTINATION share/fray)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Fray authors")
set(CPACK_PACKAGE_DESCRIPTION "Referees, simulates and exactly solves fights of Mordheim and WFRP 2e.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libyaml-dev, libuchardet-dev, xdg-utils")
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME fray-${PROJECT_VERSION})
set(CPACK_SOURCE_IGNORE_FILES "^${PROJECT_SOURCE_DIR}/build/" "/[.]git/" "/node_modules/")
include(CPack)
