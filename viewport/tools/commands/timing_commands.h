#pragma once

// Changes to a path's markers and channels, for every kind of path.
#include "viewport/tools/common/curve_target.h"
#include <functional>
#include <span>

namespace camber::commands {

/// Adds a marker with a free name, selects it and returns its index.
int addMarker(Edit& edit, const CurveTarget& path, double at);
/// Adds one to the selected path: at each selected point, or else where there is most room.
void addMarker(Document& document);
void changeMarkers(Document& document, const QString& stepName, NodeId path,
                   std::span<const int> indices,
                   const std::function<void(Marker&, int index)>& change);
void deleteMarkers(Document& document, NodeId path, std::vector<int> indices);
/// Copies the selected ones in place, under free names, and selects the copies.
void duplicateMarkers(Document& document);

/// Sets its acceleration and braking so that each takes an eighth of its path.
void easeEnds(Document& document, NodeId follower);

/// What a marker or a custom property keeps of typed text: JSON as it is, and plain words as a JSON
/// string. An error if it opens like JSON and is not. It is to lie `deeper` than a marker's data.
[[nodiscard]] Result<std::string> typedJson(const Scene& scene, NodeId path, const QString& typed,
                                            std::size_t deeper = 0);

/// Sets the channel values of a path's points, wherever its kind keeps them.
class ChannelSetter {
public:
    ChannelSetter(Edit& edit, const CurveTarget& path);

    /// With no value, the point is left out of the channel.
    void set(int point, const std::string& name, std::optional<double> value) const;

private:
    Edit& m_edit;
    CurveTarget m_path;
    std::vector<NodeId> m_waypoints;
};

/// Why a new or renamed channel cannot have this name, or nothing.
[[nodiscard]] QString channelNameRefusal(const CurveTarget& path, const std::string& name);
/// Gives the selected points a value, or all if none is: 0, or for "fov" a camera's.
void addChannel(Document& document, NodeId path, const std::string& name);
void renameChannel(Document& document, NodeId path, const std::string& name,
                   const std::string& newName);
void removeChannel(Document& document, NodeId path, const std::string& name);

} // namespace camber::commands
