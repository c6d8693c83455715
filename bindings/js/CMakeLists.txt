# camber.wasm: the C interface, with nothing else around it. scripts/bindings builds this.
set(header "${Camber_SOURCE_DIR}/bindings/c/include/camber/camber.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}")
file(STRINGS "${header}" calls REGEX "^CAMBER_API")
list(TRANSFORM calls REPLACE ".* (camber_[a-z_]+)\\(.*" "_\\1")
list(FILTER calls INCLUDE REGEX "^_camber")
list(JOIN calls , calls)

add_executable(camber_wasm ../c/camber.cpp)
camber_target_defaults(camber_wasm)
set_target_properties(camber_wasm PROPERTIES OUTPUT_NAME camber SUFFIX .wasm)
target_include_directories(camber_wasm PRIVATE ../c/include)
target_link_libraries(camber_wasm PRIVATE Camber::load)
target_link_options(camber_wasm PRIVATE --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH
                    -sSTACK_SIZE=1MB "-sEXPORTED_FUNCTIONS=_malloc,_free,${calls}")
