camber_public_library(load
    USES core/curve
    PARTS core/base core/curve/editing core/ground core/meshing core/runtime core/scene core/scene/edits
          core/scene/network core/scene/nodes core/scene/placement core/scene/text core/scene/values)
