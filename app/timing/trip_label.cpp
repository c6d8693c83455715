#include "app/timing/trip_label.h"

#include "viewport/tools/common/readout.h"
#include "viewport/tools/timing/keyed_properties.h"
#include "viewport/tools/timing/trip.h"

namespace camber {

TripLabel::TripLabel(const Document& document) : m_document(document)
{
    setObjectName("trip");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setToolTip(tr("From end to end, waits included. A lap is at full pace, not from a standing "
                  "start. The green ticks on the path are a second apart."));
}

void TripLabel::refresh()
{
    const std::optional<NodeId> id = timedFollower(m_document);
    setVisible(id.has_value());
    if (!id)
        return;
    const Node& node = m_document.scene().node(*id);
    const TravelSettings travel = node.as<Follower>()->travel();
    const BakedCurve3D& baked = m_document.cache().baked(node.parent);
    // Planning the bends of a long path would slow a drag, so its time waits for the release.
    if (m_document.editing() && travel.maxLateralAcceleration > 0
        && m_document.cache().curve(node.parent).pointCount() > 100)
        return;
    m_plan.update(baked, travel);
    const QString name = QString::fromStdString(node.name).left(24);
    if (KeyedProperties(m_document.scene()).findProgress(m_document.scene(), *id))
        return setText(tr("%1 goes where its keys say.").arg(name));
    if (m_plan.duration() == 0)
        return setText(baked.length() == 0 ? tr("%1 has nowhere to go yet.").arg(name)
                                           : tr("%1 has no speed of its own.").arg(name));
    const QString text = travel.endMode == EndMode::Loop && baked.closed()
                             ? tr("%1: lap %2 s   ·   mean %3/s")
                             : tr("%1: trip %2 s   ·   mean %3/s");
    setText(text.arg(name, numberText(m_plan.duration()),
                     lengthText(baked.length() / m_plan.duration(), node.dimension())));
}

} // namespace camber
