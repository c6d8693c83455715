find_package(TinyGLTF REQUIRED CONFIG)

camber_layer(baked QT
    SOURCES axes.cpp baked_csv.cpp baked_json.cpp baked_json_reader.cpp
            gltf_container.cpp gltf_reader.cpp
            gltf_writer.cpp motion.cpp obj.cpp path_sampler.cpp ribbon_mesh.cpp scene_part.cpp
            keyed_trip.cpp terrain.cpp timetable.cpp
    USES camber_scene
    PRIVATE_USES camber_sim Qt6::Gui TinyGLTF::TinyGLTF
    PRECOMPILE <span> <unordered_map>)
set_target_properties(camber_baked PROPERTIES AUTOMOC OFF)
