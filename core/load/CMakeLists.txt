camber_public_library(load
    USES core/curve
    PARTS core/base core/ground core/meshing core/scene core/scene/nodes core/scene/text core/scene/values)
