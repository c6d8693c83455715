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
    const BakedCurve3D& baked = m_document.cache().trip(m_document.scene(), *id).first.baked;
    const double duration = m_document.cache().plan(m_document.scene(), *id).duration();
    const QString name = QString::fromStdString(node.name).left(24);
    if (KeyedProperties(m_document.scene()).findProgress(m_document.scene(), *id))
        return setText(tr("%1 goes where its keys say.").arg(name));
    if (duration == 0)
        return setText(baked.length() == 0 ? tr("%1 has nowhere to go yet.").arg(name)
                                           : tr("%1 has no speed of its own.").arg(name));
    const QString text = travel.endMode == EndMode::Loop && baked.closed()
                                 && node.as<Follower>()->atJunctions == AtJunctions::Stay
                             ? tr("%1: lap %2 s   ·   mean %3/s")
                             : tr("%1: trip %2 s   ·   mean %3/s");
    setText(text.arg(name, numberText(duration),
                     lengthText(baked.length() / duration, node.dimension())));
}

} // namespace camber
