# Installed. find_package(Camber) reads this, and gets Camber::curve, Camber::load and Camber::c.
include(CMakeFindDependencyMacro)
find_dependency(Eigen3 3.4 NO_MODULE)
include("${CMAKE_CURRENT_LIST_DIR}/CamberLibraries.cmake")
