camber_layer(lists QT
    SOURCES columns.cpp csv_layout.cpp csv_reader.cpp csv_syntax.cpp path_node_reader.cpp
            path_node_writer.cpp point_json.cpp point_list.cpp
    USES camber_outlines
    PRIVATE_USES Qt6::Core
    PRECOMPILE <QString> <filesystem> <functional> <unordered_map> <unordered_set>)
