#pragma once

// Plays a scene's motion in a game. It is the code that the editor simulates with.
#include <camber/load.h>

#include <memory>
#include <span>

namespace camber {

struct SceneEvent {
    enum class Type { Finished, Looped, Turned, Marker };

    Type type = Type::Finished;
    int node = -1;         ///< The follower; of a wave, the one that the file has.
    double time = 0;       ///< The scene's time, which may be within the step.
    const char* name = ""; ///< Of a marker.
    const char* data = ""; ///< A marker's JSON, or empty.
    int copy = 0;          ///< Which of a wave. See ScenePlayer::copy().
};

struct ClosestPlace {
    double offset = 0;
    Vec3 position = Vec3::Zero(); ///< In the world.
};

/// A stretch of one path, between offsets along it. `to` is the lower against its direction.
struct RouteLeg {
    int node = -1;
    double from = 0;
    double to = 0;
};

struct NetworkRoute {
    double length = 0; ///< In the world.
    std::vector<RouteLeg> legs;
};

/// A scene that is playing: its followers, look targets, cameras and tracks, and what they carry.
/// Bodies stay where the scene puts them, and no script is run.
///
/// A node is an id from find(). Given any other number, a call changes nothing and answers with
/// nothing, false, -1, "" or the identity. Text is UTF-8, and lasts as long as the player.
class ScenePlayer {
public:
    /// Reads a `.camber.json` file, and no other. On bad input it has no nodes, and error() says
    /// why.
    explicit ScenePlayer(const std::filesystem::path& file);
    /// The same from memory. `fileName` only labels an error.
    [[nodiscard]] static ScenePlayer fromText(std::string_view text,
                                              std::string_view fileName = {});
    ScenePlayer(ScenePlayer&& other) noexcept;
    ScenePlayer& operator=(ScenePlayer&& other) noexcept;
    ~ScenePlayer();

    [[nodiscard]] const std::optional<LoadError>& error() const;
    explicit operator bool() const { return !error(); }

    /// Plays on. Does nothing unless `seconds` is positive.
    void advance(double seconds);
    /// Plays from the start up to `time`, with no events. What the game has set, moved or spawned
    /// counts as having been so from the start.
    void seek(double time);
    [[nodiscard]] double time() const;
    /// What happened in the last advance(), in order of time.
    [[nodiscard]] std::span<const SceneEvent> events() const;

    /// By its names from the top of the scene, such as "Rail/Cart".
    [[nodiscard]] int find(std::string_view path) const;
    /// The ids of the file's nodes run from 1 to this, parents first.
    [[nodiscard]] int nodeCount() const;
    [[nodiscard]] const char* name(int node) const;
    [[nodiscard]] int parent(int node) const;
    /// The JSON under the node's "metadata" key.
    [[nodiscard]] const char* metadata(int node) const;

    /// Of a wave's follower, or of a node that it carries: how many there are. Otherwise 1.
    [[nodiscard]] int copyCount(int node) const;
    /// The id of one of those. Number 0 is the node itself.
    [[nodiscard]] int copy(int node, int index) const;
    /// Whether the game should show it: it and its ancestors are visible, and none is a follower
    /// that has yet to set off or is hidden for finishing.
    [[nodiscard]] bool visible(int node) const;

    /// Into the world. A 2D node lies in the plane z = 0.
    [[nodiscard]] Transform3D transform(int node) const;
    /// A channel's value where a follower is. `node` may also be something that it carries.
    [[nodiscard]] std::optional<double> channel(int node, std::string_view name) const;
    /// Of a 3D camera, from top to bottom. It follows the channel "fov".
    [[nodiscard]] std::optional<double> fieldOfView(int camera) const;
    /// On a path, measured in the path's own space.
    [[nodiscard]] std::optional<ClosestPlace> closest(int path, const Vec3& world) const;
    /// The shortest way along linked paths, between the places on them that are nearest to two in
    /// the world. In a 2D scene z is 0.
    [[nodiscard]] std::optional<NetworkRoute> route(const Vec3& from, const Vec3& to);

    /// A property that is a number, such as "speed" or "progress". A switch is 0 or 1, and a choice
    /// its index.
    [[nodiscard]] std::optional<double> get(int node, std::string_view property) const;
    bool set(int node, std::string_view property, double value);
    /// Puts a node, such as a look target, somewhere in the world. A follower stays on its path.
    bool setPosition(int node, const Vec3& world);

    /// Adds a follower. Given a follower, it is one like that at its start, without its children.
    /// Given a path, it stands at the start of that, with a speed of 0.
    int spawn(int node);
    /// Only one that was spawned. Its id is never used again.
    bool remove(int follower);

private:
    struct State;

    explicit ScenePlayer(std::unique_ptr<State> state);

    std::unique_ptr<State> m_state;
};

} // namespace camber
