camber_layer(view SOURCES view_camera.cpp USES Eigen3::Eigen)
target_include_directories(camber_view PUBLIC "${Camber_SOURCE_DIR}/core/curve/include")
