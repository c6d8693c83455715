camber_layer(analysis SOURCES problems.cpp USES camber_scene)
