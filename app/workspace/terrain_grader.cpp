#include "app/workspace/terrain_grader.h"

namespace camber {

TerrainGrader::TerrainGrader(Document& document, BackgroundTasks& tasks)
    : m_document(document), m_tasks(tasks)
{
    document.deferSlowTerrains();
    connect(&document, &Document::changed, this, &TerrainGrader::startNext);
}

void TerrainGrader::startNext()
{
    const auto unfinished = m_running ? std::nullopt : m_document.cache().unfinishedTerrain();
    if (!unfinished)
        return;
    m_running = true;
    m_tasks.start(
        tr("Grading the terrain"), this,
        [wanted = unfinished->second] {
            ShapedTerrain made = wanted;
            made.make();
            return made;
        },
        [this, id = unfinished->first](ShapedTerrain made) {
            m_running = false;
            m_document.finishTerrain(id, std::move(made));
        },
        [this] { m_running = false; });
}

} // namespace camber
