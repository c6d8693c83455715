camber_layer(lists QT
    SOURCES column_choice.cpp columns.cpp csv_layout.cpp csv_reader.cpp csv_syntax.cpp geojson.cpp
            path_node_reader.cpp path_node_writer.cpp point_json.cpp point_list.cpp
    USES camber_outlines
    PRIVATE_USES camber_baked Qt6::Core
    PRECOMPILE <QString> <filesystem> <functional> <unordered_map> <unordered_set>)
