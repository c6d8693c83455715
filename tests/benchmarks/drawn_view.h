#pragma once

#include "viewport/gl/overlay_batch.h"
#include "viewport/gl/render_view.h"
#include "viewport/tools/scene_view.h"

#include <benchmark/benchmark.h>

namespace camber::test {

/// A scene that is wholly in a 1280 x 720 view, as far as the vertices that the renderer uploads.
struct DrawnView {
    explicit DrawnView(Scene scene) : document(std::move(scene)), view(document, settings)
    {
        view.resize({1280, 720});
        view.frameAll();
    }

    [[nodiscard]] Vec2 pixelOf(int point) const
    {
        return view.camera().project(view.tool().target()->worldPoint(point)).value();
    }

    void prepareBuffers()
    {
        const ViewContents& frame = view.frame();
        const RenderView device(frame.camera, {1280, 720}, {});
        batch.fill(device, frame.list);
        nearCursor.fill(device, frame.nearCursor);
        benchmark::DoNotOptimize(batch.segments.data());
    }

    /// One pointer move a round.
    void timeDrag(benchmark::State& state, int point)
    {
        const Vec2 start = pixelOf(point);
        view.press(Qt::LeftButton, start, {});
        int move = 0;
        for ([[maybe_unused]] const auto round : state) {
            ++move;
            view.move(start + Vec2(6 + move % 7, move % 5), {});
            prepareBuffers();
        }
        if (!document.editing())
            state.SkipWithError("the drag did not start");
        view.interrupt();
    }

    ToolSettings settings;
    Document document;
    SceneView view;
    OverlayBatch batch;
    OverlayBatch nearCursor;
};

} // namespace camber::test
