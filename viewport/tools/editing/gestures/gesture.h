#pragma once

#include "undo/edit.h"
#include "viewport/tools/common/snapping.h"
#include "viewport/tools/common/tool_settings.h"
#include "viewport/tools/view/draw_list.h"
#include "viewport/tools/view/pointer.h"

namespace camber {

/// A drag so far: where it began and is, and what the keys have asked for.
struct Drag {
    ViewCamera camera;
    Vec2 start = Vec2::Zero();
    Pointer pointer;
    bool snapToGround = false;
    SnapGrid grid;
    double angleStep = 0;
    double falloff = 0;          ///< Of soft selection.
    std::optional<int> axis;     ///< Locked with X, Y or Z.
    std::optional<double> typed; ///< A distance, an angle in degrees, or a factor.

    /// How far it has gone in the plane through `point`.
    [[nodiscard]] std::optional<Vec3> offsetInPlane(const Vec3& point, const Vec3& normal) const;
    /// Where `point` is taken: along the locked axis, or else in the plane; snapped, or by the
    /// typed distance. Nothing while the cursor is where the plane or axis is not.
    [[nodiscard]] std::optional<Vec3> carry(const Vec3& point, const Vec3& normal) const;
    /// The right-handed angle that it has gone about a unit `normal` through `centre`, which
    /// `before`, the last result, carries through any number of turns. A ring seen from the side
    /// has no angle under the cursor, so there the drag rolls its near rim instead.
    [[nodiscard]] double turnAbout(const Vec3& centre, const Vec3& normal, double before) const;
};

/// One drag. Destroying it before finish() cancels the drag.
class Gesture {
public:
    virtual ~Gesture() = default;

    virtual void update(const Drag& drag) = 0;
    virtual void finish() = 0;
    /// False once something else, such as undo, has cancelled it.
    [[nodiscard]] virtual bool alive() const { return true; }
    virtual void draw(DrawList& /*list*/, const ViewCamera& /*camera*/) const {}

    /// What the keys would do now.
    [[nodiscard]] const QString& hint() const { return m_hint; }
    /// A figure to show beside the cursor, if any.
    [[nodiscard]] const QString& readout() const { return m_readout; }

protected:
    void setHint(QString text) { m_hint = std::move(text); }
    void setReadout(QString text) { m_readout = std::move(text); }

private:
    QString m_hint;
    QString m_readout;
};

/// A drag that changes the scene, as one undo step.
class EditGesture : public Gesture {
public:
    EditGesture(Document& document, const QString& name) : m_edit(document, name) {}

    void finish() override { m_edit.commit(); }
    [[nodiscard]] bool alive() const override { return m_edit.isOpen(); }

protected:
    [[nodiscard]] Edit& edit() { return m_edit; }
    [[nodiscard]] const Document& document() const { return m_edit.document(); }

    /// Replaces what the drag has done so far by what `change` does.
    template <class Change>
    void redo(const Change& change)
    {
        m_edit.rewind();
        change();
        m_edit.show();
    }

private:
    Edit m_edit;
};

} // namespace camber
