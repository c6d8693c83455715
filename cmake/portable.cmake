# A toolchain file for a build that runs on most Linux systems. $CAMBER_CONDA is a conda-forge
# environment, whose compiler links against an old C library.
set(conda "$ENV{CAMBER_CONDA}")
set(CMAKE_C_COMPILER "${conda}/bin/x86_64-conda-linux-gnu-gcc")
set(CMAKE_CXX_COMPILER "${conda}/bin/x86_64-conda-linux-gnu-g++")
# Qt needs the environment's C++ runtime, which is newer than the compiler's own.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-L${conda}/lib -Wl,-rpath,${conda}/lib")

# The host's headers and libraries need its own C library. CMAKE_FIND_ROOT_PATH says where ours are.
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
