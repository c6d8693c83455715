#pragma once

// The list of node types. A type is a header with its struct, a source file with the function that
// describes it (see NodeTypeInfo), and a row here.
#include "core/scene/nodes/animation.h"
#include "core/scene/nodes/backdrop.h"
#include "core/scene/nodes/body.h"
#include "core/scene/nodes/camera.h"
#include "core/scene/nodes/follower.h"
#include "core/scene/nodes/group.h"
#include "core/scene/nodes/image.h"
#include "core/scene/nodes/path.h"
#include "core/scene/nodes/repeat.h"
#include "core/scene/nodes/shape.h"
#include "core/scene/nodes/sweep.h"
#include "core/scene/nodes/terrain.h"
#include "core/scene/nodes/tree.h"

/// Each row has the name in a scene file, the struct that a node holds, and that function.
#define CAMBER_NODE_TYPES(ROW)                                                                     \
    ROW(Node3D, Group, groupType)                                                                  \
    ROW(Path3D, Path, pathType)                                                                    \
    ROW(WaypointPath3D, Path, waypointPathType)                                                    \
    ROW(River3D, Path, riverType)                                                                  \
    ROW(PathFollow3D, Follower, followerType)                                                      \
    ROW(Sweep3D, Sweep, sweepType)                                                                 \
    ROW(Repeat3D, Repeat, repeatType)                                                              \
    ROW(Bridge3D, Bridge, bridgeType)                                                              \
    ROW(Material3D, ExtraMaterial, materialType)                                                   \
    ROW(Camera3D, Camera, cameraType)                                                              \
    ROW(Shape3D, Shape, shapeType)                                                                 \
    ROW(Tree3D, Tree, treeType)                                                                    \
    ROW(Terrain3D, Terrain, terrainType)                                                           \
    ROW(Backdrop3D, Backdrop, backdropType)                                                        \
    ROW(StaticBody3D, Body, staticBodyType)                                                        \
    ROW(AnimatableBody3D, Body, animatableBodyType)                                                \
    ROW(RigidBody3D, Body, rigidBodyType)                                                          \
    ROW(CharacterBody3D, Body, characterType)                                                      \
    ROW(Area3D, Body, areaType)                                                                    \
    ROW(Node2D, Group, groupType)                                                                  \
    ROW(Path2D, Path, pathType)                                                                    \
    ROW(PathFollow2D, Follower, followerType)                                                      \
    ROW(Sweep2D, Sweep, sweepType)                                                                 \
    ROW(Repeat2D, Repeat, repeatType)                                                              \
    ROW(Camera2D, Camera, cameraType)                                                              \
    ROW(Shape2D, Shape, shapeType)                                                                 \
    ROW(Image2D, Image, imageType)                                                                 \
    ROW(Backdrop2D, Backdrop, backdropType)                                                        \
    ROW(StaticBody2D, Body, staticBodyType)                                                        \
    ROW(AnimatableBody2D, Body, animatableBodyType)                                                \
    ROW(RigidBody2D, Body, rigidBodyType)                                                          \
    ROW(CharacterBody2D, Body, characterType)                                                      \
    ROW(Area2D, Body, areaType)                                                                    \
    ROW(Animation, Animation, animationType)

namespace camber {

#define CAMBER_ROW(name, Data, describe) name,
enum class NodeType { CAMBER_NODE_TYPES(CAMBER_ROW) Foreign };
#undef CAMBER_ROW

/// `Type` is the variant with each of the structs added that it does not have yet.
template <class Variant, class... Structs>
struct WithAlternatives {
    using Type = Variant;
};
template <class... Known, class Next, class... Rest>
struct WithAlternatives<std::variant<Known...>, Next, Rest...>
    : WithAlternatives<std::conditional_t<(std::is_same_v<Known, Next> || ...),
                                          std::variant<Known...>, std::variant<Known..., Next>>,
                       Rest...> {};

#define CAMBER_ROW(name, Data, describe) , Data
using NodeData = WithAlternatives<std::variant<Group, SceneSettings, Foreign> CAMBER_NODE_TYPES(
    CAMBER_ROW)>::Type;
#undef CAMBER_ROW

} // namespace camber
