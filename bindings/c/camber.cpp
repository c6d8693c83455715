#include <camber/camber.h>

#include <camber/player.h>

#include <algorithm>

// NOLINTBEGIN(readability-identifier-naming)
struct camber_scene : camber::ScenePlayer {};

namespace {

/// Gives `otherwise` if there is no scene, or if memory runs out.
template <class Answer, class Call>
Answer guarded(const void* scene, Answer otherwise, const Call& call) noexcept
{
    try {
        return scene ? static_cast<Answer>(call()) : otherwise;
    } catch (const std::exception&) {
        return otherwise;
    }
}

int give(const std::optional<double>& value, double* out)
{
    if (value && out)
        *out = *value;
    return value && out ? 1 : 0;
}

void describe(camber_error* error, const camber::LoadError& why)
{
    if (!error)
        return;
    *error = {why.line, why.column, {}};
    // A long message ends at a whole character.
    std::size_t size = std::min(why.cause.size(), sizeof error->message - 1);
    while (size > 0 && (why.cause[size] & 0xc0) == 0x80)
        --size;
    why.cause.copy(error->message, size);
}

} // namespace

camber_scene* camber_scene_load(const char* json, size_t size, camber_error* error)
{
    if (error)
        *error = {0, 0, "There is no text, or not enough memory."};
    return guarded<camber_scene*>(json, nullptr, [&] {
        camber::ScenePlayer player = camber::ScenePlayer::fromText({json, size});
        camber_scene* scene = player ? new camber_scene{std::move(player)} : nullptr;
        describe(error,
                 scene ? camber::LoadError() : *player.error()); // NOLINT(bugprone-use-after-move)
        return scene;
    });
}

void camber_scene_free(camber_scene* scene)
{
    delete scene;
}

void camber_scene_advance(camber_scene* scene, double seconds)
{
    guarded(scene, 0, [&] { return scene->advance(seconds), 1; });
}

void camber_scene_seek(camber_scene* scene, double time)
{
    guarded(scene, 0, [&] { return scene->seek(time), 1; });
}

double camber_scene_time(const camber_scene* scene)
{
    return scene ? scene->time() : 0;
}

int camber_scene_event(const camber_scene* scene, int index, camber_event* out)
{
    if (!scene || !out || index < 0 || index >= std::ssize(scene->events()))
        return 0;
    const camber::SceneEvent& event = scene->events()[index];
    *out = {event.time, static_cast<int>(event.type), event.node, event.name, event.data,
            event.copy};
    return 1;
}

int camber_scene_find(const camber_scene* scene, const char* path)
{
    return guarded(scene, -1, [&] { return path ? scene->find(path) : -1; });
}

int camber_scene_node_count(const camber_scene* scene)
{
    return scene ? scene->nodeCount() : 0;
}

const char* camber_scene_name(const camber_scene* scene, int node)
{
    return scene ? scene->name(node) : "";
}

int camber_scene_parent(const camber_scene* scene, int node)
{
    return scene ? scene->parent(node) : -1;
}

const char* camber_scene_metadata(const camber_scene* scene, int node)
{
    return scene ? scene->metadata(node) : "";
}

int camber_scene_copy_count(const camber_scene* scene, int node)
{
    return scene ? scene->copyCount(node) : 0;
}

int camber_scene_copy(const camber_scene* scene, int node, int index)
{
    return scene ? scene->copy(node, index) : -1;
}

int camber_scene_visible(const camber_scene* scene, int node)
{
    return scene && scene->visible(node) ? 1 : 0;
}

void camber_scene_transform(const camber_scene* scene, int node, double out[12])
{
    camber_scene_transforms(scene, &node, 1, out);
}

void camber_scene_transforms(const camber_scene* scene, const int* nodes, size_t count, double* out)
{
    for (size_t i = 0; nodes && out && i < count; ++i) {
        const auto transform = guarded(scene, camber::Transform3D::Identity(),
                                       [&] { return scene->transform(nodes[i]); });
        std::copy_n(transform.data(), 12, out + 12 * i);
    }
}

int camber_scene_channel(const camber_scene* scene, int node, const char* name, double* out)
{
    return scene && name ? give(scene->channel(node, name), out) : 0;
}

int camber_scene_field_of_view(const camber_scene* scene, int camera, double* out)
{
    return scene ? give(scene->fieldOfView(camera), out) : 0;
}

int camber_scene_closest(const camber_scene* scene, int path, const double world[3], double out[4])
{
    return guarded(scene, 0, [&] {
        const auto found = world && out ? scene->closest(path, camber::Vec3(world)) : std::nullopt;
        if (found)
            *std::ranges::copy(found->position, out).out = found->offset;
        return found.has_value();
    });
}

int camber_scene_route(camber_scene* scene, const double from[3], const double to[3],
                       double* length, camber_leg* legs, int room)
{
    return guarded(scene, -1, [&] {
        const auto found =
            from && to ? scene->route(camber::Vec3(from), camber::Vec3(to)) : std::nullopt;
        if (!found)
            return -1;
        give(found->length, length);
        const auto count = static_cast<int>(found->legs.size());
        for (int i = 0; legs && i < std::min(count, room); ++i)
            legs[i] = {found->legs[i].from, found->legs[i].to, found->legs[i].node};
        return count;
    });
}

int camber_scene_get(const camber_scene* scene, int node, const char* property, double* out)
{
    return guarded(scene, 0, [&] { return property ? give(scene->get(node, property), out) : 0; });
}

int camber_scene_set(camber_scene* scene, int node, const char* property, double value)
{
    return guarded(scene, 0, [&] { return property && scene->set(node, property, value); });
}

int camber_scene_set_position(camber_scene* scene, int node, const double world[3])
{
    return guarded(scene, 0,
                   [&] { return world && scene->setPosition(node, camber::Vec3(world)); });
}

int camber_scene_remove(camber_scene* scene, int follower)
{
    return scene && scene->remove(follower) ? 1 : 0;
}

int camber_scene_spawn(camber_scene* scene, int node)
{
    return guarded(scene, -1, [&] { return scene->spawn(node); });
}
// NOLINTEND(readability-identifier-naming)
