add_library(camber_curve_headers INTERFACE)
target_include_directories(camber_curve_headers INTERFACE include)
target_link_libraries(camber_curve_headers INTERFACE Eigen3::Eigen)

camber_public_library(curve
    USES Eigen3::Eigen
    PARTS core/curve/math core/curve/bake core/curve/api core/curve/motion)
