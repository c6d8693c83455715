cmake_minimum_required(VERSION 3.21)
project(Embed LANGUAGES C CXX)

set(CAMBER_REPOSITORY "" CACHE STRING "A git URL to fetch Camber from, instead of finding it")
set(CAMBER_REVISION main CACHE STRING "The branch, tag or commit to fetch")

if(CAMBER_REPOSITORY)
    include(FetchContent)
    FetchContent_Declare(Camber GIT_REPOSITORY "${CAMBER_REPOSITORY}" GIT_TAG "${CAMBER_REVISION}")
    FetchContent_MakeAvailable(Camber)
else()
    find_package(Camber REQUIRED)
endif()

add_executable(embed main.cpp)
target_link_libraries(embed PRIVATE Camber::load)

add_executable(embed_c main.c)
target_link_libraries(embed_c PRIVATE Camber::c)
